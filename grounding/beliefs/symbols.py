"""The qualitative spatial contexts of Lim et al. 2011, section 3.2."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from enum import IntEnum

from grounding.world.geometry import Point, bearing, wrapped

FROM_ROBOT = (1.2, 2.5)
BETWEEN_OBJECTS = (0.5, 1.5)
"""Metres at which nearby and near end."""


class Distance(IntEnum):
    NEARBY = 0
    NEAR = 1
    FAR = 2


class Bearing(IntEnum):
    """Eighths of a turn to the left."""

    FRONT = 0
    LEFT_FRONT = 1
    LEFT = 2
    LEFT_REAR = 3
    REAR = 4
    RIGHT_REAR = 5
    RIGHT = 6
    RIGHT_FRONT = 7


@dataclass(frozen=True)
class Context:
    """Of an object from the robot (r-o), or of a node from a node (n-n)."""

    distance: Distance
    bearing: Bearing

    @staticmethod
    def of(origin: Point, yaw: float, target: Point) -> "Context":
        eighths = round((bearing(origin, target) - yaw) / (math.tau / 8))
        return Context(Distance(bisect_left(FROM_ROBOT, math.dist(origin, target))), Bearing(eighths % 8))

    def turned(self, facing: Bearing) -> "Context":
        """As it is once the viewer has turned to face that way."""
        return replace(self, bearing=Bearing((self.bearing - facing) % 8))


@dataclass(frozen=True)
class Between:
    """Of one object from another (o-o): from left far to right far."""

    left: bool
    distance: Distance

    @staticmethod
    def of(viewer: Point, reference: Point, other: Point) -> "Between":
        left = wrapped(bearing(viewer, other) - bearing(viewer, reference)) > 0
        return Between(left, Distance(bisect_left(BETWEEN_OBJECTS, math.dist(reference, other))))
