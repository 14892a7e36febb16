"""What a sentence means, before any of it is tied to a world.

Descriptions follow the semantic grammar of Guadarrama et al. 2013: NP -> N PP*, PP -> P NP.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from lexicon.numbers import Quantity


class Determiner(StrEnum):
    THE = "the"
    ANY = "any"
    ALL = "all"
    THIS = "this"
    PRONOUN = "pronoun"


class Stage(StrEnum):
    TEMPLATE = "template"
    PARSER = "parser"
    SYMBOLS = "symbols"


AREA = "area"
"""The noun of a description that is only relations: "behind the plate"."""
ONE = "one"
"""The noun that stands for an earlier one: "the red one"."""


@dataclass(frozen=True)
class Relation:
    preposition: str
    landmarks: tuple["Description", ...]
    negated: bool = False

    def to_json(self) -> dict[str, Any]:
        landmarks = [landmark.to_json() for landmark in self.landmarks]
        return _without_blanks(preposition=self.preposition, landmarks=landmarks, negated=self.negated)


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
        return {"text": self.text} | _without_blanks(
            noun=self.noun,
            determiner=self.determiner.value,
            modifiers=list(self.modifiers),
            excluded=list(self.excluded),
            count=self.count,
            relations=[relation.to_json() for relation in self.relations],
        )


@dataclass(frozen=True)
class Amount:
    text: str
    quantity: Quantity

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "value": self.quantity.value, "unit": self.quantity.unit}


Filler = Description | Amount | str
"""What fills a role. A string is the canonical value of a closed choice, such as "left"."""


@dataclass(frozen=True)
class Step:
    """One thing that was said. `custom` marks a user's skill, whose roles are written as `slots`."""

    action: str
    roles: Mapping[str, Filler] = field(default_factory=dict)
    custom: bool = False

    def to_json(self) -> dict[str, Any]:
        if self.custom:
            return {"action": self.action, "slots": {role: _canonical(filler) for role, filler in self.roles.items()}}
        roles = {role: filler if isinstance(filler, str) else filler.to_json() for role, filler in self.roles.items()}
        return {"action": self.action, **roles}


Clause = tuple[Step, ...]
"""The readings of one step, likeliest first. The scene chooses among them when the step's turn comes."""


@dataclass(frozen=True)
class Meaning:
    """With no clauses, nothing was asked for: the sentence was `negated`, `too_long`, or not understood."""

    text: str
    clauses: tuple[Clause, ...] = ()
    stage: Stage = Stage.TEMPLATE
    confidence: float = 0.0
    negated: bool = False
    too_long: bool = False

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(clause[0] for clause in self.clauses)

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "stage": self.stage.value,
            "confidence": self.confidence,
            "steps": [step.to_json() for step in self.steps],
            **_without_blanks(negated=self.negated, too_long=self.too_long),
        }


def _canonical(filler: Filler) -> str | float:
    if isinstance(filler, Amount):
        return filler.quantity.value
    return filler if isinstance(filler, str) else filler.text


def _without_blanks(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
