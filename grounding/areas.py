"""From an area to one point in it: to set a thing down, to point at, or to stand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from grounding.composition.relations import paired
from grounding.fit import HOLDS
from grounding.prepositions import SIDES
from grounding.rascam.words import SpatialWords
from grounding.references import Grounder
from grounding.results import Area, Constraint
from grounding.scene import Scene
from grounding.stances import VISITING_DISTANCE, best_stance, reachable_around, stance_to_set_down
from grounding.surfaces import ELBOW_ROOM, is_free, spots_in, spots_on
from grounding.world.entities import Entity, Place, Thing
from grounding.world.floor import ROBOT_HEIGHT
from grounding.world.geometry import Box, Boxes, Floats, Point3, Pose
from lexicon.nouns import Trait

MAX_SURFACES = 4
"""How many surfaces that nobody named are tried before the floor is."""
GIVE_UP_RADIUS = 0.2
"""Metres around a spot that turned out to be out of reach in which no other is tried."""
MAX_REACH_TRIES = 40
TAUGHT_RANGE = 3.5
"""Metres around a landmark that are searched for a taught word, which has a distance of its own."""
_MARKER = Thing(id="", name="", box=Box((0.0, 0.0, 0.0), (0.02, 0.02, 0.02)))
_PARTS = frozenset({*SIDES, "corner_of", "middle_of", "end_of"})
"""These name a part of a surface or of a room."""


@dataclass(frozen=True)
class Spot:
    """`support` is None on the floor. `stance` is where the robot can reach the spot from."""

    position: Point3
    support: Thing | None
    stance: Pose


def area_at(entity: Entity) -> Area:
    """Where a thing goes when it is put "to" an entity: into a room or a container, onto furniture, or near someone."""
    if isinstance(entity, Thing):
        return Area((Constraint("in" if entity.container else "on", (entity,)),))
    return Area((Constraint("in" if isinstance(entity, Place) else "near", (entity,)),))


def free_spot(grounder: Grounder, area: Area, thing: Thing) -> Spot | None:
    """A spot in the area that is supported, free of other things, and within the robot's reach."""
    scene, size = grounder.scene, thing.box.size
    for support, centers, rest in _supports(scene, area, thing):
        centers = centers[is_free(scene, Boxes.at(centers, size), thing, support)]
        score = _score(grounder, rest, Boxes.at(centers, size))
        if scene.pose is not None and len(centers):
            score = score * _handiness(scene, centers, support)
        for _ in range(MAX_REACH_TRIES):
            if not score.any():
                break
            center = centers[score.argmax()]
            position = _rounded(center)
            if stance := stance_to_set_down(scene, Box(position, size), support):
                return Spot(position, support, stance)
            score[np.linalg.norm(centers - center, axis=1) < GIVE_UP_RADIUS] = 0
    return None


def scored_spots(grounder: Grounder, area: Area) -> tuple[Floats, Floats]:
    """The points of the first support on which the area holds anywhere, and the score of each. Empty if none does."""
    for _, centers, rest in _supports(grounder.scene, area, _MARKER):
        score = _score(grounder, rest, Boxes.at(centers, _MARKER.box.size))
        if score.any():
            return centers, score
    return np.empty((0, 3)), np.empty(0)


def typical_point(grounder: Grounder, area: Area) -> Point3 | None:
    """The point that best stands for the area, whether or not anything could be put there."""
    centers, score = scored_spots(grounder, area)
    if not len(centers):
        return None
    best = centers[score >= 0.99 * score.max()]
    return _rounded(best[np.linalg.norm(best - best.mean(axis=0), axis=1).argmin()])


def scored_stances(grounder: Grounder, area: Area) -> tuple[Floats, Floats, Floats]:
    """The points about the area that the robot can drive to, the clearance of each, and its score."""
    scene, anchor = grounder.scene, _anchor(grounder.scene, area)
    if anchor is None:
        return np.empty((0, 2)), np.empty(0), np.empty(0)
    points, clearance = reachable_around(scene, anchor, TAUGHT_RANGE if _is_taught(scene, area) else VISITING_DISTANCE)
    size = (2 * scene.body.radius, 2 * scene.body.radius, ROBOT_HEIGHT)
    robots = Boxes.at(np.insert(points, 2, size[2] / 2, axis=1), size)
    return points, clearance, _score(grounder, tuple(map(_beyond, area.constraints)), robots, closeness=False)


def stance_in_area(grounder: Grounder, area: Area) -> Pose | None:
    """Where the robot is in the area, facing the first landmark."""
    scene, anchor = grounder.scene, _anchor(grounder.scene, area)
    if anchor is None:
        return None
    points, clearance, score = scored_stances(grounder, area)
    inside = score > 0
    away = _is_taught(scene, area) or any(it.preposition in ("far_from", "corner_of") for it in area.constraints)
    cost = -np.log(score[inside]) if away else np.linalg.norm(points[inside] - anchor.position, axis=1)
    return best_stance(scene, points[inside], clearance[inside], cost, anchor.position)


def _is_taught(scene: Scene, area: Area) -> bool:
    return any(constraint.preposition in SpatialWords.of(scene.world) for constraint in area.constraints)


def _beyond(constraint: Constraint) -> Constraint:
    """The robot stands beyond a side of the table, not on that side of it."""
    if any(isinstance(landmark, Place) for landmark in constraint.landmarks):
        return constraint
    return replace(constraint, preposition=SIDES.get(constraint.preposition, constraint.preposition))


def _supports(scene: Scene, area: Area, thing: Thing) -> Iterator[tuple[Thing | None, Floats, tuple[Constraint, ...]]]:
    """What could hold the thing, best first, each with the spots on it and the constraints that are still open."""
    size = thing.box.size
    for constraint in area.constraints:
        if constraint.preposition in ("on", "in", "at") and not constraint.negated:
            rest = tuple(other for other in area.constraints if other is not constraint)
            match constraint.landmarks:
                case (Thing() as named,) if Trait.PASSABLE not in named.kind.traits:
                    inside = named.container and (named.graspable or constraint.preposition != "on")
                    yield named, spots_in(named, size) if inside else spots_on(named, size), rest
                    return
                case () | (Thing(),):
                    yield None, _spots_on_floor(scene, area, size), rest
                    return
    for constraint in area.constraints:
        match constraint.landmarks:
            case (Thing() as named,) if (
                constraint.preposition in _PARTS and not named.graspable and not constraint.negated
            ):
                yield named, spots_on(named, size), area.constraints
                return
            case (Place(),) if constraint.preposition in _PARTS:
                yield None, _spots_on_floor(scene, area, size), area.constraints
                return
    for surface in _surfaces(scene, area, thing):
        yield surface, spots_on(surface, size), area.constraints
    yield None, _spots_on_floor(scene, area, size), area.constraints


def _surfaces(scene: Scene, area: Area, thing: Thing) -> list[Thing]:
    """What the landmarks stand on; else what the thing does, and then the nearest tables that are about the area."""
    world = scene.world
    landmarks = [landmark for constraint in area.constraints for landmark in constraint.landmarks]
    shared = [world.base(landmark) for landmark in landmarks if isinstance(landmark, Thing) and world.support(landmark)]
    anchor = _anchor(scene, area)
    if shared or anchor is None:
        return list(dict.fromkeys(shared))
    tables = [other for other in world.standing if Trait.SURFACE in other.kind.traits and other not in landmarks]
    rooms = [landmark for landmark in landmarks if isinstance(landmark, Place) and landmark.outline]
    centers = Boxes.of(table.box for table in tables).xy
    about = rooms[0].contains(centers) if rooms else anchor.gap(centers) <= VISITING_DISTANCE
    nearest = sorted(np.flatnonzero(about), key=lambda row: float(tables[row].box.gap(anchor.position)))
    return [tables[row] for row in nearest[:MAX_SURFACES]]


def _anchor(scene: Scene, area: Area) -> Box | None:
    """The box that the area lies in or about."""
    close_first = sorted(area.constraints, key=lambda constraint: constraint.preposition == "far_from")
    entity = next((landmark for constraint in close_first for landmark in constraint.landmarks), scene.robot)
    return scene.box_of(entity) if entity else None


def _spots_on_floor(scene: Scene, area: Area, size: Point3) -> Floats:
    anchor = _anchor(scene, area)
    if anchor is None:
        return np.empty((0, 3))
    floor = scene.floor()
    window, points = floor.map.window(anchor.position, np.array(anchor.size[:2]) / 2 + VISITING_DISTANCE / 2)
    return np.insert(points[floor.clearance[window] >= max(size[:2]) / 2 + ELBOW_ROOM], 2, size[2] / 2, axis=1)


def _score(grounder: Grounder, constraints: tuple[Constraint, ...], spots: Boxes, closeness: bool = True) -> Floats:
    """How well each spot satisfies all constraints; zero where one of them does not hold."""
    score = np.ones(len(spots))
    for constraint in constraints if len(spots) else ():
        if not constraint.landmarks:
            continue
        landmark, rest = constraint.landmarks[:1], constraint.landmarks[1:]
        first, second = (Boxes.of(map(grounder.scene.box_of, part)) if part else None for part in (landmark, rest))
        assert first is not None
        preposition, pairing = constraint.preposition, paired(spots, first, second)
        judged = grounder.composer.relations.judge(preposition, spots, landmark, pairing, second, constraint.sight)
        truth = 1 - judged.truth if constraint.negated else judged.truth
        score *= np.where(truth >= HOLDS, truth**4, 0)
        if (
            preposition == "far_from" or preposition in SpatialWords.of(grounder.scene.world)
        ) and not constraint.negated:
            score *= judged.aptness / max(judged.aptness.max(), 1e-300)
        elif closeness and not constraint.negated and not isinstance(landmark[0], Place) and preposition not in _PARTS:
            # "Behind the plate" is just behind it, and "between" is half way.
            middle = np.mean([grounder.scene.box_of(entity).position for entity in constraint.landmarks], axis=0)
            score /= 1 + 10 * np.linalg.norm(spots.xy - middle, axis=1)
    return score


def _handiness(scene: Scene, centers: Floats, support: Thing | None) -> Floats:
    """Among equals: towards the middle of a surface, away from its edge; on the floor, just ahead of the robot."""
    assert scene.pose is not None
    ahead = np.add(scene.pose.position, np.multiply(scene.pose.heading, 2 * scene.body.radius))
    return np.asarray(
        1 / (1 + 0.2 * np.linalg.norm(centers[:, :2] - (support.box.position if support else ahead), axis=1))
    )


def _rounded(point: Floats) -> Point3:
    x, y, z = np.round(point, 3).tolist()
    return x, y, z
