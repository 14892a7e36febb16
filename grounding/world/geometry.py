"""Poses and boxes in the map frame: metres, radians, z up."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Indices = NDArray[np.intp]
Point = tuple[float, float]
Point3 = tuple[float, float, float]


@dataclass(frozen=True)
class Pose:
    position: Point
    yaw: float = 0.0

    @property
    def heading(self) -> Point:
        return math.cos(self.yaw), math.sin(self.yaw)


class Box(NamedTuple):
    """A box along the map's axes."""

    center: Point3
    size: Point3

    @property
    def position(self) -> Point:
        return self.center[0], self.center[1]

    @property
    def bottom(self) -> float:
        return self.center[2] - self.size[2] / 2

    @property
    def top(self) -> float:
        return self.center[2] + self.size[2] / 2

    def nearest(self, points: ArrayLike) -> Floats:
        """The point of the footprint that is nearest to each of `points`."""
        half = np.array(self.size[:2]) / 2
        return np.asarray(np.clip(points, self.position - half, self.position + half), dtype=float)

    def gap(self, points: ArrayLike) -> Floats:
        """How far each point is from the footprint."""
        return np.asarray(np.linalg.norm(np.asarray(points) - self.nearest(points), axis=-1))


@dataclass(frozen=True)
class Boxes:
    """Many boxes, one a row. One row broadcasts against many."""

    center: Floats
    half: Floats

    @staticmethod
    def of(boxes: Iterable[Box]) -> "Boxes":
        rows = np.array([box.center + box.size for box in boxes], dtype=float).reshape(-1, 6)
        return Boxes(rows[:, :3], rows[:, 3:] / 2)

    @staticmethod
    def at(centers: Floats, size: Point3) -> "Boxes":
        return Boxes(centers, np.broadcast_to(np.array(size) / 2, centers.shape))

    def __len__(self) -> int:
        return len(self.center)

    def __getitem__(self, rows: Indices | Bools) -> "Boxes":
        return Boxes(self.center[rows], self.half[rows])

    @property
    def xy(self) -> Floats:
        return self.center[:, :2]

    @property
    def bottom(self) -> Floats:
        return self.center[:, 2] - self.half[:, 2]

    @property
    def top(self) -> Floats:
        return self.center[:, 2] + self.half[:, 2]

    @property
    def area(self) -> Floats:
        return 4 * self.half[:, 0] * self.half[:, 1]

    def separation(self, other: "Boxes") -> Floats:
        """The space between the boxes along each axis; negative where they overlap."""
        return np.abs(self.center - other.center) - self.half - other.half

    def gap(self, other: "Boxes") -> Floats:
        """The distance between the footprints."""
        return np.asarray(np.linalg.norm(np.maximum(self.separation(other)[:, :2], 0), axis=1))

    def distance(self, other: "Boxes") -> Floats:
        """The distance between the boxes."""
        return np.asarray(np.sqrt((np.maximum(self.separation(other), 0) ** 2).sum(axis=1)))

    def hull(self) -> "Boxes":
        """The one box around them all."""
        low, high = (self.center - self.half).min(axis=0), (self.center + self.half).max(axis=0)
        return Boxes((high + low)[None] / 2, (high - low)[None] / 2)

    def over(self, other: "Boxes", margin: float = 0.0) -> Bools:
        """Whether each centre lies in the other's footprint."""
        return np.asarray((np.abs(self.xy - other.xy) <= other.half[:, :2] + margin).all(axis=1))


def bearing(origin: Point, target: Point) -> float:
    return math.atan2(target[1] - origin[1], target[0] - origin[0])


def wrapped(angle: float) -> float:
    return math.remainder(angle, math.tau)


def inside_outline(points: Floats, outline: Iterable[Point]) -> Bools:
    """The even-odd rule."""
    corners = list(outline)
    x, y = points[:, 0], points[:, 1]
    inside = np.zeros(len(points), dtype=bool)
    for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
        if y1 != y2:
            inside ^= ((y1 > y) != (y2 > y)) & (x < x1 + (y - y1) * (x2 - x1) / (y2 - y1))
    return inside
