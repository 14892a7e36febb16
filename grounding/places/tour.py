"""What a robot saw and heard on its way around."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from grounding.world.geometry import Point


@dataclass(frozen=True)
class Record:
    """`vision` maps a class index to a count. `names` is what was said there, in no order."""

    position: Point
    yaw: float | None = None
    vision: Mapping[int, int] = field(default_factory=dict)
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    """How a tour is learned. With no `depth`, the tree is as deep as the names need, and at least 3."""

    sweeps: int = 100
    depth: int | None = None
    seed: int = 0
