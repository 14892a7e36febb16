"""What a map says about places: they seldom reach through a wall or a doorway."""

import math

import numpy as np
from scipy import ndimage

from grounding.world.geometry import Bools, Floats, Indices
from grounding.world.occupancy import OccupancyMap

CELL = 0.1
"""Metres. Chambers need no finer grid."""
DOOR_WIDTH = 1.2
"""Metres. A narrower opening parts two chambers."""
MIN_CORE = 0.2
"""Square metres of floor, half a door's width from everything, that make a chamber."""
MAX_PASSAGE = 4.0
"""Metres that a chamber extends into a narrow passage."""
FURNITURE_DEPTH = 1.0
"""Metres that a chamber extends over occupied cells, which may be its furniture."""
THINNEST_FURNITURE = 0.6
"""Metres. What is longer than this but thinner may be a wall."""
LONGEST_FURNITURE = 2.5
"""Metres."""
OPEN_REACH = 2.5
"""Metres from the tour up to which anything is named, without a map."""
WALLED_REACH = 5.0
"""The same within a chamber of a map."""


class Walls:
    """Without a map, all is one chamber."""

    def __init__(self, map: OccupancyMap | None) -> None:
        self.map = map and _coarse(map)
        self.reach = WALLED_REACH if map else OPEN_REACH
        self._chambers = _chambers(self.map) if self.map else np.empty(0)

    def chambers(self, points: Floats) -> Indices:
        """Zero outside every chamber."""
        if self.map is None:
            return np.zeros(len(points), dtype=np.intp)
        return self.map.sample(self._chambers, points).astype(np.intp)

    def apart(self, points: Floats) -> Floats:
        """With a third coordinate that puts each chamber out of the others' reach."""
        return np.column_stack([points, 1e3 * self.chambers(points)])

    def open_between(self, starts: Floats, ends: Floats) -> Bools:
        steps = ends - starts
        if self.map is None:
            return np.ones(steps.shape[:-1], dtype=bool)
        lengths = np.linalg.norm(steps, axis=-1)
        clear = np.ones(lengths.shape, dtype=bool)
        for travelled in np.arange(0, min(lengths.max(), self.reach), self.map.resolution):
            going = clear & (lengths > travelled)
            ahead = ends[going] - steps[going] * (travelled / lengths[going, None])
            clear[going] = self.map.sample(self.map.free, ahead)
        return clear


def _coarse(map: OccupancyMap) -> OccupancyMap:
    """A coarse cell is free only if all of it is, so a thin wall stays closed."""
    step = max(1, round(CELL / map.resolution))
    free = np.pad(map.free, [(0, -length % step) for length in map.free.shape])
    blocks = free.reshape(free.shape[0] // step, step, -1, step)
    return OccupancyMap(np.asarray(blocks.all(axis=(1, 3))), step * map.resolution, map.origin)


def _unfurnished(map: OccupancyMap) -> OccupancyMap:
    """Without what stands free of the walls and is too short or too thick to be one. The gap beside it is no door."""
    islands = ndimage.label(np.pad(~map.free, 1, constant_values=True), np.ones((3, 3)))[0]
    furniture = [False, False]  # Free floor, and all that touches the border.
    for rows, columns in ndimage.find_objects(islands)[1:]:
        width, length = sorted(map.resolution * (span.stop - span.start) for span in (rows, columns))
        furniture.append(length <= THINNEST_FURNITURE or THINNEST_FURNITURE <= width <= length <= LONGEST_FURNITURE)
    return OccupancyMap(map.free | np.array(furniture)[islands[1:-1, 1:-1]], map.resolution, map.origin)


def _chambers(map: OccupancyMap) -> np.ndarray:
    """Open floor, cut at the doorways, and grown back to the walls."""
    map = _unfurnished(map)
    labels = ndimage.label(map.clearance > DOOR_WIDTH / 2)[0]
    labels[np.bincount(labels.ravel())[labels] * map.resolution**2 < MIN_CORE] = 0
    if not labels.any():
        return np.ones(labels.shape, dtype=int)
    cross = ndimage.generate_binary_structure(2, 1)
    for _ in range(math.ceil(MAX_PASSAGE / map.resolution)):
        labels = np.where(map.free & (labels == 0), ndimage.grey_dilation(labels, footprint=cross), labels)
    distance, nearest = ndimage.distance_transform_edt(labels == 0, return_indices=True)
    return np.asarray(labels[tuple(nearest)] * (distance * map.resolution <= FURNITURE_DEPTH))
