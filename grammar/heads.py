"""A noun phrase up to its noun: "it", "the two red cups", "the smaller of the three"."""

from collections.abc import Container, Iterator
from dataclasses import replace

from grammar.function_words import FunctionWords, Prepositions
from grammar.semantic_tree import ONE, Description, Determiner
from lexicon.coinages import qualifier_of
from lexicon.names import key_of, singular
from lexicon.nouns import lookup
from lexicon.numbers import read_number
from lexicon.words import ADJECTIVES, COLORS, EXTREMES, WORDS

MAX_NAME_WORDS = 8

_ADDRESS = "robot"
_NOT_IN_NAMES = WORDS.reserved | {
    phrase for table in (WORDS.determiners, WORDS.pronouns) for phrases in table.values() for phrase in phrases
}
_PARTICIPLES = WORDS.people.poses | WORDS.people.gestures
_TAIL_STARTS = ("relative", "hedge", "having", "excepting", "wearing", "naming", "conditions", "seen_from", "looking")
_PURPOSES = {"drink": "drink", "eat": "edible", "read": "reading matter", "wear": "clothing"}
"""What "something to drink" is."""


class HeadParser:
    """`names` holds the keys of known names, which may contain any words: "chest of drawers"."""

    def __init__(self, words: FunctionWords, names: Container[str], prepositions: Prepositions) -> None:
        self._prepositions = prepositions
        self._words = words
        self._names = names

    def heads(self, start: int) -> Iterator[tuple[int, Description]]:
        """Each with where it ends."""
        for end, head in self._simple(start):
            picks = head.noun == ONE and any(word in EXTREMES or word in WORDS.ordinals for word in head.modifiers)
            yield from (picks and list(self._partitives(head, start, end))) or [(end, head)]

    def _partitives(self, head: Description, start: int, middle: int) -> Iterator[tuple[int, Description]]:
        if self._words.word(middle) != "of":
            return
        first = middle + 1 + (self._words.word(middle + 1) in ("the", "these", "those"))
        groups = [(end, group) for end, group in self._simple(first) if group.count or _is_plural(group.noun)]
        if count := self._count(first):
            groups.append((first + 1, Description("", ONE, count=count)))
        for end, group in groups:
            if group.count == 2 and EXTREMES.get(head.modifiers[-1]) == "middle":
                continue
            noun = group.noun if group.noun in self._names and not _is_plural(group.noun) else singular(group.noun)
            modifiers = head.modifiers + group.modifiers
            yield (
                end,
                replace(head, text=self._words.said(start, end), noun=noun, modifiers=modifiers, among=group.count),
            )

    def _simple(self, start: int) -> Iterator[tuple[int, Description]]:
        words, said = self._words, self._words.said
        for pronoun, end in words.members("pronoun", start):
            yield end, Description(said(start, end), pronoun, Determiner.PRONOUN)
        if words.word(start) in WORDS.indefinites:
            determiner, noun = WORDS.indefinites[words.word(start)]
            head = Description(said(start, start + 1), noun, Determiner(determiner))
            yield start + 1, head
            if words.word(start + 1) == "to" and words.word(start + 2) in _PURPOSES:
                yield start + 3, replace(head, text=said(start, start + 3), noun=_PURPOSES[words.word(start + 2)])
            if words.word(start + 1) in COLORS:
                yield start + 2, replace(head, text=said(start, start + 2), modifiers=(words.word(start + 1),))
            return
        for determiner, first in [*words.members("determiner", start), ("", start)]:
            if determiner == "this" and first == start + 1:
                yield first, Description(said(start, first), "thing", Determiner.THIS)
            other = ("other",) if words.word(start) == "another" else ()
            if other and determiner:
                yield first, Description(said(start, first), ONE, Determiner.ANY, other)
            if count := self._count(first):
                for end, modifiers, noun in self._nouns(first + 1):
                    kind = Determiner(determiner or "any")
                    yield end, Description(said(start, end), noun, kind, modifiers, count=count)
            for end, modifiers, noun in self._nouns(first):
                yield end, Description(said(start, end), noun, Determiner(determiner or "the"), other + modifiers)

    def _count(self, index: int) -> int | None:
        count = read_number([self._words.word(index)])
        return int(count) if count is not None and count >= 1 and count == int(count) else None

    def _nouns(self, start: int) -> Iterator[tuple[int, tuple[str, ...], str]]:
        """Each run of words that can be modifiers and a noun. Words that nobody knows can."""
        words = self._words.sentence.words
        free = start
        while free < min(len(words), start + MAX_NAME_WORDS) and self._continues_name(start, free):
            free += 1
        for end in range(min(len(words), free + MAX_NAME_WORDS), start, -1):
            splits = range(start, min(max(free, start + 1), end))
            split = next((s for s in splits if self._is_name(key_of(words[s:end]))), None)
            if split is not None:
                yield end, _modifiers(words[start:split]), key_of(words[split:end])
            if end <= free and words[end - 1] in ADJECTIVES:
                if words[start] in ADJECTIVES or words[start] in WORDS.hedges:
                    yield end, _modifiers(words[start:end]), ONE
            elif end <= free and split is None and words[end - 1] not in ("and", *WORDS.hedges):
                yield end, _modifiers(words[start : end - 1]), words[end - 1]

    def _continues_name(self, start: int, index: int) -> bool:
        words = self._words
        word = words.sentence.words[index]
        listed = index > start and words.word(index - 1) in ADJECTIVES and not self._is_name(words.word(index - 1))
        if word == "and":
            return index > start and words.word(index - 1) in COLORS and words.word(index + 1) in COLORS
        if word in _NOT_IN_NAMES or not word.isalnum():
            return False
        prepositions = [end for name, end in self._prepositions(index) if not qualifier_of(name)]
        if index == start:
            counts = word != ONE and read_number([word]) is not None
            return not counts and (word in EXTREMES or not prepositions)
        starts_tail = word in _PARTICIPLES or any(words.members(name, index) for name in _TAIL_STARTS)
        ends_name = (
            word == _ADDRESS
            or bool(prepositions)
            or (starts_tail and not (listed and word not in WORDS.views["conditions"]))
        )
        if listed and word in EXTREMES and prepositions == [index + 1]:
            return True
        return (listed or not words.after_pause(index)) and not ends_name

    def in_world(self, key: str) -> bool:
        return key in self._names

    def _is_name(self, key: str) -> bool:
        return key in self._names or lookup(key) is not None


def _modifiers(words: list[str]) -> tuple[str, ...]:
    """Without what only stresses or joins them: "far left" is "left"."""
    sided = any(word in WORDS.regions.sides for word in words)
    idle = {"and", *WORDS.hedges, *(WORDS.regions.intensifiers | {"side"} if sided else ())}
    return tuple(word for word in words if word not in idle)


def _is_plural(noun: str) -> bool:
    return singular(noun) != noun
