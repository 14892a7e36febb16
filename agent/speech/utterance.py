"""One stretch of speech, while it lasts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from agent.speech.activity import FRAME_SECONDS, MIN_SPEECH, Frame, frames_in
from agent.speech.recognizer import Samples, Transcription

CERTAIN_SPEECH = 0.75
"""The probability that some frame must reach. Words do, and the clatter that Silero takes for speech seldom does."""

MAX_SECONDS = 28.0
"""With its margins this fits Whisper's window, and longer talk without a pause is no command."""

DRAFT_PAUSE = 0.09
"""Seconds of silence after which decoding starts, so that it is done when the pause turns out to be the end."""

TAIL = 0.2
"""Seconds of a pause that the recogniser gets, at the most, unless speech goes on."""

CLIPPED = 0.99
"""The magnitude from which a sample has hit the end of the scale."""


@dataclass(eq=False)
class Utterance:
    """`frames` begins with the margin before the speech. `start` and `end` are times, as those of the frames."""

    begin: Callable[[], Transcription]
    frames: list[Frame]
    start: float
    end: float = 0.0
    too_long: bool = False
    _voiced: int = field(default=0, init=False)
    _silent: int = field(default=0, init=False)
    _peak: float = field(default=0.0, init=False)
    _fed: int = field(default=0, init=False)
    _drafted: int = field(default=0, init=False)
    _transcription: Transcription | None = field(default=None, init=False)

    def add(self, frame: Frame) -> None:
        self.frames.append(frame)
        self._silent = 0 if frame.voiced else self._silent + 1
        if frame.voiced:
            self._voiced, self._peak, self.end = self._voiced + 1, max(self._peak, frame.probability), frame.end
            self.too_long |= len(self.frames) > frames_in(MAX_SECONDS)
        if self.too_long:
            self.frames.clear()

    @property
    def pause(self) -> float:
        """Seconds since the last speech."""
        return self._silent * FRAME_SECONDS

    @property
    def speech(self) -> float:
        """Seconds of it, without the pauses."""
        return self._voiced * FRAME_SECONDS

    @property
    def worth_hearing(self) -> bool:
        return self.speech >= MIN_SPEECH and self._peak >= CERTAIN_SPEECH and not self.too_long

    @property
    def clipped(self) -> float:
        """The share of the speech's samples that are."""
        return float(np.mean(np.abs(_joined(frame for frame in self.frames if frame.voiced)) >= CLIPPED))

    def over_robot(self, since: float) -> bool:
        """Whether somebody was heard across the robot's voice at that time or later."""
        return any(frame.over_robot and frame.voiced and frame.end >= since for frame in self.frames)

    def transcription(self) -> Transcription:
        """The recogniser's, brought up to date."""
        self._transcription = self._transcription or self.begin()
        due = len(self.frames) - max(self._silent - frames_in(TAIL), 0)
        if not self.drafted and due > self._fed:
            self._transcription.feed(_joined(self.frames[self._fed : due]))
            self._fed = due
        return self._transcription

    @property
    def drafted(self) -> bool:
        """Whether the last draft covers all of the speech."""
        return self._drafted >= len(self.frames) - self._silent

    def draft(self) -> None:
        """Lets the recogniser use this pause, if it is one."""
        if self.pause >= DRAFT_PAUSE:
            self.transcription().draft()
            self._drafted = self._fed

    def since(self, time: float) -> Transcription:
        """A transcription of the later part alone."""
        transcription = self.begin()
        transcription.feed(_joined(frame for frame in self.frames if frame.end > time))
        return transcription


def _joined(frames: Iterable[Frame]) -> Samples:
    return np.concatenate([frame.samples for frame in frames])
