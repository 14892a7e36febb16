"""What a sentence means, before any of it is tied to a world."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from grammar.semantic_tree import Description, without_blanks
from lexicon.numbers import Quantity

DOUBTFUL = 0.7
"""The most confidence that a guess gets. It is below the dialogue's threshold, so a guess is always confirmed."""


class Stage(StrEnum):
    TEMPLATE = "template"
    PARSER = "parser"
    SYMBOLS = "symbols"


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
    replaced: tuple[tuple[str, str], ...] = ()
    """Each real word that was taken for another, with that other."""
    skipped: tuple[str, ...] = ()
    """The words that were left out although they may matter, such as a request that no skill does."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(clause[0] for clause in self.clauses)

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "stage": self.stage.value,
            "confidence": round(self.confidence, 3),
            "steps": [step.to_json() for step in self.steps],
            **without_blanks(negated=self.negated, too_long=self.too_long),
            **without_blanks(replaced=dict(self.replaced), skipped=list(self.skipped)),
        }


def _canonical(filler: Filler) -> str | float:
    if isinstance(filler, Amount):
        return filler.quantity.value
    return filler if isinstance(filler, str) else filler.text
