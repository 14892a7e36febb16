"""What a robot saw and heard on its way around."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from grounding.world.geometry import Point

TILE = 3.0
"""Metres. Where nothing is named, each square of this side starts out as a spot."""


@dataclass(frozen=True)
class Record:
    """`vision` maps a class index to a count. `names` is what was said there, in no order."""

    position: Point
    yaw: float | None = None
    vision: Mapping[int, int] = field(default_factory=dict)
    names: tuple[str, ...] = ()


def covered_area(tour: Iterable[Record]) -> float:
    """Square metres, in whole tiles."""
    return TILE**2 * len({(x // TILE, y // TILE) for x, y in (record.position for record in tour)})


@dataclass(frozen=True)
class Settings:
    """How a tour is learned. With no `depth`, the tree is as deep as the names need, and at least 3."""

    sweeps: int = 100
    depth: int | None = None
    seed: int = 0
