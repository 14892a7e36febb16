"""Parses the gaps that templates capture into nested descriptions, with a memoised recursive descent.

"The book on the desk in the office" has two readings: the desk is in the office, or the book is. Both are kept, the
nearer attachment first.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from functools import cache
from typing import Protocol, runtime_checkable

from grammar.function_words import FunctionWords
from grammar.function_words import function_phrases as function_phrases
from grammar.heads import HeadParser
from grammar.phrases import Sentence
from grammar.semantic_tree import AREA, ONE, SAME_AS, WITH, Description, Determiner, Relation
from grammar.semantic_tree import Readings as Readings
from grammar.tails import Tail, TailParser
from grammar.tails import is_area as is_area
from lexicon.coinages import Coinages
from lexicon.words import EXTREMES, WORDS

MAX_READINGS = 5
"""Readings kept for one span. Five is all that three stacked prepositions have; their number then grows fourfold."""
_COMPARED_WITH = {("nearest", "to"): "closest_to", ("farthest", "from"): "farthest_from"}


@runtime_checkable
class _Taught(Protocol):
    """A world's names, which come with the prepositions that were taught there."""

    coinages: Coinages


class DescriptionParser:
    """`names` holds the keys of known names, which may contain any words: "chest of drawers"."""

    def __init__(self, sentence: Sentence, names: Container[str], prose: bool = False) -> None:
        self.words = FunctionWords(sentence)
        self._coinages = names.coinages if isinstance(names, _Taught) else Coinages()
        self._prepositions = cache(self._prepositions_at)
        self.heads = HeadParser(self.words, names, self._prepositions)
        self.things: Callable[[int], Readings] = cache(self._things)
        self.tails: Callable[[int], dict[int, list[Tail]]] = cache(self._tails)
        self._one_tail = TailParser(self.words, self.heads, self.things, self._prepositions, prose).tails

    def _things(self, start: int) -> Readings:
        """A noun phrase: "the red cup left of the kettle", "it", "the front of the table"."""
        readings: Readings = defaultdict(list)
        for middle, head in self.heads.heads(start):
            readings[middle].append(head)
            if head.determiner is not Determiner.PRONOUN:
                self._extend(readings, head, start, middle)
            elif head.noun in ("thing", "person") and self.words.word(middle) in ("in", "at"):
                # "Look for them in the kitchen".
                self._extend(readings, head, start, middle)
        if self.words.word(start) == "the":
            for end, areas in self.areas(start + 1).items():
                readings[end] += [replace(area, text=self.words.said(start, end)) for area in areas]
        return {end: sorted(found, key=_unlikeliness)[:MAX_READINGS] for end, found in readings.items() if found}

    def areas(self, start: int) -> Readings:
        """Relations with no noun: "behind the plate", "in the area behind the plate", "there"."""
        readings: Readings = defaultdict(list)
        for end, found in self.narrowing(start, AREA).items():
            somewhere = filter(_is_somewhere, found)
            # A thing "out of the kitchen" is from there, but a place is not.
            leaving = (self.words.word(start), self.words.word(start + 1)) == ("out", "of")
            readings[end] += map(_outside, somewhere) if leaving else somewhere
        for preposition, middle in self._prepositions(start):
            if preposition in ("in", "on", "at"):
                for end, found in self.things(middle).items():
                    readings[end] += filter(is_area, found)
        for pronoun, end in self.words.members("pronoun", start):
            if pronoun in ("here", "there"):
                readings[end] += self.things(start)[end]
        return readings

    def narrowing(self, start: int, noun: str, determiner: Determiner = Determiner.THE) -> Readings:
        """Relations that narrow a noun which is not said."""
        readings: Readings = defaultdict(list)
        self._extend(readings, Description("", noun, determiner), start, start)
        return readings

    def _extend(self, readings: Readings, head: Description, start: int, middle: int) -> None:
        for narrower, first in [*self._compared(head, middle), (head, middle)]:
            if first > middle:
                readings[first].append(replace(narrower, text=self.words.said(start, first)))
            for end, tails in self.tails(first).items():
                readings[end] += [narrowed(narrower, tail, self.words.said(start, end)) for tail in tails]

    def _compared(self, head: Description, start: int) -> Iterator[tuple[Description, int]]:
        """As in "the closest chair to the door" and "the second chair from the door"."""
        for word in head.modifiers:
            counted = word in WORDS.ordinals and self.words.word(start) == "from"
            preposition = _COMPARED_WITH.get((EXTREMES.get(word, ""), self.words.word(start)))
            for end, landmarks in self.things(start + 1).items() if counted or preposition else ():
                if landmarks[0].noun != ONE or landmarks[0].relations:
                    modifiers = tuple(other for other in head.modifiers if other != word or counted)
                    relation = Relation(preposition or "closest_to", (landmarks[0],))
                    yield replace(head, modifiers=modifiers, relations=(relation,)), end

    def _tails(self, start: int) -> dict[int, list[Tail]]:
        """One or more narrowing phrases. The longest first phrase comes first: that is the nearest attachment."""
        tails: dict[int, list[Tail]] = defaultdict(list)
        for middle, first in sorted(self._one_tail(start), key=lambda found: -found[0]):
            tails[middle].append(first)
            for rest in (middle, middle + 1) if self.words.word(middle) in ("and", "but") else (middle,):
                for end, others in self.tails(rest).items():
                    tails[end] += [first + other for other in others[: MAX_READINGS - len(tails[end])]]
        return {end: found[:MAX_READINGS] for end, found in tails.items() if found}

    def _prepositions_at(self, start: int) -> list[tuple[str, int]]:
        taught = self._coinages.prepositions(self.words.sentence.words, start)
        return [*taught, *self.words.members("preposition", start)]


def narrowed(head: Description, tail: Tail, text: str) -> Description:
    return replace(
        head,
        text=text,
        modifiers=tail.modifiers + head.modifiers,
        excluded=head.excluded + tail.excluded,
        relations=head.relations + tail.relations,
        view=head.view + tail.view,
    )


def _unlikeliness(reading: Description) -> bool:
    """ "The middle of the table" is an area, and no middle one at the table."""
    return reading.noun == ONE and bool(reading.relations) and reading.relations[0].preposition == "at"


def _outside(area: Description) -> Description:
    first, *rest = area.relations
    return replace(area, relations=(replace(first, preposition="in", negated=True), *rest))


def _is_somewhere(area: Description) -> bool:
    """Only a thing can wear, have or be something."""
    placed = not any(relation.converse or relation.preposition in (WITH, SAME_AS) for relation in area.relations)
    return placed and bool(area.relations or area.modifiers) and all(word in EXTREMES for word in area.modifiers)
