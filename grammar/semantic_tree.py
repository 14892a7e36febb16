"""Descriptions, in the semantic grammar of Guadarrama et al. 2013: NP -> N PP*, PP -> P NP."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Determiner(StrEnum):
    THE = "the"
    ANY = "any"
    ALL = "all"
    THIS = "this"
    PRONOUN = "pronoun"


AREA = "area"
"""The noun of a description that is only relations: "behind the plate"."""
ONE = "one"
"""The noun that stands for an earlier one: "the red one"."""
ROOM = "room"
"""The noun of the room that a thing is in, whatever its name: "the middle of the room"."""
WITH = "with"
"""The preposition of "the table with the kettle"."""
AROUND = "around"
"""Stands for whatever ties a thing to another that is merely mentioned with it."""
SAME_AS = "same_as"
"""Negated, the preposition of "any book except the blue one"."""
OUTSIDE = "outside"
"""Is parsed as "not in"."""
SEEN_FROM = "seen_from"
OWN_SIDES = {"own_left": "left_of", "own_right": "right_of"}
"""The prepositions of "on the sofa's left", each with the one that it is when seen from the landmark itself."""


@dataclass(frozen=True)
class Relation:
    """In a `converse` relation it is the landmark that is on, or under, the thing: "with a cup on it"."""

    preposition: str
    landmarks: tuple["Description", ...]
    negated: bool = False
    converse: bool = False

    def to_json(self) -> dict[str, Any]:
        landmarks = [landmark.to_json() for landmark in self.landmarks]
        return without_blanks(
            preposition=self.preposition, landmarks=landmarks, negated=self.negated, converse=self.converse
        )


@dataclass(frozen=True)
class Description:
    """A thing, person, place or area. `text` is as it was said; the other words are plain.

    Only a world can tell whether "green works" is a name or a colour and a noun, so grounding may rejoin the last
    modifiers with the noun. A pronoun's noun is its class in the lexicon, such as "speaker" for "me".
    `among` is the size of the group that it is picked from: "the middle of the three". `view` holds what is true of
    the viewer: "facing the window", "at the door".
    """

    text: str
    noun: str
    determiner: Determiner = Determiner.THE
    modifiers: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    count: int | None = None
    relations: tuple[Relation, ...] = ()
    among: int | None = None
    view: tuple[Relation, ...] = ()

    def walk(self) -> Iterator["Description"]:
        """This description and all that are nested in it."""
        yield self
        for relation in self.relations + self.view:
            for landmark in relation.landmarks:
                yield from landmark.walk()

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text} | without_blanks(
            noun=self.noun,
            determiner=self.determiner.value,
            modifiers=list(self.modifiers),
            excluded=list(self.excluded),
            count=self.count,
            relations=[relation.to_json() for relation in self.relations],
            among=self.among,
            view=[relation.to_json() for relation in self.view],
        )


THE_ROOM = Description("the room", ROOM)
Readings = dict[int, list[Description]]
"""The descriptions that begin at one word, by where they end."""


def without_blanks(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
