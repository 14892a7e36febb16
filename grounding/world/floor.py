"""Where a round robot fits, where it can get to, and what it can reach without going through a wall."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from grounding.world.geometry import Bools, Box, Boxes, Floats, Point, Pose
from grounding.world.model import World
from grounding.world.occupancy import OccupancyMap

ROBOT_HEIGHT = 1.2
"""Metres. The robot passes under whatever hangs higher."""
CLIMBABLE = 0.02
"""Metres. Flatter things are driven over."""
COMFORT = 0.15
"""Metres beyond the robot's radius that a goal keeps from obstacles where it can. Clearance is exact up to there."""
ESCAPE = 0.4
"""Metres that the robot may drive to get clear, when it stands closer to an obstacle than its radius."""
OPEN_MARGIN = 4.0
"""Metres of open floor around everything, in a world with no map."""
OPEN_RESOLUTION = 0.05
STRAY = 1000.0
"""Metres from the rest of a world beyond which a thing is a bad detection, and must not coarsen the open floor."""
MAX_OPEN_CELLS = 4_000_000
"""An open floor that would have more cells gets coarser ones."""


class Floor:
    def __init__(self, map: OccupancyMap, obstacles: tuple[Box, ...], radius: float) -> None:
        self.map = map
        self.radius = radius
        self.clearance = map.clearance.copy()
        self._clear = map.free.copy()
        for box in obstacles:
            window, points = map.window(box.position, np.array(box.size[:2]) / 2 + radius + COMFORT)
            gap = box.gap(points)
            np.minimum(self.clearance[window], gap, out=self.clearance[window])
            # A map shows furniture as occupied too, but an arm can reach over furniture.
            self._clear[window] |= gap == 0
        self.fits: Bools = self.clearance >= radius

    @cached_property
    def regions(self) -> np.ndarray:
        """Cells with the same number above zero are connected."""
        return np.asarray(ndimage.label(self.fits)[0])

    def foothold(self, position: Point) -> Floats | None:
        """The nearest point at which the robot fits, seen from where it is."""
        window, points = self.map.window(position, ESCAPE)
        points = points[self.fits[window]]
        distance = np.linalg.norm(points - position, axis=1)
        return self.first_in_sight(points[np.argsort(distance)[: np.sum(distance <= ESCAPE)]], position)

    def region_of(self, position: Point) -> int:
        """The region that a robot at this position drives in; zero if it is stuck."""
        if region := int(self.map.sample(self.regions, position)):
            return region
        foothold = self.foothold(position)
        return 0 if foothold is None else int(self.map.sample(self.regions, foothold))

    def reachable(self, start: Point, center: ArrayLike, half: ArrayLike) -> tuple[Floats, Floats]:
        """The centres of the cells about a rectangle that the robot can drive to, and the clearance of each."""
        window, points = self.map.window(center, half)
        chosen = self.regions[window] == (self.region_of(start) or -1)
        return points[chosen], self.clearance[window][chosen]

    def can_drive(self, start: Point, goal: Point) -> bool:
        return int(self.map.sample(self.regions, goal)) == (self.region_of(start) or -1)

    def in_sight(self, points: Floats, target: Point) -> Bools:
        """Whether no wall lies between each point and the target.

        Occupied cells that the target itself stands in are furniture that only the map knows of.
        """
        length = np.linalg.norm(points - target, axis=1).max(initial=0)
        shares = np.linspace(0, 1, 2 + int(2 * length / self.map.resolution))[:, None, None]
        clear = self.map.sample(self._clear, target + shares * (points - target))
        return np.asarray((clear == np.logical_or.accumulate(clear, axis=0)).all(axis=0))

    def first_in_sight(self, points: Floats, target: Point) -> Floats | None:
        start, batch = 0, 8
        while start < len(points):
            seen = self.in_sight(points[start : start + batch], target)
            if seen.any():
                return np.asarray(points[start + seen.argmax()])
            start, batch = start + batch, min(4 * batch, 2048)
        return None


def floor_of(world: World, radius: float, bystanders: Iterable[Box], covering: Iterable[Point]) -> Floor:
    """The floor of a world. Without a map it is open, and stretches past the world and the `covering` points."""
    obstacles, corners = _clutter(_SameEntities(world))
    return _floor(world.map or _open_map(np.array([*corners, *covering])), (*obstacles, *bystanders), radius)


_floor = lru_cache(maxsize=4)(Floor)


class _SameEntities:
    """A cache's key for a world, which holds while only its models change."""

    def __init__(self, world: World) -> None:
        self.world = world

    def __hash__(self) -> int:
        return id(self.world.entities)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameEntities) and other.world.entities is self.world.entities


@lru_cache(maxsize=4)
def _clutter(key: _SameEntities) -> tuple[tuple[Box, ...], list[Floats]]:
    """The obstacles, and two opposite corners of all that the world holds, if it holds anything."""
    world, boxes = key.world, key.world.standing_boxes
    # What a gripper can lift is either on the floor or within the footprint of its furniture.
    stays = np.array([not thing.graspable for thing in world.standing], dtype=bool) | (boxes.bottom < 0.1)
    in_the_way = np.flatnonzero(stays & (boxes.bottom < ROBOT_HEIGHT) & (boxes.top > CLIMBABLE))
    obstacles = (*(world.standing[row].box for row in in_the_way), *(person.box for person in world.people))
    wide = Boxes.of([*obstacles, *(place.box for place in world.places)])
    points = np.concatenate([wide.xy - wide.half[:, :2], wide.xy + wide.half[:, :2], boxes.xy])
    if not len(points):
        return obstacles, []
    middle = points[np.abs(points - np.median(points, axis=0)).sum(axis=1).argmin()]
    points = points[np.linalg.norm(points - middle, axis=1) <= STRAY]
    return obstacles, [points.min(axis=0), points.max(axis=0)]


def _open_map(points: Floats) -> OccupancyMap:
    # Bounds on a coarse lattice stay the same while things move, so the floor is seldom made again.
    low, high = np.floor(points.min(axis=0) / OPEN_MARGIN) - 1, np.ceil(points.max(axis=0) / OPEN_MARGIN) + 1
    return _open_rectangle(*(OPEN_MARGIN * low).tolist(), *(OPEN_MARGIN * high).tolist())


@lru_cache(maxsize=4)
def _open_rectangle(west: float, south: float, east: float, north: float) -> OccupancyMap:
    resolution = max(OPEN_RESOLUTION, math.sqrt((east - west) * (north - south) / MAX_OPEN_CELLS))
    shape = math.ceil((north - south) / resolution), math.ceil((east - west) / resolution)
    return OccupancyMap(np.ones(shape, dtype=bool), resolution, Pose((west, south)))
