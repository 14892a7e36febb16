"""The spots at which a thing can rest on or in another, and which of them are free."""

import numpy as np

from grounding.scene import Scene
from grounding.world.entities import Thing
from grounding.world.geometry import Bools, Box, Boxes, Floats, Point3

ELBOW_ROOM = 0.02
"""Metres kept between a thing that is set down and its neighbours, or the edge of its surface."""
SPOT_SPACING = 0.03
"""Metres between the spots that are tried on a surface."""
MAX_SPOTS_A_SIDE = 61


def spots_on(surface: Thing, size: Point3) -> Floats:
    """A thing that is wider than its surface goes in the middle, if it is at most twice as wide."""
    if min(np.array(surface.box.size[:2]) * 2 - size[:2]) < 0:
        return np.empty((0, 3))
    return _lattice(surface.box, size, surface.box.top + size[2] / 2)


def spots_in(container: Thing, size: Point3) -> Floats:
    """At the bottom of a bowl; half way up a fridge."""
    if min(np.array(container.box.size[:2]) - size[:2]) <= 0:
        return np.empty((0, 3))
    spare = 0.0 if container.graspable else (container.box.size[2] - size[2]) / 2
    return _lattice(container.box, size, container.box.bottom + max(spare, 0.005) + size[2] / 2)


def _lattice(box: Box, size: Point3, height: float) -> Floats:
    room = np.maximum((np.array(box.size[:2]) - size[:2]) / 2 - ELBOW_ROOM, 0)
    counts = np.minimum(2 * (room // SPOT_SPACING) + 1, MAX_SPOTS_A_SIDE).astype(int)
    xs, ys = (c + np.linspace(-r, r, n) * (n > 1) for c, r, n in zip(box.position, room, counts, strict=True))
    return np.stack(np.meshgrid(xs, ys, [height]), axis=-1).reshape(-1, 3)


def is_free(scene: Scene, spots: Boxes, thing: Thing, support: Thing | None) -> Bools:
    free = np.ones(len(spots), dtype=bool)
    if not len(spots):
        return free
    world, low, high = scene.world, spots.center.min(axis=0), spots.center.max(axis=0)
    extent = Boxes(((low + high) / 2)[None], (high - low)[None] / 2 + spots.half[:1] + (ELBOW_ROOM, ELBOW_ROOM, -1e-3))
    beneath = {other.id for other in (support, *world.pile_under(support))} if support else set()
    for row in np.flatnonzero((world.standing_boxes.separation(extent) < 0).all(axis=1)):
        if world.standing[row].id not in {thing.id, *beneath}:
            free &= (spots.separation(world.standing_boxes[np.array([row])])[:, :2] >= ELBOW_ROOM).any(axis=1)
    return free
