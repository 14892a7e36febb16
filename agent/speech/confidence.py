"""How sure Whisper was of its words, as opposed to their case and punctuation."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Choice:
    """One step of decoding: the probability of the letters that were written, and those of other letters."""

    chosen: float
    rivals: tuple[float, ...]


def letters(text: str) -> str:
    """What is left of a text without case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", text.lower())


def pool(steps: Sequence[Sequence[tuple[str, float]]]) -> list[Choice]:
    """Pool each step's candidate tokens, the written one first, by the letters that they spell.

    " Kettle", " kettle" and " K" all agree with a text that goes on "kettle". After the last letter, every
    punctuation mark agrees with the end. Before it, a mark neither agrees nor competes.
    """
    written = [letters(candidates[0][0]) for candidates in steps]
    choices = []
    for index, candidates in enumerate(steps):
        rest = "".join(written[index:])
        if rest and not written[index]:
            continue
        chosen = 0.0
        rivals: defaultdict[str, float] = defaultdict(float)
        for token, probability in candidates:
            spelled = letters(token)
            if rest.startswith(spelled) and (spelled or not rest):
                chosen += probability
            elif spelled:
                rivals[spelled] += probability
        choices.append(Choice(chosen, tuple(rivals.values())))
    return choices


def probability(choices: Sequence[Choice], sharpness: float = 1.0) -> float:
    """The probability that every choice was right: the product of p^s / (p^s + sum of rival^s).

    Whisper spreads probability over many rivals that are hardly ever right. A sharpness s above 1 discounts those,
    and still gives one half when a single rival is as likely as the choice.
    """
    return math.prod(
        1 / (1 + sum((rival / choice.chosen) ** sharpness for rival in choice.rivals)) for choice in choices
    )
