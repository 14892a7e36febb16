"""From place concepts to what the dialogue uses: each place's border, its wider place, and where to go in it."""

import math
from collections.abc import Sequence

import contourpy
import numpy as np
from scipy import ndimage

from grounding.places.concepts import UNNAMED, Concepts, Namer
from grounding.places.editing import Region
from grounding.places.walls import CELL, WALLED_REACH, Walls
from grounding.world.entities import Place
from grounding.world.geometry import Floats, Point, inside_outline

MAX_CELLS_ACROSS = 160
"""A larger place is drawn on coarser cells."""
MIN_HELD = 0.5
"""The share of a place's records that a wider place must hold."""


def regions_of(concepts: Concepts, places: Sequence[Place], walls: Walls) -> dict[str, Region]:
    """`places` are those that the concepts were learned for. One that has won no record gets no region."""
    namer, regions = Namer(concepts, walls), {}
    for index, place in enumerate(places):
        positions = concepts.positions_of(place.id)
        if len(positions):
            # Only where it was named is the robot sure to be in a place, so the goal is the most central such visit.
            center = positions.mean(axis=0)
            goal = min(reversed(place.visits), key=lambda visit: math.dist(visit.position, center))
            wider = _wider(concepts, index)
            regions[place.id] = Region(
                anchor=place.anchor,
                border=_border(namer, index, positions, goal.position),
                spot=bool(concepts.spots[index]),
                goal=goal,
                inside=None if wider is None else places[wider].name,
            )
    return regions


def _wider(concepts: Concepts, place: int) -> int | None:
    rows, levels = np.nonzero(concepts.record_labels == place)
    for above in concepts.record_labels[rows, : levels[0]].T[::-1]:
        labels, counts = np.unique(above[above != UNNAMED], return_counts=True)
        if counts.max(initial=0) > MIN_HELD * len(rows) and not concepts.spots[labels[counts.argmax()]]:
            return int(labels[counts.argmax()])
    return None


def _border(namer: Namer, place: int, positions: Floats, goal: Point) -> tuple[Point, ...]:
    """The outer border of the patch that holds the goal; none if the place is too small to draw."""
    low, high = positions.min(axis=0) - WALLED_REACH, positions.max(axis=0) + WALLED_REACH
    cell = max(CELL, float((high - low).max()) / MAX_CELLS_ACROSS)
    x, y = (np.arange(start - 2 * cell, end + 2 * cell, cell) for start, end in zip(low, high, strict=True))
    points = np.stack(np.meshgrid(x, y), axis=-1)
    inside = (namer.label(points.reshape(-1, 2)) == place).any(axis=1).reshape(points.shape[:2])
    inside[np.ix_(np.abs(y - goal[1]) <= 2 * cell, np.abs(x - goal[0]) <= 2 * cell)] = True
    smooth = ndimage.gaussian_filter(inside.astype(float), 1.0)
    lines = (np.asarray(line) for line in contourpy.contour_generator(x, y, smooth).lines(0.5))
    borders = [tuple((a, b) for a, b in _simplified(line, cell / 2)[:-1].round(2).tolist()) for line in lines]
    holding = (border for border in borders if len(border) > 2 and inside_outline(np.array([goal]), border)[0])
    return max(holding, key=lambda border: Place(name="", outline=border).area, default=())


def _simplified(line: Floats, tolerance: float) -> Floats:
    """By Douglas and Peucker's method."""
    chord, offsets = line[-1] - line[0], line - line[0]
    shares = np.clip(offsets @ chord / max(chord @ chord, 1e-12), 0, 1)
    distances = np.linalg.norm(offsets - shares[:, None] * chord, axis=1)
    farthest = int(distances.argmax())
    if distances[farthest] <= tolerance:
        return line[[0, -1]]
    return np.vstack([_simplified(line[: farthest + 1], tolerance)[:-1], _simplified(line[farthest:], tolerance)])
