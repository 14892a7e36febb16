"""The quick path. While the robot moves or speaks, the latest speech is glanced at several times a second."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from agent.speech.activity import MARGIN, MIN_SPEECH, Frame, frames_in
from agent.speech.recognizer import GLANCE, Lookout, Recognizer

HOP = 0.22
"""Seconds of speech between two glances. A glance takes about half as long."""

FORGET = 0.45
"""Seconds of silence after which earlier words are no longer looked at, since they have had their glance."""


@dataclass(frozen=True)
class Glimpse:
    """Words between two times."""

    text: str
    start: float
    end: float
    over_robot: bool


class Sentry:
    def __init__(self, recognizer: Recognizer, wake_word: str) -> None:
        self._recognizer, self._wake_word = recognizer, wake_word
        self._lookout: Lookout | None = None
        self._in_view: deque[Frame] = deque(maxlen=frames_in(GLANCE))
        self._unseen: deque[Frame] = deque(maxlen=frames_in(GLANCE))
        self._silent = 0

    def feed(self, frames: Sequence[Frame], alert: bool) -> Glimpse | None:
        """However many frames have piled up, it glances once, so a slow recogniser keeps up."""
        for frame in frames:
            if frame.voiced and self._silent >= frames_in(FORGET):
                self.forget(keep=MARGIN)
            self._in_view.append(frame)
            self._unseen.append(frame)
            self._silent = 0 if frame.voiced else self._silent + 1
        # What ended while the robot was at rest is the slow path's: it may be the very command that set it going.
        if not alert and self._silent >= frames_in(FORGET):
            self.forget(keep=MARGIN)
        due = _voiced(self._unseen) >= (1 if self._silent else frames_in(HOP))
        if not alert or not due or _voiced(self._in_view) < frames_in(MIN_SPEECH):
            return None
        self._lookout = self._lookout or self._recognizer.lookout(self._wake_word)
        text = self._lookout.glance(np.concatenate([frame.samples for frame in self._unseen]), bool(self._silent))
        self._unseen.clear()
        over_robot = any(frame.over_robot and frame.voiced for frame in self._in_view)
        return Glimpse(text, self._in_view[0].end, self._in_view[-1].end, over_robot)

    def forget(self, keep: float = 0.0) -> None:
        """Drops all but the last `keep` seconds, so that one word is not found twice."""
        while len(self._in_view) > frames_in(keep):
            self._in_view.popleft()
        self._lookout, self._unseen = None, self._in_view.copy()


def _voiced(frames: Iterable[Frame]) -> int:
    return sum(frame.voiced for frame in frames)
