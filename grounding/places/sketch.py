"""A room's first outline, from one teaching: what is in sight from there, up to halfway to the next room."""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from grounding.places.breadth import Breadth, breadth_of
from grounding.places.editing import in_fixed_room, shown_places
from grounding.world.entities import Place
from grounding.world.geometry import Floats, Point
from grounding.world.model import World
from lexicon.names import name_key

OPEN_RADIUS = 4.0
"""Metres that a room extends where no map shows its walls."""
WALLED_RADIUS = 6.0
WHOLE_RADIUS = 30.0
MARGIN = 0.3
"""Metres that an outline keeps around the points that it must hold."""
RAYS = 48
NARROW_RAYS = 7
"""The window of a median over the rays, which takes out the glimpse through a door and the shadow of a chair."""

_ANGLES = np.linspace(0, 2 * np.pi, RAYS, endpoint=False)
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def sketched(world: World, room: Place) -> World:
    """With the room, and with its neighbours cut back to make way for it."""
    if breadth_of(room.name) is Breadth.WHOLE:
        return world.updated([replace(room, outline=_outline(room.anchor + WHOLE_RADIUS * _DIRECTIONS))])
    if in_fixed_room(world, room):
        return world.updated([room])
    corners = room.anchor + _DIRECTIONS * _lengths(world, room)[:, None]
    view, cut = replace(room, outline=_outline(corners)), []
    holders = {name_key(place.inside) for place in world.places if place.inside and place.outline}
    for other in shown_places(world):
        is_peer = other.outline and other.id != room.id and breadth_of(other.name) is not Breadth.WHOLE
        nested = name_key(other.name) in (*holders, name_key(room.inside or "")) or other.inside == room.name
        if is_peer and not nested and MARGIN < other.distance(room.anchor) < 2 * WALLED_RADIUS:
            theirs = min((visit.position for visit in other.visits), key=room.distance)
            if world.map is None or view.contains(np.array([theirs]))[0]:
                corners = _nearer(corners, room.anchor, theirs)
                cut.append(replace(other, outline=_outline(_nearer(np.array(other.outline), theirs, room.anchor))))
    return world.updated([replace(room, outline=_outline(corners), extent=()), *cut])


def stretched(room: Place, point: Point) -> Place:
    """So that its outline holds a point that is said to be in it: the nearest corner is pulled out around the point."""
    if not (room.outline and room.visits) or room.contains(np.array([point]))[0]:
        return room
    corners = np.array(room.outline)
    nearest = int(np.linalg.norm(corners - point, axis=1).argmin())
    # Out and back along one line, which encloses nothing, with a loop around the point.
    loop = point + MARGIN * _DIRECTIONS[:: RAYS // 8]
    return replace(room, outline=_outline(np.vstack([corners[: nearest + 1], loop, loop[:1], corners[nearest:]])))


def _lengths(world: World, room: Place) -> Floats:
    if world.map is None:
        return np.full(RAYS, OPEN_RADIUS)
    steps = np.arange(MARGIN, WALLED_RADIUS, world.map.resolution / 2)
    free = world.map.sample(world.map.free, room.anchor + _DIRECTIONS[:, None] * steps[:, None])
    lengths = np.where(free.all(axis=1), WALLED_RADIUS, steps[free.argmin(axis=1)])
    return np.asarray(ndimage.median_filter(lengths, NARROW_RAYS, mode="wrap"))


def _nearer(corners: Floats, own: Point, other: Point) -> Floats:
    """The part of a polygon that is nearer to `own`, by Sutherland and Hodgman's clipping."""
    beyond = (corners - np.add(own, other) / 2) @ np.subtract(other, own)
    kept = []
    for index, (corner, past) in enumerate(zip(corners, beyond, strict=True)):
        if (past > 0) != (beyond[index - 1] > 0):
            kept.append(corner + (corners[index - 1] - corner) * past / (past - beyond[index - 1]))
        if past <= 0:
            kept.append(corner)
    return np.array(kept).reshape(-1, 2)


def _outline(corners: Floats) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in corners.round(2).tolist())
