"""Blocks of samples in, turns of an `Agent` out. It has no device, no clock and no thread.

There are two paths. `sense` is quick: it takes out the robot's echo, finds speech, and looks for "stop" and for
somebody cutting in. `understand` may take a second: it decodes utterances and submits them. `feed` does both.
"""

import logging
import math
import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from agent.runtime import Agent
from agent.speech.activity import FRAME_SECONDS, MARGIN, Block, Detector, Frame, frames_in
from agent.speech.attention import Attention
from agent.speech.interpretation import Outcome, interpret, needs_search, sounds_unfinished
from agent.speech.own_voice import persons_stop, repeats
from agent.speech.playback import Playback, Speaker
from agent.speech.recognizer import SAMPLE_RATE, Expectation, Reading, Recognizer, Samples, Transcription
from agent.speech.rescoring import Hearing
from agent.speech.room import Room
from agent.speech.sentry import Glimpse, Sentry
from agent.speech.utterance import Utterance

BRISK_PAUSE, END_PAUSE = 0.5, 0.75
"""Seconds of silence, by Silero's count, that end a brief sentence and any other. Both are longer than a comma."""

BRIEF = 2.0
"""Seconds of speech. Whoever says more thinks between clauses, and waits more gladly."""

LONG_PAUSE = 1.4
"""Seconds of silence that end one which sounds unfinished: longer than it takes to think of a word."""

MAX_APOLOGIES = 2
"""In a row, for speech that may not have been for the robot. The second offers typing; more would only nag."""

MAX_REPORTED_NAMES = 10

log = logging.getLogger(__name__)


def end_pause(speech: float) -> float:
    """Seconds of silence that end a whole sentence with so many seconds of speech."""
    return BRISK_PAUSE if speech <= BRIEF else END_PAUSE


class Ears:
    """One stream of audio. Without an `attention`, all speech is for the robot.

    `voice` is the robot's, if the stream can hear it. `on_heard` gets the words of each turn before the agent does,
    and `on_partial` the words so far. With `patient`, each turn ends before more is heard, and no pause is
    brisk, as suits a recording.
    """

    def __init__(
        self,
        agent: Agent,
        recognizer: Recognizer,
        attention: Attention | None = None,
        voice: Speaker | None = None,
        *,
        on_heard: Callable[[str], None] = lambda text: None,
        on_partial: Callable[[str], None] = lambda text: None,
        patient: bool = False,
    ) -> None:
        self._agent, self._recognizer, self._voice = agent, recognizer, voice
        self._attention = attention or Attention()
        self._on_heard, self._on_partial, self._patient = on_heard, on_partial, patient
        self._room, self._detector = Room(), Detector()
        self._sentry = Sentry(recognizer, self._attention.wake_word)
        self._margin: deque[Frame] = deque(maxlen=frames_in(MARGIN))
        self._utterance: Utterance | None = None
        # What the utterance so far comes to: by its draft alone, and in full at its end-point.
        self._early: Hearing | Outcome | None = None
        self._result: Hearing | Outcome | None = None
        self._partial = ""
        self._apologies = 0
        self._stopped_at = -math.inf
        self._submitting = threading.Lock()
        self._checked_names: set[str] = set()
        self._expectation()

    def feed(self, samples: Samples) -> None:
        """The next samples of the stream, any number of them."""
        self.understand(self.sense([Block(samples, self._attention.now + len(samples) / SAMPLE_RATE)]))

    def finish(self) -> None:
        """The stream has ended, and with it any utterance. What is fed next is a new stream."""
        self.feed(np.zeros(round((LONG_PAUSE + END_PAUSE) * SAMPLE_RATE), np.float32))
        self._detector = Detector()
        self._margin.clear()

    def overtake(self) -> None:
        """A stop has come. Nothing that was said before it will be submitted. Any thread may call this."""
        with self._submitting:
            self._stopped_at = self._attention.now

    def sense(self, blocks: Iterable[Block]) -> list[Frame]:
        """The frames to `understand`, which another thread may do."""
        played, frames = self._played(), []
        for block in blocks:
            frames += [frame for part in self._room.feed(block, played) for frame in self._detector.feed(part)]
            self._attention.now = block.end
        speaking = self._voice is not None and self._voice.speaking
        if glimpse := self._sentry.feed(frames, alert=speaking or self._agent.busy):
            self._react(glimpse, [each for each in played if each.audible(glimpse.start, glimpse.end)])
        return frames

    def understand(self, frames: Sequence[Frame]) -> None:
        for frame in frames:
            self._follow(frame)
        utterance, partial = self._utterance, ""
        if utterance and utterance.worth_hearing and utterance.start > self._stopped_at:
            if utterance.drafted:
                self._early = self._early or self._interpret(utterance, search=False)
            elif self._may_be_for_us(utterance):
                utterance.draft()
            partial = utterance.transcription().partial
        if partial != self._partial:
            self._partial = partial
            self._on_partial(partial)

    def _react(self, glimpse: Glimpse, echoes: Sequence[Playback]) -> None:
        if persons_stop(glimpse.text, echoes, glimpse.over_robot):
            self.overtake()
            self._on_heard("stop")
            self._agent.stop()
            self._sentry.forget()
            self._cut_voice()
        elif glimpse.text and glimpse.over_robot and not repeats(Reading(glimpse.text, 0), echoes):
            attention = self._attention
            called = attention.call(glimpse.text) or self._agent.answers(glimpse.text)
            if attention.is_open(glimpse.start, glimpse.end) or (called and not attention.push_to_talk):
                self._cut_voice()

    def _follow(self, frame: Frame) -> None:
        overtaken = self._utterance is not None and self._utterance.start < self._stopped_at
        if overtaken and self._margin and frame.end - self._margin[-1].end > BRISK_PAUSE:
            # The stream broke off before its pause, so it would swallow whatever is said first when audio is back.
            self._utterance = None
            self._margin.clear()
        if frame.voiced and self._utterance is None:
            self._utterance = Utterance(self._begin, list(self._margin), frame.end - FRAME_SECONDS)
        self._margin.append(frame)
        if (utterance := self._utterance) is None:
            return
        utterance.add(frame)
        if frame.voiced:
            self._early = self._result = None
        if utterance.pause < (END_PAUSE if self._patient else end_pause(utterance.speech)):
            return
        if isinstance(self._early, Hearing) and not needs_search(self._early):
            self._result = self._early
        self._result = self._result or self._interpret(utterance, search=True)
        if utterance.pause >= LONG_PAUSE or not sounds_unfinished(self._result):
            self._utterance = None
            self._deliver(self._result, utterance)

    def _interpret(self, utterance: Utterance, search: bool) -> Hearing | Outcome:
        if not utterance.worth_hearing or utterance.start < self._stopped_at:
            return Outcome.NOT_FOR_US
        return interpret(utterance, self._played(), self._agent, self._attention, search)

    def _deliver(self, result: Hearing | Outcome, utterance: Utterance) -> None:
        if result is Outcome.CALLED:
            self._attention.push()
        elif result is Outcome.UNHEARD or (result is Outcome.MAYBE_ANSWERED and self._apologies < MAX_APOLOGIES):
            self._apologies += 1
            self._agent.misheard()
        elif isinstance(result, Hearing):
            self._apologies = 0
            self._attention.relax(utterance.end)
            with self._submitting:
                if utterance.start < self._stopped_at:  # It was said before a "stop" that has overtaken it.
                    return
                self._cut_voice()
                self._on_heard(result.text)
                turn = self._agent.submit(result.text, result.confidence, spoken=True)
            if self._patient:
                turn.result()

    def _may_be_for_us(self, utterance: Utterance) -> bool:
        """Talk among others is not drafted at every breath."""
        so_far = utterance.transcription().partial
        attended = self._attention.is_open(utterance.start, utterance.end) or self._agent.asking
        return attended or not (self._attention.push_to_talk or (so_far and not self._attention.call(so_far)))

    def _begin(self) -> Transcription:
        return self._recognizer.begin(self._expectation())

    def _expectation(self) -> Expectation:
        """Taken anew for each utterance, so that a name counts as soon as it has been taught."""
        names, wake_word = tuple(self._agent.vocabulary()), self._attention.wake_word
        unchecked = [name for name in (wake_word, *names) if name and name not in self._checked_names]
        self._checked_names.update(unchecked)
        if lost := self._recognizer.cannot_hear(unchecked):
            more = f" and {len(lost) - MAX_REPORTED_NAMES} more" if len(lost) > MAX_REPORTED_NAMES else ""
            listed = ", ".join(f'"{name}"' for name in lost[:MAX_REPORTED_NAMES]) + more
            log.warning("this recogniser cannot hear %s; type such a name, give it an alias or teach another", listed)
        return Expectation(names, self._agent.words(), wake_word, self._agent.asking)

    def _played(self) -> Sequence[Playback]:
        return self._voice.played() if self._voice else ()

    def _cut_voice(self) -> None:
        if self._voice:
            self._voice.cut()
