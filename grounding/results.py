"""What grounding can come to. Ambiguity and absence are results, not errors."""

from dataclasses import dataclass

from grammar.semantic_tree import Description
from grounding.viewpoint.sight import Sight
from grounding.world.entities import Entity
from lexicon.nouns import Trait, kind_of

ACT_THRESHOLD = 0.8
"""The joint probability of hearing, meaning and reference from which the robot acts. Below it, the robot asks."""


@dataclass(frozen=True)
class Candidate:
    entity: Entity
    probability: float


@dataclass(frozen=True)
class Constraint:
    """`sight` is a viewpoint that was stated. `remark` says how a taught word was taken, where that is in doubt.

    One that is not `binding` only ranks the points.
    """

    preposition: str
    landmarks: tuple[Entity, ...]
    negated: bool = False
    sight: Sight | None = None
    remark: str = ""
    binding: bool = True


@dataclass(frozen=True)
class Area:
    """The points at which all of these hold."""

    constraints: tuple[Constraint, ...]
    probability: float = 1.0


@dataclass(frozen=True)
class Unknown:
    """Neither the world nor the lexicon accounts for this word."""

    word: str


@dataclass(frozen=True)
class Absent:
    """The words are known, but nothing fits them."""

    description: Description

    @property
    def is_place(self) -> bool:
        """A thing may yet be seen on the way, but a room must be named before the robot knows it."""
        return Trait.PLACE in kind_of(self.description.noun).traits


@dataclass(frozen=True)
class Ambiguous:
    """No one candidate is likely enough. There are none for an "it" that nothing came before."""

    description: Description
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True)
class Several:
    """More than one was asked for, where only one can be meant."""

    description: Description


Problem = Unknown | Absent | Ambiguous | Several
