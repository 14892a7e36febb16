"""An occupancy map, reduced to what matters here: the cells that are known to be free."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from grounding.world.geometry import Bools, Floats, Indices, Pose

MAX_CLEARANCE = 3.0
"""Metres: more than the widest robot needs."""
BAND = 512
"""Rows whose distances are worked out at a time, since that takes over 30 bytes a cell."""


@dataclass(frozen=True, eq=False)
class OccupancyMap:
    """`free[row, column]` grows along the origin's y and x axes. The origin is the outer corner of cell 0, 0."""

    free: Bools
    resolution: float
    origin: Pose

    @cached_property
    def _axes(self) -> Floats:
        """The directions in which the row and the column grow."""
        cos, sin = self.origin.heading
        return np.array([[-sin, cos], [cos, sin]])

    def cells(self, points: ArrayLike) -> Indices:
        """The row and column of each point. They may lie off the map."""
        offsets = np.asarray(points, dtype=float) - self.origin.position
        return np.asarray(np.floor(offsets @ self._axes.T / self.resolution), dtype=np.intp)

    def points(self, cells: ArrayLike) -> Floats:
        """The centre of each cell."""
        return np.asarray((np.asarray(cells) + 0.5) * self.resolution @ self._axes + self.origin.position)

    def sample(self, layer: np.ndarray, points: ArrayLike) -> np.ndarray:
        """A layer of this map's shape at each point; zero off the map."""
        cells = self.cells(points)
        on_map = np.clip(cells, 0, np.array(layer.shape) - 1)
        return np.asarray(layer[on_map[..., 0], on_map[..., 1]] * (cells == on_map).all(axis=-1))

    def window(self, center: ArrayLike, half: ArrayLike) -> tuple[tuple[slice, slice], Floats]:
        """The cells that cover a rectangle, and the centre of each."""
        corners = self.cells(np.asarray(center) + np.asarray(half) * np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]))
        low, high = np.clip([corners.min(axis=0), corners.max(axis=0) + 1], 0, self.free.shape)
        window = slice(low[0], high[0]), slice(low[1], high[1])
        return window, self.points(np.moveaxis(np.mgrid[window], 0, -1))

    @cached_property
    def clearance(self) -> Floats:
        """From each cell's centre to the nearest corner of a cell that is not free, or to the map's edge, at least."""
        free, halo = np.pad(self.free, 1), math.ceil(MAX_CLEARANCE / self.resolution) + 1
        cells = np.empty(free.shape, dtype=np.float32)
        for top in range(0, len(free), BAND):
            above = min(top, halo)
            distances = ndimage.distance_transform_edt(free[top - above : top + BAND + halo])
            cells[top : top + BAND] = distances[above : above + BAND]
        return np.asarray(np.clip((cells[1:-1, 1:-1] - math.sqrt(0.5)) * self.resolution, 0, MAX_CLEARANCE))

    def cropped(self) -> "OccupancyMap":
        """Without the unknown margin, which is most of a map made by SLAM."""
        rows, columns = np.flatnonzero(self.free.any(axis=1)), np.flatnonzero(self.free.any(axis=0))
        x, y = self.points([rows[0] - 0.5, columns[0] - 0.5]).tolist()
        free = self.free[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].copy()
        return OccupancyMap(free, self.resolution, Pose((x, y), self.origin.yaw))
