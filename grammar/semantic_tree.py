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


@dataclass(frozen=True)
class SpatialWord:
    """A world's names hold one of these for each preposition that was taught there."""

    key: str


@dataclass(frozen=True)
class Relation:
    preposition: str
    landmarks: tuple["Description", ...]
    negated: bool = False

    def to_json(self) -> dict[str, Any]:
        landmarks = [landmark.to_json() for landmark in self.landmarks]
        return without_blanks(preposition=self.preposition, landmarks=landmarks, negated=self.negated)


@dataclass(frozen=True)
class Description:
    """A thing, person, place or area. `text` is as it was said; the other words are plain.

    Only a world can tell whether "green works" is a name or a colour and a noun, so grounding may rejoin the last
    modifiers with the noun. A pronoun's noun is its class in the lexicon, such as "speaker" for "me".
    """

    text: str
    noun: str
    determiner: Determiner = Determiner.THE
    modifiers: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    count: int | None = None
    relations: tuple[Relation, ...] = ()

    def walk(self) -> Iterator["Description"]:
        """This description and all that are nested in it."""
        yield self
        for relation in self.relations:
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
        )


def without_blanks(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
