"""What follows a noun to narrow it, one phrase at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from grammar.function_words import FunctionWords, Prepositions
from grammar.heads import HeadParser
from grammar.personal import attributes
from grammar.semantic_tree import (
    ONE,
    OUTSIDE,
    ROOM,
    SAME_AS,
    THE_ROOM,
    WITH,
    Description,
    Determiner,
    Readings,
    Relation,
)
from grammar.views import views
from lexicon.nouns import Trait, kind_of, lookup
from lexicon.words import ADJECTIVES, EXTREMES, WORDS

_REGIONS, _PEOPLE = WORDS.regions, WORDS.people
_SIDE_OF = {"left": "left_side_of", "right": "right_side_of", "front": "front_side_of", "back": "back_side_of"}
_APPROACHING = {"closest_to": True, "near": True, "farthest_from": False, "far_from": False}
_ANYTHING = Description("anything", "thing", Determiner.ANY)
_SPEAKER = Description("me", "speaker", Determiner.PRONOUN)
_ROBOT = Description("you", "robot", Determiner.PRONOUN)


@dataclass(frozen=True)
class Tail:
    relations: tuple[Relation, ...] = ()
    modifiers: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    view: tuple[Relation, ...] = ()

    def __add__(self, other: "Tail") -> "Tail":
        return Tail(
            self.relations + other.relations,
            self.modifiers + other.modifiers,
            self.excluded + other.excluded,
            self.view + other.view,
        )

    def negated(self) -> "Tail":
        relations = tuple(Relation(r.preposition, r.landmarks, not r.negated, r.converse) for r in self.relations)
        return Tail(relations, excluded=self.modifiers)


Found = Iterator[tuple[int, Tail]]
"""Each with where it ends."""


class TailParser:
    """`things` parses the noun phrases within a tail. In `prose`, "you" are whoever looks, and not the robot."""

    def __init__(
        self,
        words: FunctionWords,
        heads: HeadParser,
        things: Callable[[int], Readings],
        prepositions: Prepositions,
        prose: bool,
    ) -> None:
        self._words = words
        self._heads = heads
        self._things = things
        self._prepositions = prepositions
        self._prose = prose
        self._owners = {"my": _SPEAKER} if prose else {"my": _SPEAKER, "your": _ROBOT}

    def tails(self, start: int) -> Found:
        words = self._words
        for end, view in views(words, self._things, start, bare=words.after_pause(start)):
            yield end, Tail(view=view)
        yield from () if self._prose else self._exceptions(start)
        verb = words.word(start) in ("that", "which", "who") and bool(words.members("relative", start + 1))
        verb |= words.word(start) in ("that", "which") and words.word(start + 1) in ("faces", "touches")
        first = words.past(start + verb, "relative", "hedge")
        negated = words.word(first) == "not"
        index = words.past(first + negated, "relative", "hedge")
        if words.word(index) == "right" and self._prepositions(index + 1) and not self._prepositions(index):
            index += 1
        for end, tail in self._plain(index, predicate=index > start):
            yield end, tail.negated() if negated else tail

    def _exceptions(self, start: int) -> Found:
        """Such as "except the blue one" and ", not the blue one". What "is not red" is a quality, and no exception."""
        aside = self._words.word(start) == "not" and self._words.after_pause(start)
        for first in [start + 1] if aside else self._words.ends("excepting", start):
            determined = self._words.members("determiner", first)
            for end, others in self._things(first).items():
                for other in others:
                    if not is_area(other) and (determined or other.noun != ONE):
                        yield end, Tail((Relation(SAME_AS, (other,), negated=True),))

    def _plain(self, start: int, predicate: bool) -> Found:
        words = self._words
        yield from ((end, Tail(modifiers=said)) for end, said in attributes(words, self._heads, start))
        yield from self._having(start)
        if predicate and words.word(start) == "the" and words.word(start + 1) in EXTREMES:
            start += 1
        if predicate and words.word(start) in ADJECTIVES and not self._prepositions(start):
            yield start + 1, Tail(modifiers=(words.word(start),))
        if words.word(start) in ("by", "on") and words.word(start + 1) in ("itself", "themselves"):
            yield start + 2, Tail(modifiers=("lone",))
            return
        if words.word(start) in WORDS.ordinals and words.word(start + 1) in ("from", "to", *EXTREMES):
            for end, tail in self._plain(start + 1, predicate=True):
                yield end, Tail(modifiers=(words.word(start),)) + tail
        # "On the left" is no side where it is the start of "on the left of".
        prepositions = self._prepositions(start)
        longest = max((end for _, end in prepositions), default=start)
        regions = list(self._regions(start, longest))
        yield from regions
        if not regions or self._is_name_at(longest + 1):
            for preposition, middle in prepositions:
                if middle == longest:
                    yield from self._related(preposition, middle)
        for preposition, middle in prepositions:
            if middle < longest and self._is_name_across(middle, longest):
                yield from self._related(preposition, middle)

    def _is_name_across(self, start: int, taken: int) -> bool:
        """Whether a longer preposition has `taken` the start of a name, as from "in the front of house"."""
        heads = self._heads.heads(start)
        return any(end > taken and not head.modifiers and self._heads.in_world(head.noun) for end, head in heads)

    def _is_name_at(self, start: int) -> bool:
        """Whether "on the left" goes on to a noun, as in "on the left table"."""
        nouns = (head.noun for _, head in self._heads.heads(start))
        vague = _REGIONS.parts | _REGIONS.intensifiers
        return any(noun != ONE and (noun not in vague or self._heads.in_world(noun)) for noun in nouns)

    def _related(self, preposition: str, start: int) -> Found:
        for middle, firsts in self._things(start).items():
            for first in firsts:
                if is_area(first) and preposition in _APPROACHING:
                    # What is closest to the end of the bed is at its end.
                    there = Tail(first.relations)
                    yield middle, there if _APPROACHING[preposition] else there.negated()
                # The floor and the room are one each, so what follows them narrows the thing itself.
                unique = Trait.FLOOR in kind_of(first.noun).traits or (
                    first.noun == ROOM and preposition.endswith("_of")
                )
                if is_area(first) or (unique and first.relations and not first.modifiers):
                    continue
                if preposition in _SIDE_OF.values() and first.noun == ROOM and not first.modifiers:
                    yield middle, Tail(modifiers=(preposition.partition("_")[0],))
                    continue
                outside = preposition == OUTSIDE
                yield middle, Tail((Relation("in" if outside else preposition, (first,), negated=outside),))
                if preposition == "between" and self._words.word(middle) == "and":
                    for end, seconds in self._things(middle + 1).items():
                        yield end, Tail((Relation(preposition, (first, seconds[0])),))

    def _regions(self, start: int, taken: int) -> Found:
        """Such as "on the far left", "in the corner", "on my right" and "on the right-hand side of the bed".

        A preposition has `taken` the words up to there, so a region must be longer.
        """
        word, index = self._words.word, start
        index += word(index) in _REGIONS.intensifiers
        index += word(index) in _REGIONS.openers
        yield from self._own_sides(index) if index > start else ()
        owner = word(index) if index > start and word(index) in ("the", "a", "my", "your") else ""
        index += bool(owner)
        sides: list[str] = []
        opened = index > start
        while word(index) in _REGIONS.sides or word(index) in _REGIONS.intensifiers:
            sides += [_REGIONS.sides[word(index)]] if word(index) in _REGIONS.sides else []
            index += 1
        part = word(index) if word(index) in _REGIONS.parts else ""
        index += bool(part)
        if not opened or not (sides or part == "corner") or index + (word(index) == "of") <= taken:
            return
        if word(index) == "of":
            lateral = [_SIDE_OF[side] for side in sides if side in _SIDE_OF]
            rest = Tail(modifiers=tuple(side for side in sides if side not in _SIDE_OF))
            for preposition in lateral[-1:] or ["at"]:
                others = Tail(modifiers=tuple(other.partition("_")[0] for other in lateral[:-1]))
                for end, tail in self._related(preposition, index + 1) if sides else ():
                    yield end, tail + rest + others
        elif owner in self._owners and sides and sides[-1] in _SIDE_OF:
            yield index, Tail((Relation(_SIDE_OF[sides[-1]], (self._owners[owner],)),), tuple(sides[:-1]))
        elif sides:
            yield index, Tail(modifiers=tuple(sides))
        else:
            yield index, Tail((Relation("corner_of", (THE_ROOM,)),))

    def _own_sides(self, start: int) -> Found:
        """From "the sofa's left" on."""
        words = self._words
        for middle, owner in self._heads.heads(start):
            side = middle + (words.word(middle) == "own")
            if words.word(side) in ("left", "right") and (said := owner.text.replace("\u2019", "'")).endswith("'s"):
                landmark = Description(said[:-2], owner.noun[:-1], owner.determiner, owner.modifiers)
                yield (
                    side + 1 + (words.word(side + 1) == "side"),
                    Tail((Relation(f"own_{words.word(side)}", (landmark,)),)),
                )

    def _having(self, start: int) -> Found:
        """Such as "with a cup on it", "that has nothing on top" and "without a lid"."""
        words = self._words
        without = words.word(start) == "without"
        for first in [start + 1] if without else words.ends("having", start):
            negated = without or words.word(first) in ("no", "nothing")
            if words.word(first) == "nothing":
                had = {first + 1: [_ANYTHING]}
            else:
                had = self._things(first + (words.word(first) == "no"))
            for middle, landmarks in had.items():
                for landmark in landmarks:
                    parts = list(landmark.walk())
                    if any(part.determiner is Determiner.PRONOUN for part in parts) or is_area(landmark):
                        continue
                    for preposition, end in self._converses(words.past(middle, "relative", "hedge")):
                        yield end, Tail((Relation(preposition, (landmark,), negated, converse=True),))
                    if not self._converses(middle):
                        yield middle, Tail((Relation(WITH, (landmark,), negated),))

    def _converses(self, start: int) -> list[tuple[str, int]]:
        words = self._words
        start += words.word(start) in _PEOPLE.poses
        found = [(name, end + 1) for name, end in self._prepositions(start) if words.word(end) in ("it", "them")]
        alone = [(name, end) for name, end in words.members("whereabouts", start) if not self._things(end)]
        return [
            (name, end) for name, end in found or alone if name not in ("between", OUTSIDE) and words.word(end) != "of"
        ]


def is_area(description: Description) -> bool:
    noun = lookup(description.noun)
    return bool(noun and Trait.AREA in noun.traits and description.relations and not description.modifiers)
