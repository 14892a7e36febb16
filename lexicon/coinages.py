"""The prepositions that users have taught, and the many ways in which each may be spelt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexicon.discovery import KNOWN_WORD_COUNT, segment
from lexicon.sounds import MAX_UNLIKENESS, sounds, unlikeness
from lexicon.source import load_data
from lexicon.words import WORDS, by_phrase

MAX_SPELLING_WORDS = 3
MAX_SPELLING_LETTERS = 40
MISHEARD = "misheard"
"""Qualifies a preposition that was only nearly said."""


@dataclass(frozen=True)
class _Carriers:
    leads: list[str]
    links: dict[str, list[str]]
    others: list[str]
    idioms: list[str]


_CARRIERS = load_data("lexicon", "data/teaching.yaml", _Carriers)
LINKS = by_phrase(_CARRIERS.links)
CARRIERS = frozenset({*_CARRIERS.leads, *_CARRIERS.links, *_CARRIERS.others, "off"} - {"right"})
"""The words of a teaching sentence that name neither a concept nor a thing."""
_BUILT_IN = by_phrase(WORDS.prepositions)
_DETERMINERS = by_phrase(WORDS.determiners)
_FUNCTION_WORDS = CARRIERS | {word for phrase in _BUILT_IN for word in phrase.split()}
_NEVER_IN_WORDS = {"not", "no", "never", "nowhere", "the", "of", "and", "or", "than", "stop"}
"""Else "you are not portside of the sofa" would teach a word."""


@dataclass(frozen=True)
class Coinage:
    """One spelling of a word, and the `link` that joins it to its landmark: "port side" and "of"."""

    spelling: str
    link: str = ""

    @staticmethod
    def among(words: Sequence[str]) -> "Coinage":
        """From all that stands between "you are" and the landmark."""
        link = LINKS.get(words[-1], "") if len(words) > 1 else ""
        rest = list(words[:-1] if link else words)
        while len(rest) > 1 and rest[0] in _CARRIERS.leads and rest[1:] != ["side"]:
            del rest[0]
        return Coinage(" ".join(rest), link)

    @property
    def text(self) -> str:
        return f"{self.spelling} {self.link}".strip()

    @property
    def built_in(self) -> bool:
        return self.text in _BUILT_IN or set(self.spelling.split()) <= _FUNCTION_WORDS

    @property
    def well_formed(self) -> bool:
        words = self.spelling.split()
        short = len(words) <= MAX_SPELLING_WORDS and len(self.spelling) <= MAX_SPELLING_LETTERS
        return short and all(word.isalpha() and word not in _NEVER_IN_WORDS for word in words)

    @property
    def everyday(self) -> bool:
        """Whether it may be mere talk: "you are blocking the door", "you are afraid of the cat"."""
        return self.link != "of" or any(word.endswith("ing") or word in _CARRIERS.idioms for word in self.text.split())

    def resembles(self, other: "Coinage") -> bool:
        return bool(np.isfinite(unlikeness([sounds(self.spelling)], [sounds(other.spelling)])).all())


@dataclass(frozen=True)
class Coinages:
    """Each spelling that was taught, with the preposition that it stands for: ("port sighed", "portside of")."""

    spellings: tuple[tuple[str, str], ...] = ()

    def exactly(self, spelling: str) -> str | None:
        """The preposition with these very letters, or else these very sounds."""
        return self._by_letters.get(spelling.replace(" ", "")) or self._by_sounds.get(sounds(spelling))

    def nearly(self, words: Sequence[str]) -> str | None:
        """The preposition that the words hold once their boundaries are dropped: "on the ports idea of"."""
        carriers = {sounds(word) for word in (*_CARRIERS.leads, *LINKS)}
        counts = Counter(dict.fromkeys([*sorted(carriers), *self._by_sounds], KNOWN_WORD_COUNT))
        found = [word for word, _ in segment(sounds(" ".join(words)), counts) if word not in carriers]
        return self._by_sounds.get(found[0]) if len(found) == 1 else None

    def likest(self, spelling: str, limit: float = MAX_UNLIKENESS) -> str | None:
        """The preposition that sounds most like it, within `limit` edits for each sound."""
        edits = unlikeness([sounds(spelling)], list(self._by_sounds), limit)[0]
        return list(self._by_sounds.values())[edits.argmin()] if np.isfinite(edits).any() else None

    def prepositions(self, words: Sequence[str], start: int) -> Iterator[tuple[str, int]]:
        """Each taught preposition that begins at `start`, with where it ends."""
        if not self.spellings:
            return
        first = start
        if start + 1 < len(words) and words[start] in ("on", "at", "to"):
            first += 1 + (words[start + 1] == "the")
        for begin in dict.fromkeys((start, first)):
            for middle in range(begin + 1, min(begin + MAX_SPELLING_WORDS, len(words)) + 1):
                yield from self._spanning(words, begin, middle)

    def _spanning(self, words: Sequence[str], begin: int, middle: int) -> Iterator[tuple[str, int]]:
        spelt = words[begin:middle]
        if _FUNCTION_WORDS.issuperset(spelt):
            return
        ends = [end for end in (middle + 1, middle + 2) if end <= len(words) and " ".join(words[middle:end]) in LINKS]
        before_noun = middle < len(words) and words[middle] in _DETERMINERS
        if preposition := self.exactly(" ".join(spelt)):
            unlinked = before_noun or preposition.rpartition(" ")[2] not in LINKS
            yield from ((preposition, end) for end in ends or [middle] * unlinked)
        elif (ends or before_noun) and CARRIERS.isdisjoint(spelt) and not self._holds_one(spelt):
            alike = self.likest(" ".join(spelt))
            yield from ((qualified(alike, MISHEARD), end) for end in ends or [middle] if alike)

    def _holds_one(self, words: Sequence[str]) -> bool:
        return len(words) > 1 and any(self.exactly(" ".join(part)) for part in (words[1:], words[:-1]))

    @cached_property
    def _by_letters(self) -> dict[str, str]:
        return {spelling.replace(" ", ""): preposition for spelling, preposition in self.spellings}

    @cached_property
    def _by_sounds(self) -> dict[str, str]:
        return {sounds(spelling): preposition for spelling, preposition in self.spellings}


def qualified(preposition: str, qualifier: str) -> str:
    return f"{said(preposition)}@{qualifier}"


def qualifier_of(preposition: str) -> str:
    return preposition.partition("@")[2]


def said(preposition: str) -> str:
    """A taught preposition as it is said."""
    return preposition.partition("@")[0]
