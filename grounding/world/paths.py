"""The shortest way across a floor."""

import math

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from grounding.world.floor import Floor
from grounding.world.geometry import Bools, Floats, Indices, Point

FIRST_DETOUR = 2.0
"""Metres around start and goal in which a way is sought first. The margin grows until there is one."""


def shortest_path(floor: Floor, start: Point, goal: Point) -> list[Point] | None:
    """The corners of a way from start to goal on which the robot always fits, or None if there is none."""
    foothold = floor.foothold(start)
    if foothold is None or not floor.can_drive(start, goal):
        return None
    ends = floor.map.cells(np.array([foothold, goal]))
    margin = math.ceil(FIRST_DETOUR / floor.map.resolution)
    while True:
        low, high = np.maximum(ends.min(axis=0) - margin, 0), ends.max(axis=0) + margin
        cells = _cell_path(floor.fits[low[0] : high[0], low[1] : high[1]], ends - low)
        if cells is not None:
            corners = _pulled_tight(floor, floor.map.points(cells + low))
            return [start, *((x, y) for x, y in corners.tolist()), goal]
        margin *= 4


def _cell_path(fits: Bools, ends: Indices) -> Indices | None:
    cells = np.argwhere(fits)
    number = np.full(np.add(fits.shape, 2), -1)
    number[1:-1, 1:-1][fits] = np.arange(len(cells))
    rows, columns = cells.T + 1
    edges = []
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        other = number[rows + down, columns + across]
        linked = np.flatnonzero(
            (other >= 0) & (number[rows + down, columns] >= 0) & (number[rows, columns + across] >= 0)
        )
        edges.append((np.full(len(linked), math.hypot(down, across)), linked, other[linked]))
    lengths, sources, targets = map(np.concatenate, zip(*edges, strict=True))
    first, last = number[ends[:, 0] + 1, ends[:, 1] + 1]
    graph = coo_array((lengths, (sources, targets)), shape=(len(cells), len(cells)))
    distance, toward_goal = dijkstra(graph, directed=False, indices=last, return_predecessors=True)
    if np.isinf(distance[first]):
        return None
    path = [first]
    while path[-1] != last:
        path.append(toward_goal[path[-1]])
    return np.asarray(cells[path])


def _pulled_tight(floor: Floor, points: Floats) -> Floats:
    kept = [0]
    for index in range(2, len(points)):
        line = np.linspace(points[kept[-1]], points[index], 3 * (index - kept[-1]))
        if not floor.map.sample(floor.fits, line).all():
            kept.append(index - 1)
    return points[[*kept, len(points) - 1]]
