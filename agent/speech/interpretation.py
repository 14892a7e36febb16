"""What to make of a finished utterance: whose it was, whom it was for, and which of its readings to believe."""

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cache

from agent.runtime import Agent
from agent.speech.attention import Attention
from agent.speech.own_voice import persons_part
from agent.speech.playback import Playback
from agent.speech.recognizer import Judge, Reading, Transcription, letters
from agent.speech.rescoring import Hearing, rescore
from agent.speech.utterance import Utterance
from lexicon.stop import says_stop

FITS = 0.7
"""The plausibility from which words need no second pass and no more waiting. One about an absent thing has less."""

LONG, LONG_FITS = 25, 0.55
"""Words, and the plausibility that is enough for so many: the parser's confidence falls with each clause."""

OFF_THE_POINT = 0.75
"""Of its plausibility, what a command keeps while an answer is expected. A sound one still fits."""

DOUBTFUL = 0.5
"""The most confidence for words that may be incomplete or quoted, which is too little to act on without asking."""

MAYBE_STOP = 0.1
"""The probability of "stop" that halts a moving robot, since a needless halt costs far less than a missed one."""

SHORT_STOP = 3
"""Words. At rest and without the wake word, a longer sentence with "stop" inside it is somebody else's talk."""

CLEAR_SPEECH = 0.5
"""Seconds. So much speech without words was an attempt to talk; less is a cough."""

GARBLED = 0.3
"""The probability below which words are no evidence of what was said."""

MAX_CLIPPED = 0.1
"""The share of clipped samples from which the words are not trusted."""

STOP = Hearing("Stop.", 1.0)

_UNFINISHED = re.compile(r"(\b(the|a|an|my|your|to|of|from|with|and|or|then)\W*|\.\.\.|\u2026|-)$", re.IGNORECASE)

log = logging.getLogger(__name__)


class Outcome(Enum):
    """Those that are no words to submit."""

    NOT_FOR_US = auto()
    CALLED = auto()
    """The wake word alone."""
    UNHEARD = auto()
    """It was said to the robot, but gave no words."""
    MAYBE_ANSWERED = auto()
    """A question is open, and somebody said something that gave no clear words."""


def sounds_unfinished(result: Hearing | Outcome) -> bool:
    if isinstance(result, Outcome):
        return result is Outcome.CALLED
    return not says_stop(result.text) and (not _fits(result) or _UNFINISHED.search(result.text) is not None)


def needs_search(hearing: Hearing) -> bool:
    """A search would only invent an end for a sentence that has broken off."""
    return (not _fits(hearing) or hearing.confidence < DOUBTFUL) and not _UNFINISHED.search(hearing.text)


def interpret(
    utterance: Utterance, played: Sequence[Playback], agent: Agent, attention: Attention, search: bool = True
) -> Hearing | Outcome:
    """`search` allows the recogniser's slower second pass."""
    echoes = [each for each in played if each.audible(utterance.start, utterance.end)]
    part = persons_part(utterance, echoes)
    if part is None:
        return Outcome.NOT_FOR_US
    readings = part.transcription.readings()
    attended = attention.is_open(utterance.start, utterance.end)
    awaited = agent.asking and not attention.push_to_talk
    attempted = utterance.speech >= CLEAR_SPEECH and not echoes
    unanswered = Outcome.MAYBE_ANSWERED if attempted and awaited else Outcome.NOT_FOR_US
    if not readings:
        return Outcome.UNHEARD if attempted and attended else unanswered

    heard, call = readings[0].text, attention.call(readings[0].text)
    addressed = attended or (call is not None and not attention.push_to_talk)
    for_the_dialogue = not part.overlapped and (addressed or (awaited and agent.answers(heard)))
    if _is_stop(readings, agent.busy, for_the_dialogue):
        return STOP
    if not addressed and not awaited:
        return Outcome.NOT_FOR_US
    if call and not letters(call.words):
        return Outcome.CALLED

    def judge(text: str) -> float:
        if not agent.asking:
            return agent.plausibility(text) if addressed else 0.0
        return 1.0 if agent.answers(text) else OFF_THE_POINT * agent.plausibility(text) if addressed else 0.0

    hearing = _best(part.transcription, attention, judge, addressed and not attended, search)
    if (not _fits(hearing) or hearing.confidence < GARBLED) and (not addressed or (part.overlapped and not call)):
        return unanswered if readings[0].probability < GARBLED else Outcome.NOT_FOR_US
    if not _fits(hearing) and agent.busy and any(says_stop(each.text) for each in readings):
        return STOP  # It was called while moving, and "stop" is the only sense that can be made of it.
    if utterance.clipped > MAX_CLIPPED or (call.after_talk if call else part.overlapped):
        return replace(hearing, confidence=min(hearing.confidence, DOUBTFUL))
    return hearing


def _fits(hearing: Hearing) -> bool:
    return hearing.fit >= (LONG_FITS if len(hearing.text.split()) >= LONG else FITS)


def _is_stop(readings: Sequence[Reading], busy: bool, for_the_dialogue: bool) -> bool:
    """At rest, the dialogue can tell "please stop" from "this is the bus stop", if the words go to it anyway."""
    if busy:
        return says_stop(readings[0].text) or sum(it.probability for it in readings if says_stop(it.text)) >= MAYBE_STOP
    stops = [says_stop(word) for word in readings[0].text.split()]
    return all(stops) or (not for_the_dialogue and (stops[0] or (any(stops) and len(stops) <= SHORT_STOP)))


def _best(transcription: Transcription, attention: Attention, judge: Judge, by_name: bool, search: bool) -> Hearing:
    """`by_name` tells that only the wake word made it ours. Doubt about that word is then doubt about the whole."""

    def words(text: str) -> str:
        return call.words if (call := attention.call(text)) else text

    def ours(readings: Sequence[Reading]) -> list[Reading]:
        return [each for each in readings if attention.call(each.text) or not by_name]

    @cache
    def fit(text: str) -> float:
        try:
            return judge(words(text))
        except Exception:  # Nobody may have said these words, so a planner's fault on them must not deafen the robot.
            log.debug("cannot judge %r", text, exc_info=True)
            return 0.0

    readings = transcription.readings()
    hearing = rescore(ours(readings), fit)
    if search and needs_search(hearing):
        hearing = rescore(ours(readings), fit, ours(transcription.search(fit)))
    uncalled = sum(each.probability for each in readings) - sum(each.probability for each in ours(readings))
    return Hearing(words(hearing.text), hearing.confidence / (1 + uncalled / readings[0].probability), hearing.fit)
