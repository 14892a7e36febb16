"""Where the robot stands. Every goal is a free cell with room for the robot, reachable, and facing what was named."""

import numpy as np

from grounding.scene import Scene
from grounding.world.entities import PERSON_SIZE, Entity, Person, Place, Thing
from grounding.world.floor import COMFORT
from grounding.world.geometry import Box, Floats, Point, Pose, bearing

VISITING_DISTANCE = 2.5
"""Metres: the farthest from a thing that still counts as having gone to it."""
SPOT_TOLERANCE = 1.0
"""Metres: the farthest from a place's position that still counts as being there."""
PERSONAL_SPACE = 0.25
"""Metres kept between the robot and a person."""
REACH_MARGIN = 0.05
"""Metres of reach left unused, since no robot stops exactly on its goal."""

# A stance costs its distance from the target in metres, plus these.
CRAMPED_COST = 3.0
"""For each metre of comfort that is missing."""
WRONG_SIDE_COST = 1.0
"""For not being at the front of furniture that has one."""
OFF_CENTER_COST = 0.5
"""For each metre from the target's centre, which prefers the middle of a side to a corner."""
TRAVEL_COST = 0.15
"""For each metre from the robot, which keeps it on its own side of a table."""


def stance_near(scene: Scene, entity: Entity) -> Pose | None:
    """Where to be, to have gone to a thing, a person or a place."""
    if isinstance(entity, Place):
        return _stance_in(scene, entity)
    return stance_to_reach(scene, entity) or _stance(scene, scene.box_of(entity), entity, VISITING_DISTANCE)


def stance_to_reach(scene: Scene, entity: Thing | Person) -> Pose | None:
    return _stance(scene, scene.box_of(entity), entity, scene.body.reach - REACH_MARGIN)


def stance_to_set_down(scene: Scene, box: Box, support: Thing | None) -> Pose | None:
    """Where to be to put a thing at `box`, on or in `support`, or else on the floor."""
    return _stance(scene, box, support, scene.body.reach - REACH_MARGIN)


def place_beside_robot(scene: Scene) -> Point:
    """Where someone who has come along would stand: at arm's length, and where there is the most room."""
    assert scene.pose is not None
    here, apart = scene.pose.position, scene.body.radius + PERSONAL_SPACE + PERSON_SIZE[0] / 2
    points, clearance = scene.floor().reachable(here, here, (2 * apart, 2 * apart))
    distance = np.linalg.norm(points - here, axis=1)
    order = np.argsort(np.abs(distance - apart) + (distance < apart) + _discomfort(scene, clearance), kind="stable")
    point = scene.floor().first_in_sight(points[order], here)
    return here if point is None else _facing(point, here).position


def best_stance(scene: Scene, points: Floats, clearance: Floats, cost: Floats, facing: Point) -> Pose | None:
    """The cheapest of these reachable points from which `facing` is in sight."""
    order = np.argsort(cost + _discomfort(scene, clearance), kind="stable")
    point = scene.floor().first_in_sight(points[order], facing)
    return None if point is None else _facing(point, facing)


def reachable_around(scene: Scene, box: Box, margin: float) -> tuple[Floats, Floats]:
    if scene.pose is None:
        return np.empty((0, 2)), np.empty(0)
    return scene.floor().reachable(scene.pose.position, box.position, np.array(box.size[:2]) / 2 + margin)


def _stance(scene: Scene, box: Box, entity: Thing | Person | None, within: float) -> Pose | None:
    if scene.pose is None:
        return None
    if isinstance(entity, Person) and not any(entity.size):
        return _stance_in(scene, Place(name=entity.name, position=entity.position, yaw=entity.yaw))
    points, clearance = reachable_around(scene, box, within)
    gap = box.gap(points)
    cost = TRAVEL_COST * np.linalg.norm(points - scene.pose.position, axis=1)
    cost += np.abs(gap - scene.body.radius - PERSONAL_SPACE) if isinstance(entity, Person) else gap
    cost += OFF_CENTER_COST * np.linalg.norm(points - box.position, axis=1)
    if isinstance(entity, Thing):
        cost += WRONG_SIDE_COST * _off_the_front(scene.world.base(entity), points)
    usable = (gap <= within) & (gap >= scene.body.radius)
    return best_stance(scene, points[usable], clearance[usable], cost[usable], box.position)


def _stance_in(scene: Scene, place: Place) -> Pose | None:
    anchor = place.position or place.box.position
    points, clearance = reachable_around(scene, Box((*anchor, 0.0), (0.0, 0.0, 0.0)), SPOT_TOLERANCE)
    if place.outline and not (place.contains(points) & (_discomfort(scene, clearance) == 0)).any():
        points, clearance = reachable_around(scene, place.box, 0.0)
    distance = np.linalg.norm(points - anchor, axis=1)
    if place.outline:
        inside = place.contains(points)
        if not inside.any():
            return None
        best = np.argmin(np.where(inside, distance + _discomfort(scene, clearance), np.inf))
        stance: Pose | None = _facing(points[best], anchor)
    else:
        near = distance <= SPOT_TOLERANCE
        # Someone chose this very position, so comfort does not move the goal away from it.
        stance = best_stance(scene, points[near], np.full(near.sum(), np.inf), distance[near], anchor)
    if stance is None or scene.pose is None:
        return None
    if place.yaw is not None:
        return Pose(stance.position, place.yaw)
    on_the_spot = np.linalg.norm(np.subtract(stance.position, anchor)) < scene.floor().map.resolution
    return Pose(stance.position, round(bearing(scene.pose.position, anchor), 3)) if on_the_spot else stance


def _discomfort(scene: Scene, clearance: Floats) -> Floats:
    return np.asarray(CRAMPED_COST * np.maximum(scene.body.radius + COMFORT - clearance, 0))


def _off_the_front(furniture: Thing, points: Floats) -> Floats:
    if furniture.front is None:
        return np.zeros(len(points))
    outwards = points - furniture.box.nearest(points)
    return np.asarray(outwards @ furniture.front <= 0.7 * np.linalg.norm(outwards, axis=1), dtype=float)


def _facing(point: Floats, target: Point) -> Pose:
    x, y = np.round(point, 3).tolist()
    return Pose((x, y), round(bearing((x, y), target), 3))
