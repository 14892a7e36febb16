"""From an area to one point in it: to set a thing down, to point at, or to stand."""

from dataclasses import dataclass, replace

import numpy as np

from grounding.composition.relations import Pairing, paired
from grounding.fit import HOLDS
from grounding.prepositions import SIDES
from grounding.rascam.words import SpatialWords
from grounding.references import Grounder
from grounding.results import Area, Constraint
from grounding.scene import Scene
from grounding.stances import OFF_CENTER_COST, VISITING_DISTANCE, best_stance, reachable_around, stance_to_set_down
from grounding.surfaces import PARTS, anchor_of, is_free, supports
from grounding.world.entities import Entity, Place, Thing
from grounding.world.floor import ROBOT_HEIGHT
from grounding.world.geometry import Box, Boxes, Floats, Point3, Pose

GIVE_UP_RADIUS = 0.2
"""Metres around a spot that turned out to be out of reach in which no other is tried."""
MAX_REACH_TRIES = 40
TAUGHT_RANGE = 3.5
"""Metres around a landmark that are searched for a taught word, which has a distance of its own."""
_MARKER = Thing(id="", name="", box=Box((0.0, 0.0, 0.0), (0.02, 0.02, 0.02)))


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
    for support, centers, rest in supports(scene, area, thing):
        centers = centers[is_free(scene, Boxes.at(centers, size), thing, support, area)]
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
    for _, centers, rest in supports(grounder.scene, area, _MARKER):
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
    scene, anchor = grounder.scene, anchor_of(grounder.scene, area)
    if anchor is None:
        return np.empty((0, 2)), np.empty(0), np.empty(0)
    points, clearance = reachable_around(scene, anchor, TAUGHT_RANGE if _is_taught(scene, area) else VISITING_DISTANCE)
    size = (2 * scene.body.radius, 2 * scene.body.radius, ROBOT_HEIGHT)
    robots = Boxes.at(np.insert(points, 2, size[2] / 2, axis=1), size)
    return points, clearance, _score(grounder, tuple(map(_beyond, area.constraints)), robots, closeness=False)


def stance_in_area(grounder: Grounder, area: Area) -> Pose | None:
    """Where the robot is in the area, facing the first landmark."""
    scene, anchor = grounder.scene, anchor_of(grounder.scene, area)
    if anchor is None:
        return None
    points, clearance, score = scored_stances(grounder, area)
    inside = score > 0
    away = _is_taught(scene, area) or any(it.preposition in ("far_from", "corner_of") for it in area.constraints)
    cost = -np.log(score[inside]) + (not away) * anchor.gap(points[inside])
    cost += (not away) * OFF_CENTER_COST * np.linalg.norm(points[inside] - anchor.position, axis=1)
    return best_stance(scene, points[inside], clearance[inside], cost, anchor.position)


def _is_taught(scene: Scene, area: Area) -> bool:
    return any(constraint.preposition in SpatialWords.of(scene.world) for constraint in area.constraints)


def _beyond(constraint: Constraint) -> Constraint:
    """The robot stands beyond a side of the table, not on that side of it."""
    if any(isinstance(landmark, Place) for landmark in constraint.landmarks):
        return constraint
    return replace(constraint, preposition=SIDES.get(constraint.preposition, constraint.preposition))


def _score(grounder: Grounder, constraints: tuple[Constraint, ...], spots: Boxes, closeness: bool = True) -> Floats:
    """How well each spot satisfies all constraints; zero where one of them does not hold."""
    score = np.ones(len(spots))
    for constraint in constraints:
        if constraint.landmarks and len(spots):
            score *= _satisfaction(grounder, constraint, spots, closeness)
    return score


def _satisfaction(grounder: Grounder, constraint: Constraint, spots: Boxes, closeness: bool) -> Floats:
    preposition, landmark = constraint.preposition, constraint.landmarks[0]
    boxes = [grounder.scene.box_of(entity) for entity in constraint.landmarks]
    second = Boxes.of(boxes[1:]) if boxes[1:] else None
    pairing = Pairing(spots, [landmark], paired(spots, Boxes.of(boxes[:1]), second), second)
    judged = grounder.composer.relations.judge(preposition, pairing, constraint.sight)
    truth = 1 - judged.truth if constraint.negated else judged.truth
    score = np.where(truth >= HOLDS, truth**4, 0) if constraint.binding else truth**4 + 1e-9
    if constraint.negated:
        return score
    if preposition == "far_from" or preposition in SpatialWords.of(grounder.scene.world):
        return score * judged.aptness / max(float(judged.aptness.max()), 1e-300)
    if isinstance(landmark, Place):
        return score * landmark.contains(spots.xy) if preposition in PARTS else score
    if closeness and preposition not in PARTS:
        # "Behind the plate" is just behind it, and "between" is half way.
        return np.asarray(score / (1 + 10 * np.linalg.norm(spots.xy - Boxes.of(boxes).xy.mean(axis=0), axis=1)))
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
