"""Parses the gaps that templates capture into nested descriptions, with a memoised recursive descent.

"The book on the desk in the office" has two readings: the desk is in the office, or the book is. Both are kept, the
nearer attachment first.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from grammar.phrases import Phrase, Sentence
from grammar.semantic_tree import AREA, ONE, Description, Determiner, Relation, SpatialWord
from lexicon.names import key_of
from lexicon.nouns import NOUNS, Trait, lookup
from lexicon.numbers import read_number
from lexicon.words import COLORS, EXTREMES, WORDS

MAX_READINGS = 5
"""Readings kept for one span. Five is all that three stacked prepositions have; their number then grows fourfold."""
MAX_NAME_WORDS = 8
MAX_TAUGHT_WORDS = 3

Readings = dict[int, list[Description]]
"""The descriptions that begin at one word, by where they end."""


@dataclass(frozen=True)
class _Class:
    """The label of the phrases that are one member of a closed class, such as the preposition "left_of"."""

    name: str
    member: str = ""


@dataclass(frozen=True)
class _Tail:
    """What follows a noun to narrow it."""

    relations: tuple[Relation, ...] = ()
    modifiers: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()

    def __add__(self, other: "_Tail") -> "_Tail":
        return _Tail(self.relations + other.relations, self.modifiers + other.modifiers, self.excluded + other.excluded)


_RELATIVE = _Class("relative")
_ADDRESS = "robot"
_ADJECTIVES = {*COLORS, *EXTREMES, *WORDS.ordinals, "last", "other"}
_NOT_IN_NAMES = WORDS.reserved | {
    phrase for table in (WORDS.determiners, WORDS.pronouns) for phrases in table.values() for phrase in phrases
}


def function_phrases() -> Iterator[tuple[Hashable, list[Phrase]]]:
    """The keywords that a `DescriptionParser` needs to find in its sentence."""
    classes = {
        "determiner": WORDS.determiners,
        "pronoun": WORDS.pronouns,
        "preposition": WORDS.prepositions,
        "side": WORDS.sides,
        "relative": {"": WORDS.relatives},
    }
    for name, members in classes.items():
        for member, phrases in members.items():
            yield _Class(name, member), [tuple(phrase.split()) for phrase in phrases]


class DescriptionParser:
    """`names` holds the keys of known names, which may contain any words: "chest of drawers"."""

    def __init__(self, sentence: Sentence, names: Container[object]) -> None:
        self._sentence = sentence
        self._names = names
        self.things: Callable[[int], Readings] = cache(self._things)
        self._tails: Callable[[int], dict[int, list[_Tail]]] = cache(self._tails_from)

    def _things(self, start: int) -> Readings:
        """A noun phrase: "the red cup left of the kettle", "it", "the front of the table"."""
        readings: Readings = defaultdict(list)
        for middle, head in self._heads(start):
            readings[middle].append(head)
            if head.determiner is not Determiner.PRONOUN:
                self._extend(readings, head, start, middle)
        if self._word(start) == "the":
            for end, areas in self.areas(start + 1).items():
                readings[end] += [replace(area, text=self._sentence.said(start, end)) for area in areas]
        return {end: found[:MAX_READINGS] for end, found in readings.items()}

    def areas(self, start: int) -> Readings:
        """Relations with no noun: "behind the plate", "in the area behind the plate", "there"."""
        readings = self.narrowing(start, AREA)
        for preposition, middle in self._members("preposition", start):
            if preposition in ("in", "on", "at"):
                for end, found in self.things(middle).items():
                    readings[end] += filter(is_area, found)
        for pronoun, end in self._members("pronoun", start):
            if pronoun in ("here", "there"):
                readings[end] += self.things(start)[end]
        return readings

    def narrowing(self, start: int, noun: str, determiner: Determiner = Determiner.THE) -> Readings:
        """Relations that narrow a noun which is not said."""
        readings: Readings = defaultdict(list)
        self._extend(readings, Description("", noun, determiner), start, start)
        return readings

    def _extend(self, readings: Readings, head: Description, start: int, middle: int) -> None:
        for end, tails in self._tails(middle).items():
            readings[end] += [
                replace(
                    head,
                    text=self._sentence.said(start, end),
                    modifiers=tail.modifiers + head.modifiers,
                    excluded=tail.excluded,
                    relations=tail.relations,
                )
                for tail in tails
            ]

    def _heads(self, start: int) -> Iterator[tuple[int, Description]]:
        said = self._sentence.said
        for pronoun, end in self._members("pronoun", start):
            yield end, Description(said(start, end), pronoun, Determiner.PRONOUN)
        if self._word(start) in WORDS.indefinites:
            determiner, noun = WORDS.indefinites[self._word(start)]
            yield start + 1, Description(said(start, start + 1), noun, Determiner(determiner))
            return
        for determiner, first in [*self._members("determiner", start), ("", start)]:
            if determiner == "this" and first == start + 1:
                yield first, Description(said(start, first), "thing", Determiner.THIS)
            count = read_number([self._word(first)])
            if count is not None and count >= 1 and count == int(count):
                for end, modifiers, noun in self._nouns(first + 1):
                    kind = Determiner(determiner or "any")
                    yield end, Description(said(start, end), noun, kind, modifiers, count=int(count))
            for end, modifiers, noun in self._nouns(first):
                yield end, Description(said(start, end), noun, Determiner(determiner or "the"), modifiers)

    def _nouns(self, start: int) -> Iterator[tuple[int, tuple[str, ...], str]]:
        """Each run of words that can be modifiers and a noun. Words that nobody knows can."""
        words = self._sentence.words
        free = start
        while free < min(len(words), start + MAX_NAME_WORDS) and self._continues_name(start, free):
            free += 1
        for end in range(min(len(words), free + MAX_NAME_WORDS), start, -1):
            splits = range(start, min(max(free, start + 1), end))
            split = next((s for s in splits if self._is_name(key_of(words[s:end]))), None)
            if split is not None:
                yield end, tuple(words[start:split]), key_of(words[split:end])
            if end <= free and words[end - 1] in _ADJECTIVES:
                yield end, tuple(words[start:end]), ONE
            elif end <= free and split is None:
                yield end, tuple(words[start : end - 1]), words[end - 1]

    def _continues_name(self, start: int, index: int) -> bool:
        word, tokens = self._word(index), self._sentence.tokens
        if word in _NOT_IN_NAMES or not word.isalnum():
            return False
        if index == start:
            counts = word != ONE and read_number([word]) is not None
            return not counts and (word in EXTREMES or not any(self._members("preposition", index)))
        listed = self._word(index - 1) in _ADJECTIVES
        ends_name = word == _ADDRESS or any(self._members("preposition", index))
        return (listed or not tokens[index].after_pause) and not ends_name

    def _is_name(self, key: str) -> bool:
        return key in self._names or key in NOUNS

    def _tails_from(self, start: int) -> dict[int, list[_Tail]]:
        """One or more narrowing phrases. The longest first phrase comes first: that is the nearest attachment."""
        tails: dict[int, list[_Tail]] = defaultdict(list)
        for middle, first in sorted(self._one_tail(start), key=lambda found: -found[0]):
            tails[middle].append(first)
            for rest in (middle, middle + 1) if self._word(middle) in ("and", "but") else (middle,):
                for end, others in self._tails(rest).items():
                    tails[end] += [first + other for other in others[: MAX_READINGS - len(tails[end])]]
        return {end: found[:MAX_READINGS] for end, found in tails.items()}

    def _one_tail(self, start: int) -> Iterator[tuple[int, _Tail]]:
        for first in (*self._sentence.ends(_RELATIVE, start), start):
            negated = self._word(first) == "not"
            index = first + negated
            adjectives = list(self._members("side", index))
            if index > start and self._word(index) in _ADJECTIVES:
                adjectives.append((self._word(index), index + 1))
            # "On the left" is no side where it is the start of "on the left of".
            prepositions = list(self._members("preposition", index))
            longest = max((end for _, end in prepositions + adjectives), default=0)
            for word, end in adjectives:
                if end == longest and all(end > other for _, other in prepositions):
                    yield end, _Tail(excluded=(word,)) if negated else _Tail(modifiers=(word,))
            for preposition, middle in prepositions:
                if middle == longest:
                    for end, landmarks in self._landmarks(preposition, middle):
                        yield end, _Tail((Relation(preposition, landmarks, negated),))

    def _landmarks(self, preposition: str, start: int) -> Iterator[tuple[int, tuple[Description, ...]]]:
        for middle, firsts in self.things(start).items():
            for first in firsts:
                if is_area(first):
                    continue
                yield middle, (first,)
                if preposition == "between" and self._word(middle) == "and":
                    for end, seconds in self.things(middle + 1).items():
                        yield end, (first, seconds[0])

    def _taught(self, start: int) -> Iterator[tuple[str, int]]:
        """As in "portside of", "to the portside of" and "abaft"."""
        first = start + 2 * (self._word(start) in ("to", "on", "at") and self._word(start + 1) == "the")
        for end in range(first + 1, min(first + MAX_TAUGHT_WORDS, len(self._sentence)) + 1):
            if SpatialWord(key := key_of(self._sentence.words[first:end])) in self._names:
                yield key, end + (self._word(end) in ("of", "from", "to"))

    def _members(self, name: str, start: int) -> Iterable[tuple[str, int]]:
        if name == "preposition":
            yield from self._taught(start)
        for label in self._sentence.labels(start):
            if isinstance(label, _Class) and label.name == name:
                for end in self._sentence.ends(label, start):
                    yield label.member, end

    def _word(self, index: int) -> str:
        return self._sentence.words[index] if index < len(self._sentence) else ""


def is_area(description: Description) -> bool:
    noun = lookup(description.noun)
    return bool(noun and Trait.AREA in noun.traits and description.relations and not description.modifiers)
