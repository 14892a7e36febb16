"""Roughly how English spelling sounds, so that "port sighed" and "portside" are the same string.

Unlike Soundex and Metaphone it keeps the vowels: an invented word may differ from another by nothing else.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

MAX_UNLIKENESS = 0.22
"""Edits for each sound of a word, up to which another string may be a mishearing of it."""

_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in {
        r"^kn": "n",
        r"^wr": "r",
        r"wh": "w",
        r"ph": "f",
        r"igh": "i",
        r"t?ch": "C",
        r"sh": "S",
        r"th": "T",
        r"c(?=[eiy])|z": "s",
        r"qu": "kw",
        r"c|q": "k",
        r"x": "ks",
        r"(?<=[aeiouy][^aeiouy])e(?=[^aeiouyrlnt]|$)|(?<=i)e(?=d$)": "",
        r"(?<=[aeiou])h(?![aeiouy])": "",
        r"[ae][iy]": "a",
        r"e[ea]|ie|y(?![aeiou])": "i",
        r"oo|ew|ue": "u",
        r"o[aue]|[oa]w(?![aeiou])|au": "o",
    }.items()
]
_DOUBLED = re.compile(r"(.)\1+")
_MANNERS = str.maketrans("eiou" "bdgkp" "n" "vT" "SCj" "l", "aaaa" "ttttt" "m" "ff" "sss" "r")  # fmt: skip


@lru_cache(maxsize=4096)
def sounds(words: str) -> str:
    """Of plain lower-case words, with no boundaries between them."""
    spoken = []
    for word in words.split():
        for pattern, sound in _RULES:
            word = pattern.sub(sound, word)
        spoken.append(word)
    return _DOUBLED.sub(r"\1", "".join(spoken))


def unlikeness(heard: Sequence[str], words: Sequence[str], limit: float = MAX_UNLIKENESS) -> NDArray[np.floating[Any]]:
    """The edits between each pair of strings of sounds, or infinity where they are too many for a mishearing.

    One sound for another of its manner, such as "k" for "t", is half an edit.
    """
    exact = cdist(heard, words, scorer=Levenshtein.distance)
    coarse = cdist(_manners(heard), _manners(words), scorer=Levenshtein.distance)
    edits = (exact + coarse) / 2
    return np.where(edits <= limit * np.array([len(word) for word in words]), edits, np.inf)


def _manners(strings: Sequence[str]) -> list[str]:
    return "\n".join(strings).translate(_MANNERS).split("\n") if strings else []
