"""The one interface behind which prepositions score, for objects and for points alike."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from grounding.world.geometry import Bools, Boxes, Floats, Point

PROJECTIVE = frozenset({"left_of", "right_of", "in_front_of", "behind"})
"""The prepositions that depend on a point of view."""


@dataclass(frozen=True)
class Pairs:
    """Targets and landmarks, one pair a row. One landmark may stand for all rows.

    `ahead` is the unit vector along which each landmark is looked at, so "behind" lies that way; `right` is the one
    that "right of" follows. `hollow` tells containers. `seconds` holds the other landmark of "between".
    `front` is the unit vector that each landmark faces, or zero. `robot` is where the command was understood.
    """

    targets: Boxes
    landmarks: Boxes
    ahead: Floats
    right: Floats
    hollow: Bools
    front: Floats
    seconds: Boxes | None = None
    robot: Point | None = None


@dataclass(frozen=True)
class Judgement:
    """`truth` is the probability that the relation holds.

    `aptness` compares the pairs of which it does hold, and only its ratios count: two cups can both be near the
    kettle, and still "the cup near the kettle" is the one that touches it.
    """

    truth: Floats
    aptness: Floats


class PrepositionModel(Protocol):
    def judge(self, preposition: str, pairs: Pairs) -> Judgement: ...


@runtime_checkable
class TaughtWords(PrepositionModel, Protocol):
    """A model among a world's that judges words which users taught. Each is a name's key, such as "portside"."""

    @property
    def spatial_words(self) -> Collection[str]: ...
