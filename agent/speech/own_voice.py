"""Telling a person's words from what subtraction has left of the robot's own."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.fuzz import partial_ratio
from rapidfuzz.utils import default_process

from agent.speech.playback import MAX_DELAY, Playback
from agent.speech.recognizer import Reading, Transcription
from agent.speech.utterance import Utterance
from lexicon.stop import says_stop

EARLY_ANSWER = 0.15
"""Seconds before the robot's end at which an answer may begin. People start on the last syllable."""

MIN_ALONE = 0.25
"""Seconds of speech outside the robot's that show a person, since reverberation and Silero both linger a little."""

SAME_WORDS, SAME_GARBLED_WORDS = 85, 60
"""Similarity, of 100, from which a sure and a wholly unsure reading count as the robot's own words."""


@dataclass(frozen=True)
class PersonsPart:
    transcription: Transcription
    overlapped: bool = False
    """Whether the robot talked across it, so that words may be missing or its own."""


def persons_part(utterance: Utterance, echoes: Sequence[Playback]) -> PersonsPart | None:
    """None if it was all the robot. `echoes` are those audible during the utterance, oldest first."""
    whole = utterance.transcription()
    if not echoes:
        return PersonsPart(whole)
    robot_end = echoes[-1].end
    before, after = echoes[0].start - utterance.start, utterance.end - (robot_end + MAX_DELAY)
    person, heard = utterance.over_robot(utterance.start), whole.readings()[:1]
    if heard and says_stop(heard[0].text):
        return PersonsPart(whole, overlapped=True) if persons_stop(heard[0].text, echoes, person) else None
    own_words = _repeats(heard, echoes)
    if utterance.start > robot_end - EARLY_ANSWER:
        return None if own_words and after < 0 and not person else PersonsPart(whole)
    if after >= MIN_ALONE and (own_words or not heard):
        # The echo got through, and the answer followed it with no pause.
        answer = utterance.since(robot_end)
        return None if _repeats(answer.readings()[:1], echoes) else PersonsPart(answer)
    if own_words or not (person or max(before, after) >= MIN_ALONE):
        return None
    return PersonsPart(whole, overlapped=True)


def persons_stop(text: str, echoes: Sequence[Playback], over_robot: bool) -> bool:
    """A scrap of the robot's "stopped" or "stopping" sounds like "stop" too."""
    robot_said_it = any(says_stop(each.text) or "stop" in each.text.lower() for each in echoes)
    return says_stop(text) and (over_robot or not robot_said_it)


def repeats(reading: Reading, echoes: Sequence[Playback]) -> bool:
    def spaced(text: str) -> str:
        return f" {' '.join(default_process(text).split())} "  # So that "no" is not found in "know".

    enough = np.interp(reading.probability, [0, 1], [SAME_GARBLED_WORDS, SAME_WORDS])
    return any(partial_ratio(reading.text, each.text, processor=spaced) >= enough for each in echoes)


def _repeats(heard: Sequence[Reading], echoes: Sequence[Playback]) -> bool:
    return any(repeats(reading, echoes) for reading in heard)
