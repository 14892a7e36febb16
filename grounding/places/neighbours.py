"""Neighbours tend to share their places. This takes over from the paper's k-means borders, which parted them."""

import numpy as np
from scipy.spatial import KDTree

from grounding.places.walls import Walls
from grounding.world.geometry import Floats, Indices

NEAREST = 10
"""The records around a position whose paths it may share."""
COHESION = 0.2
"""The log odds that a path gains for each node that it shares with one of them."""
NEAREST_NAMED = 3
NAMED_COHESION = 5.0
"""The same for a record with a name, at no distance and at the name's level. Its place is certain."""
NAMED_RANGE = 0.5
"""Metres over which that gain falls by a factor of e."""


class Neighbours:
    """`named[record, level]` tells whether a record's node of that level is fixed by a name."""

    def __init__(self, positions: Floats, named: np.ndarray, walls: Walls) -> None:
        self._positions, self._named, self._walls = positions, named, walls
        self._named_rows = np.append(np.flatnonzero(named.any(axis=1)), 0)
        points = walls.apart(positions)
        self._all, self._with_names = KDTree(points), KDTree(points[self._named_rows[:-1]])
        self._reach = walls.reach

    def nearest(self, points: Floats, count: int = 1) -> tuple[Floats, Indices]:
        """The distances to each point's nearest records, and their rows. Out of reach, a distance is infinite."""
        distances, rows = self._all.query(
            self._walls.apart(points), range(1, count + 1), distance_upper_bound=self._reach
        )
        return distances, np.where(np.isfinite(distances), rows, 0)

    def around(self, points: Floats) -> tuple[Indices, Floats]:
        """For each point, the rows of its neighbours, and what each adds at each level. A missing one adds nothing."""
        near, rows = self.nearest(points, NEAREST)
        far, named = self._with_names.query(self._walls.apart(points), NEAREST_NAMED, distance_upper_bound=self._reach)
        rows = np.hstack([rows, self._named_rows[named]])
        gains = np.hstack([COHESION * np.isfinite(near), NAMED_COHESION * np.exp(-far / NAMED_RANGE)])
        # The nearest always counts, since a point on furniture sees nothing.
        gains[:, 1:] *= self._walls.open_between(points[:, None], self._positions[rows[:, 1:]])
        levels = np.where(np.arange(rows.shape[1])[:, None] < NEAREST, True, self._named[rows])
        return rows, gains[..., None] * levels
