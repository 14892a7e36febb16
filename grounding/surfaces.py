"""What could hold a thing in an area, the spots on, in or under each, and which of them are free."""

from collections.abc import Iterator

import numpy as np

from grounding.prepositions import RESTING, SIDES
from grounding.results import Area, Constraint
from grounding.scene import Scene
from grounding.stances import VISITING_DISTANCE
from grounding.world.entities import Place, Thing
from grounding.world.geometry import Bools, Box, Boxes, Floats, Point3
from lexicon.nouns import Trait

ELBOW_ROOM = 0.02
"""Metres kept between a thing that is set down and its neighbours, or the edge of its surface."""
SPOT_SPACING = 0.03
"""Metres between the spots that are tried on a surface."""
MAX_SPOTS_A_SIDE = 61
LEG_WIDTH = 0.08
"""Metres."""
MAX_SURFACES = 4
"""How many surfaces that nobody named are tried before the floor is."""
PARTS = frozenset({*SIDES, "corner_of", "middle_of", "end_of"})
"""These name a part of a surface or of a room."""


def supports(scene: Scene, area: Area, thing: Thing) -> Iterator[tuple[Thing | None, Floats, tuple[Constraint, ...]]]:
    """What could hold the thing, best first, each with the spots on it and the constraints that are still open."""
    size = thing.box.size
    for constraint in area.constraints:
        match constraint:
            case Constraint("under", (Thing() as named,), negated=False) if Trait.LEGS in named.kind.traits:
                yield None, _spots_under(named, size), tuple(it for it in area.constraints if it is not constraint)
                return
    for constraint in area.constraints:
        if constraint.preposition in RESTING and not constraint.negated:
            rest = tuple(other for other in area.constraints if other is not constraint)
            match constraint.landmarks:
                case (Thing() as named,) if Trait.PASSABLE not in named.kind.traits:
                    inside = named.container and (named.graspable or constraint.preposition != "on")
                    # One sits "in" a chair, but what is put on top of a teapot is not in it.
                    if inside or not (named.graspable and constraint.preposition == "in"):
                        yield named, _spots_in(named, size) if inside else _spots_on(named, size), rest
                    return
                case () | (Thing(),):
                    yield None, _spots_on_floor(scene, area, size), rest
                    return
    for constraint in area.constraints:
        match constraint.landmarks:
            case (Thing() as named,) if (
                constraint.preposition in PARTS and not named.graspable and not constraint.negated
            ):
                yield named, _spots_on(named, size), area.constraints
                return
            case (Place(),) if constraint.preposition in PARTS:
                yield None, _spots_on_floor(scene, area, size), area.constraints
                return
    for surface in _surfaces(scene, area, thing):
        yield surface, _spots_on(surface, size), area.constraints
    yield None, _spots_on_floor(scene, area, size), area.constraints


def _surfaces(scene: Scene, area: Area, thing: Thing) -> list[Thing]:
    """What the landmarks stand on; else what the thing does, and then the nearest tables that are about the area."""
    world = scene.world
    landmarks = [landmark for constraint in area.constraints for landmark in constraint.landmarks]
    shared = [world.base(landmark) for landmark in landmarks if isinstance(landmark, Thing) and world.support(landmark)]
    anchor = anchor_of(scene, area)
    if shared or anchor is None:
        return list(dict.fromkeys(shared))
    tables = [other for other in world.standing if Trait.SURFACE in other.kind.traits and other not in landmarks]
    rooms = [landmark for landmark in landmarks if isinstance(landmark, Place) and landmark.outline]
    centers = Boxes.of(table.box for table in tables).xy
    about = rooms[0].contains(centers) if rooms else anchor.gap(centers) <= VISITING_DISTANCE
    nearest = sorted(np.flatnonzero(about), key=lambda row: float(tables[row].box.gap(anchor.position)))
    return [tables[row] for row in nearest[:MAX_SURFACES]]


def anchor_of(scene: Scene, area: Area) -> Box | None:
    """The box that the area lies in or about."""
    for constraint in area.constraints:
        if constraint.preposition == "between" and constraint.landmarks and not constraint.negated:
            x, y = Boxes.of(map(scene.box_of, constraint.landmarks)).xy.mean(axis=0).tolist()
            return Box((x, y, 0.0), (0.0, 0.0, 0.0))
    close_first = sorted(area.constraints, key=lambda constraint: constraint.preposition == "far_from")
    entity = next((landmark for constraint in close_first for landmark in constraint.landmarks), scene.robot)
    return scene.box_of(entity) if entity else None


def _spots_on_floor(scene: Scene, area: Area, size: Point3) -> Floats:
    anchor = anchor_of(scene, area)
    if anchor is None:
        return np.empty((0, 3))
    floor = scene.floor()
    window, points = floor.map.window(anchor.position, np.array(anchor.size[:2]) / 2 + VISITING_DISTANCE / 2)
    return np.insert(points[floor.clearance[window] >= max(size[:2]) / 2 + ELBOW_ROOM], 2, size[2] / 2, axis=1)


def _spots_on(surface: Thing, size: Point3) -> Floats:
    """A thing that is wider than its surface goes in the middle, if it is at most twice as wide."""
    if min(np.array(surface.box.size[:2]) * 2 - size[:2]) < 0:
        return np.empty((0, 3))
    return _lattice(surface.box, size, surface.box.top + size[2] / 2)


def _spots_in(container: Thing, size: Point3) -> Floats:
    """At the bottom of a bowl; half way up a fridge."""
    if min(np.array(container.box.size[:2]) - size[:2]) <= 0:
        return np.empty((0, 3))
    spare = 0.0 if container.graspable else (container.box.size[2] - size[2]) / 2
    return _lattice(container.box, size, container.box.bottom + max(spare, 0.005) + size[2] / 2)


def _spots_under(furniture: Thing, size: Point3) -> Floats:
    """Clear of the legs, which are taken to stand along the rim."""
    box, height = furniture.box, furniture.box.bottom + size[2] / 2
    inner = Box(box.center, (box.size[0] - 2 * LEG_WIDTH, box.size[1] - 2 * LEG_WIDTH, box.size[2]))
    fits = furniture.shelters(Box((*box.position, height), size)) and min(np.subtract(inner.size[:2], size[:2])) > 0
    return _lattice(inner, size, height) if fits else np.empty((0, 3))


def _lattice(box: Box, size: Point3, height: float) -> Floats:
    room = np.maximum((np.array(box.size[:2]) - size[:2]) / 2 - ELBOW_ROOM, 0)
    counts = np.minimum(2 * (room // SPOT_SPACING) + 1, MAX_SPOTS_A_SIDE).astype(int)
    xs, ys = (c + np.linspace(-r, r, n) * (n > 1) for c, r, n in zip(box.position, room, counts, strict=True))
    return np.stack(np.meshgrid(xs, ys, [height]), axis=-1).reshape(-1, 3)


def is_free(scene: Scene, spots: Boxes, thing: Thing, support: Thing | None, area: Area) -> Bools:
    """What holds the thing is not in its way, and nor is furniture that it is to go under."""
    free = np.ones(len(spots), dtype=bool)
    if not len(spots):
        return free
    world, low, high = scene.world, spots.center.min(axis=0), spots.center.max(axis=0)
    extent = Boxes(((low + high) / 2)[None], (high - low)[None] / 2 + spots.half[:1] + (ELBOW_ROOM, ELBOW_ROOM, -1e-3))
    apart = {other.id for other in (support, *world.pile_under(support))} if support else set()
    over = (it for constraint in area.constraints if constraint.preposition == "under" for it in constraint.landmarks)
    apart |= {it.id for it in over if isinstance(it, Thing) and Trait.LEGS in it.kind.traits}
    for row in np.flatnonzero((world.standing_boxes.separation(extent) < 0).all(axis=1)):
        if world.standing[row].id not in {thing.id, *apart}:
            free &= (spots.separation(world.standing_boxes[np.array([row])])[:, :2] >= ELBOW_ROOM).any(axis=1)
    return free
