"""Listening in a room where the robot also speaks. No device and no clock: blocks go in, hearings come out.

While the robot is audible, its echo is subtracted before voice activity is judged. That is never perfect, so what is
left is trusted in steps. Speech that lies wholly under the robot's voice can only be a "stop". Speech that overlaps
it is doubtful, and so gets confirmed. Speech that begins as the robot ends is an answer like any other.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from rapidfuzz.fuzz import partial_ratio
from rapidfuzz.utils import default_process
from scipy.ndimage import uniform_filter1d

from agent.speech.activity import Segmenter, Utterance
from agent.speech.devices import Block
from agent.speech.echo import MAX_DELAY, Playback, remove_echo
from agent.speech.recognizer import SAMPLE_RATE, Hearing, Recognizer, Samples
from lexicon.stop import says_stop

WINDOW = 1.5
"""Seconds in which an echo is fitted and a "stop" is looked for: the word with room to spare, but little else."""

HOP = 0.32
"""Seconds between two such windows, which bounds how late a "stop" over the robot's voice is noticed."""

EARLY_ANSWER = 0.15
"""Seconds before the robot's end at which an answer may begin. People start on the last syllable."""

MIN_ALONE = 0.25
"""Seconds of speech outside the robot's that show a person, since reverberation and Silero both linger a little."""

OVERLAPPED = 0.5
"""The most confidence that words spoken across the robot's get, which is too little to act on without asking."""

SAME_WORDS, SAME_GARBLED_WORDS = 85, 65
"""Similarity, of 100, from which a sure and a wholly unsure hearing count as the robot's own words."""

PERSON_SHARE = 0.1
"""Of the energy of the echo's loudest syllable. A louder syllable left after subtraction is somebody else's."""

SYLLABLE = 0.15
"""Seconds over which those energies are taken."""


class RoomListener:
    """Turns a microphone's blocks into the hearings of people."""

    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._segmenter = Segmenter()
        self._heard: Samples = np.zeros(round(WINDOW * SAMPLE_RATE), np.float32)
        self._held = 0  # Samples at the end of `_heard` that the segmenter has not had yet.
        self._fed = 0  # Samples that it has had.
        self._person_at = -np.inf  # The end of the last window in which somebody spoke across the robot.
        self._stopped_at = -np.inf  # The end of the last window that gave a "stop".

    def feed(self, block: Block, played: Sequence[Playback]) -> Iterator[Hearing]:
        """`played` is what the robot has lately said, oldest first."""
        self._heard = np.concatenate([self._heard[len(block.samples) :], block.samples])
        self._held += len(block.samples)
        window = self._heard
        talking = any(each.audible(block.end - self._held / SAMPLE_RATE, block.end) for each in played)
        echoes = [each for each in played if talking and each.audible(block.end - WINDOW, block.end)]
        if echoes and self._held < HOP * SAMPLE_RATE:
            return
        for playback in echoes:
            window = remove_echo(window, block.end, playback)
        if echoes and _loudest(window) > PERSON_SHARE * _loudest(self._heard - window):
            self._person_at = block.end

        utterances = self._segmenter.feed(window[len(window) - self._held :])
        self._fed, self._held = self._fed + self._held, 0
        origin = block.end - self._fed / SAMPLE_RATE
        for utterance in utterances:
            timed = replace(utterance, start=origin + utterance.start, end=origin + utterance.end)
            if hearing := self._hear(timed, played):
                yield hearing

        # Windows overlap, so a slow recogniser can skip some and keep up.
        due = echoes and self._segmenter.in_speech and block.waited < HOP and block.end - WINDOW > self._stopped_at
        if due and (stop := self._stop_in(self._recognizer.transcribe(window), echoes, block.end)):
            self._stopped_at = block.end
            yield stop

    def _hear(self, utterance: Utterance, played: Sequence[Playback]) -> Hearing | None:
        echoes = [each for each in played if each.audible(utterance.start, utterance.end)]
        if not echoes:
            return self._recognizer.transcribe(utterance.samples)
        robot_end = echoes[-1].end
        before, after = echoes[0].start - utterance.start, utterance.end - (robot_end + MAX_DELAY)

        hearing = self._recognizer.transcribe(utterance.samples)
        if stop := self._stop_in(hearing, echoes, utterance.end):
            return None if self._stopped_at > utterance.start else stop
        own_words = _repeats(hearing, echoes)
        if utterance.start > robot_end - EARLY_ANSWER:
            return None if own_words and after < 0 and self._person_at < utterance.end else hearing
        if after >= MIN_ALONE and (own_words or hearing is None):
            # The echo got through, and the answer followed it with no pause.
            answer = self._recognizer.transcribe(utterance.since(robot_end))
            return None if _repeats(answer, echoes) else answer
        if hearing is None or max(before, after) < MIN_ALONE:
            return None
        return replace(hearing, confidence=min(hearing.confidence, OVERLAPPED))

    def _stop_in(self, hearing: Hearing | None, echoes: Sequence[Playback], since: float) -> Hearing | None:
        """A bare "stop", because any words around it may be the robot's."""
        if hearing is None or not says_stop(hearing.text):
            return None
        # A scrap of "stopped" or "stopping" sounds like "stop" too.
        robot_said_it = any(says_stop(each.text) or "stop" in each.text.lower() for each in echoes)
        return None if robot_said_it and self._person_at < since else Hearing("Stop.", 1.0)


def _repeats(hearing: Hearing | None, echoes: Sequence[Playback]) -> bool:
    def spaced(text: str) -> str:
        return f" {' '.join(default_process(text).split())} "  # So that "no" is not found in "know".

    if hearing is None:
        return False
    enough = np.interp(hearing.confidence, [0, 1], [SAME_GARBLED_WORDS, SAME_WORDS])
    return any(partial_ratio(hearing.text, each.text, processor=spaced) >= enough for each in echoes)


def _loudest(samples: Samples) -> float:
    return float(uniform_filter1d(samples**2, round(SYLLABLE * SAMPLE_RATE), mode="constant").max())
