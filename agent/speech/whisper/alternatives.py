"""The readings that one pass of Whisper holds: the words that it wrote, and the same with a word or two exchanged."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agent.speech.recognizer import Reading, letters

MAX_RIVALS = 20
"""Each costs a parse, and later ones are too unlikely to win."""

MIN_ODDS = 0.002
"""Of a rival against the written word. Below it, no fit to the scene could make up the difference."""


@dataclass(frozen=True)
class Step:
    """The token that was written, empty for the end, and the likeliest tokens with their probabilities."""

    written: str
    candidates: Sequence[tuple[str, float]]


class _Swap(NamedTuple):
    """A rival for the tokens from `start` up to `end`."""

    odds: float
    start: int
    end: int
    token: str


def readings_of(steps: Sequence[Step]) -> list[Reading]:
    """Candidates are pooled by the letters that they spell, so that case and punctuation cost no probability.

    " Kettle", " kettle" and " K" all agree with a text that goes on "kettle". After the last letter, every mark agrees
    with the end. Before it, a mark neither agrees nor competes. A rival is taken to leave the later words as they are.
    """
    tokens = [step.written for step in steps]
    whole = letters("".join(tokens))
    probability, swaps = 1.0, list[_Swap]()
    for index, step in enumerate(steps):
        rest = letters("".join(tokens[index:]))
        if rest and not letters(step.written):
            continue
        agreeing = neutral = 0.0
        rivals = []
        for token, share in step.candidates:
            spelled = letters(token)
            if rest and not spelled:
                neutral += share
            elif (rest or whole).startswith(spelled):  # To start again at the end is Whisper's habit, not a word.
                agreeing += share
            else:
                rivals.append((token, share))
        probability *= agreeing / max(1 - neutral, agreeing)
        swaps += [_Swap(share / agreeing, index, _word_end(tokens, index), token) for token, share in rivals]
    swaps = sorted(swaps, reverse=True)[: 2 * MAX_RIVALS]
    pairs = [(first, second) for first in swaps for second in swaps if first.end <= second.start]
    odds: defaultdict[str, float] = defaultdict(float)
    for chosen in [*((swap,) for swap in swaps), *pairs]:
        odds[_exchanged(tokens, chosen)] += math.prod(swap.odds for swap in chosen)
    likeliest = sorted((text for text in odds if odds[text] >= MIN_ODDS), key=odds.__getitem__, reverse=True)
    others = [Reading(text, probability * odds[text]) for text in likeliest[:MAX_RIVALS]]
    return [Reading("".join(tokens).strip(), probability), *others]


def unrepeated(tokens: Sequence[str]) -> int:
    """How many of the tokens come before Whisper starts its sentence again, as it does in a short window."""
    for index in range(1, len(tokens)):
        said, again = letters("".join(tokens[:index])), letters("".join(tokens[index:]))
        if said and again and not letters(tokens[index - 1]) and (said * len(again)).startswith(again):
            return index
    return len(tokens)


def _word_end(tokens: Sequence[str], index: int) -> int:
    return next((end for end in range(index + 1, len(tokens)) if not tokens[end][:1].isalnum()), len(tokens))


def _exchanged(tokens: Sequence[str], swaps: Sequence[_Swap]) -> str:
    pieces = list(tokens)
    for _, start, end, rival in reversed(swaps):
        skips_the_word = rival.startswith(" ") and letters("".join(tokens[end:])).startswith(letters(rival))
        pieces[start:end] = [] if skips_the_word else [rival]
    return "".join(pieces).strip()
