"""What a detector reports, in the terms of the world model."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from grounding.beliefs.view import View
from grounding.world.entities import Person, Thing
from lexicon.names import endings, name_key, singular
from lexicon.nouns import Trait, kind_of

Seeable = Thing | Person
Extent = tuple[float, ...]
"""A centre and a size: six numbers, with NaN for those that a detector did not measure."""


class Observation(NamedTuple):
    """`entity` makes the thing or person under an id, keeping from a known one whatever the detector left out."""

    name: str
    extent: Extent
    entity: Callable[[str, Any], Seeable]
    score: float = 1.0
    counts: tuple[int, int] | None = None
    id: str | None = None
    holder: str | None = None
    is_person: bool = False

    @property
    def certain(self) -> bool:
        """The controller vouches for it."""
        return self.holder is not None or (self.score == 1 and self.counts is None)


@dataclass(frozen=True)
class Glance:
    """One frame. With a `view`, it holds all that was detected there. `stamp` is on the controller's clock."""

    observations: tuple[Observation, ...]
    view: View | None = None
    stamp: float | None = None


def extent_of(entity: Seeable) -> Extent:
    return (*entity.box.center, *entity.box.size)


def distance(first: Extent, second: Extent) -> float:
    axes = 2 if math.isnan(first[2] + second[2]) else 3
    return math.dist(first[:axes], second[:axes])


@lru_cache(maxsize=4096)
def is_nameless(name: str) -> bool:
    """Whether a detector that says this has only found that something is there."""
    return Trait.ANYTHING in kind_of(name).traits


@lru_cache(maxsize=16384)
def may_name(said: str, name: str) -> bool:
    """Whether a detector that says "table" or "couch" may mean a "coffee table" or a "sofa"."""
    kind, key = kind_of(name), singular(name_key(said))
    words = {*endings(name_key(name)), *kind.synonyms, *kind.categories}
    return is_nameless(said) or key in map(singular, words)
