"""The room around a point, and from which sides a thing in it can be looked at."""

from functools import cached_property

import numpy as np

from grounding.viewpoint.sight import DIRECTIONS
from grounding.world.geometry import Boxes, Floats
from grounding.world.model import World
from lexicon.nouns import Trait

STANDING_ROOM = 1.8
"""Metres of floor before a thing from which it is looked at in comfort."""
BACKDROP = 0.7
"""Metres within which a wall behind a thing makes that its back."""
THICKEST_WALL = 0.6
"""Metres. A thicker box is around a wall that runs askew, and says little about where it is."""
SLANTED = 0.25
"""The weight of a view across the room's axes, against one along them."""


class Rooms:
    def __init__(self, world: World) -> None:
        self._world = world

    def around(self, points: Floats) -> Boxes:
        """A flat box for each point: the narrowest outline that holds it, or else the floor, or else all there is."""
        center, half = (np.repeat(part, len(points), axis=0) for part in (self._all.center, self._all.half))
        outlined = [place for place in self._world.places if place.outline]
        for place in sorted(outlined, key=lambda place: -place.box.size[0] * place.box.size[1]):
            inside = place.contains(points)
            center[inside], half[inside] = place.box.center, np.divide(place.box.size, 2)
        return Boxes(center * (1, 1, 0), half * (1, 1, 0))

    def openness(self, boxes: Boxes) -> Floats:
        """For each box and direction, how natural it is to look at it that way: from the open floor, towards a wall."""
        extents = boxes.half[:, :2] @ np.abs(DIRECTIONS.T)
        behind = np.maximum(self._to_wall(boxes.xy) - extents, 0)
        before = np.roll(behind, len(DIRECTIONS) // 2, axis=1)
        room = np.clip(before / STANDING_ROOM, 0.1, 1.3) ** 2
        return np.asarray(room * (1 + 2 / (1 + (behind / BACKDROP) ** 2)) * np.resize([1, SLANTED], len(DIRECTIONS)))

    @property
    def scanned(self) -> bool:
        """Whether the world has walls among its things, as a scan has."""
        return len(self._walls) > 0

    @cached_property
    def floor_height(self) -> float:
        floors = (thing.box.center[2] for thing in self._world.things if Trait.FLOOR in thing.kind.traits)
        return min(floors, default=0.0)

    @cached_property
    def _all(self) -> Boxes:
        things = self._world.things
        floors = [thing.box for thing in things if Trait.FLOOR in thing.kind.traits]
        boxes = floors or [thing.box for thing in things]
        return Boxes.of(boxes).hull() if boxes else Boxes(np.zeros((1, 3)), np.zeros((1, 3)))

    @cached_property
    def _walls(self) -> Boxes:
        walls = Boxes.of(thing.box for thing in self._world.things if Trait.WALL in thing.kind.traits)
        return walls[2 * walls.half[:, :2].min(axis=1) < THICKEST_WALL]

    def _to_wall(self, points: Floats) -> Floats:
        """Metres from each point along each direction. The wall that a window is in does not count."""
        inverse = 1 / np.where(DIRECTIONS == 0, 1e-9, DIRECTIONS)
        room, walls = self.around(points), self._walls
        leaving = ((room.xy - points)[:, None] * inverse + room.half[:, None, :2] * np.abs(inverse)).min(axis=2)
        middle = (walls.xy - points[:, None])[:, :, None] * inverse
        span = walls.half[:, None, :2] * np.abs(inverse)
        entry, exit = (middle - span).max(axis=3), (middle + span).min(axis=3)
        hit = np.where((entry > 0) & (entry < exit), entry, np.inf).min(axis=1, initial=np.inf)
        return np.asarray(np.clip(np.minimum(leaving, hit), 0, None))
