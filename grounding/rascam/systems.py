"""The coordinate systems, and where a point lies in each.

Points and directions are complex numbers, so a rotation is a product. An offset along 1 lies the way of the system's
axis, and one along i lies a quarter turn anticlockwise from it.

The paper measures from a landmark's centre, so what it learns at a stool is wrong at a bed. Here each footprint is
first drawn into one standard disc: a distance counts from its edge, and its corners lie at 45 degrees, nearly.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grounding.world.geometry import Floats, Indices, Point

Complexes = NDArray[np.complexfloating[Any, Any]]

LANDMARK_RANGE = 3.5
"""Metres from its edge beyond which a thing is no landmark for where the robot is."""
DISC_RADIUS = 0.3
"""Metres: the standard disc, which is about a chair."""
BERTH = 0.5
"""Metres added around a footprint before its angles are evened out, so that a thin screen still has two ends."""
MIN_LENGTH = 0.01
"""Metres. Flat boxes, and points at a landmark's very centre, count as this much."""


class Frame(IntEnum):
    ABSOLUTE = 0
    """The map itself, with no landmark: "the kitchen"."""
    INTRINSIC = 1
    """About a landmark, along its own front."""
    EGOCENTRIC = 2
    """About a landmark, along the direction from it to the speaker."""
    COMPASS = 3
    """About a landmark, along the map's x axis: "north of"."""


RELATIVE = (Frame.INTRINSIC, Frame.EGOCENTRIC, Frame.COMPASS)


@dataclass(frozen=True)
class Landmark:
    """`size` is along the map's axes. `kinds` is the recogniser's distribution over categories."""

    position: Point
    size: Point = (0.0, 0.0)
    front: Point | None = None
    kinds: tuple[tuple[str, float], ...] = (("", 1.0),)

    def reaches(self, point: Point) -> bool:
        gaps = (max(abs(a - b) - size / 2, 0) for a, b, size in zip(point, self.position, self.size, strict=True))
        return math.hypot(*gaps) <= LANDMARK_RANGE


@dataclass(frozen=True)
class Footprints:
    """Landmarks, one a row. `axes` has a column for each `Frame`, which is zero where that one has no axis."""

    center: Complexes
    half: Complexes
    axes: Complexes

    @staticmethod
    def of(landmarks: Sequence[Landmark], speaker: Point | None) -> "Footprints":
        """What has no front of its own faces the speaker."""
        rows = np.array([(*mark.position, *mark.size, *(mark.front or (0, 0))) for mark in landmarks], dtype=float)
        center, size, front = rows.reshape(-1, 6).view(complex).T
        half = size / 2
        towards = np.zeros_like(center) if speaker is None else complex(*speaker) - center
        axes = np.stack([np.zeros_like(center), np.where(front, front, towards), towards, np.ones_like(center)], -1)
        return Footprints(center, np.maximum(half.real, MIN_LENGTH) + 1j * np.maximum(half.imag, MIN_LENGTH), axes)

    def __getitem__(self, rows: Indices) -> "Footprints":
        return Footprints(self.center[rows], self.half[rows], self.axes[rows])

    def offsets(self, points: Complexes | complex, scale: Floats | float = 1.0) -> tuple[Complexes, Floats]:
        """Each row's point in each system, or zero, and the log Jacobian that turns a density there into the map's.

        Distances from the edge are measured in units of `scale` metres.
        """
        away = points - self.center
        away = np.where(np.abs(away) < MIN_LENGTH, MIN_LENGTH, away)
        length = np.abs(away)
        edge = self._edge(away / length)
        outside = length > edge
        radius = np.where(outside, DISC_RADIUS + (length - edge) / scale, DISC_RADIUS * length / edge)
        evened = self._evened(away / length)
        turning = 1 / ((self.half.real + BERTH) * (self.half.imag + BERTH) * np.abs(evened) ** 2)
        jacobian = radius / length * turning * np.where(outside, 1 / scale, DISC_RADIUS / edge)
        return (radius * np.sign(evened))[:, None] * np.sign(self._evened(self.axes.T)).T.conj(), np.log(jacobian)

    def points(self, offset: complex, frame: Frame) -> Complexes:
        """Where an offset that is outside the disc lies on the map, for each row that has this system's axis."""
        evened = offset * self._evened(self.axes[:, frame])
        direction = np.sign(evened.real * (self.half.real + BERTH) + 1j * evened.imag * (self.half.imag + BERTH))
        return np.asarray(self.center + direction * (self._edge(direction) + abs(offset) - DISC_RADIUS))

    def _edge(self, direction: Complexes) -> Floats:
        """From the centre to the edge, in a unit direction."""
        return np.asarray(1 / np.maximum(abs(direction.real) / self.half.real, abs(direction.imag) / self.half.imag))

    def _evened(self, direction: Complexes) -> Complexes:
        return np.asarray(direction.real / (self.half.real + BERTH) + 1j * direction.imag / (self.half.imag + BERTH))
