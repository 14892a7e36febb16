"""Where a thing or a person ends up when someone moves them in the simulated world."""

from dataclasses import replace

import numpy as np

from agent.errors import DeixisError
from grounding.naming import definite
from grounding.scene import Scene
from grounding.world.entities import ROBOT, Entity, Person, Thing
from grounding.world.geometry import Box, Boxes, Point

TOUCHING = 0.005
"""Metres by which boxes may overlap and still only touch."""


class NoRoom(DeixisError):
    """It cannot be put there."""


def moved(scene: Scene, entity: Entity | None, to: Point, robot_moves: bool) -> list[Thing | Person]:
    """The entity in its new place, and all that stands on it. What can be lifted lands on what is under it."""
    if not isinstance(entity, Thing | Person) or entity.id == ROBOT:
        raise NoRoom("it is not there")
    if isinstance(entity, Thing) and entity.holder == ROBOT:
        raise NoRoom("the robot is holding it")
    world = scene.world
    pile = _with_load(scene, entity)
    own = {it.id for it in pile}
    box, was = Box((*to, entity.box.center[2]), entity.box.size), entity.box
    support = None
    if isinstance(entity, Thing) and (entity.graspable or world.support(entity)):
        under = (world.standing[row] for row in np.flatnonzero(Boxes.of([box]).over(world.standing_boxes)))
        bearers = (
            it for it in under if it.id not in own and it.box.size[0] * it.box.size[1] > was.size[0] * was.size[1]
        )
        support = max(bearers, key=lambda it: it.box.top, default=None)
        box = Box((*to, (support.box.top if support else 0.0) + was.size[2] / 2), was.size)
    if support is None and robot_moves:
        raise NoRoom("it could be in the robot's way, so stop the robot first")
    floor = world.map or scene.floor().map
    if support is None and not floor.sample(floor.free, to):
        raise NoRoom("there is no floor there")
    if obstacle := _in_the_way(scene, box, own):
        raise NoRoom(f"{definite(obstacle)} would be in the way")
    return [_shifted(it, np.subtract(box.center, was.center)) for it in pile]


def _with_load(scene: Scene, entity: Thing | Person) -> list[Thing | Person]:
    pile = [entity]
    for each in pile:
        pile += scene.world.load(each) if isinstance(each, Thing) else []
    return pile


def _in_the_way(scene: Scene, box: Box, own: set[str]) -> Entity | None:
    people = [person for person in (scene.robot, scene.speaker, *scene.world.people) if person]
    groups: list[tuple[list[Thing] | list[Person], Boxes]] = [
        (scene.world.standing, scene.world.standing_boxes),
        (people, Boxes.of(person.box for person in people)),
    ]
    for entities, boxes in groups:
        for row in np.flatnonzero((boxes.separation(Boxes.of([box])) < -TOUCHING).all(axis=1)):
            if entities[row].id not in own:
                return entities[int(row)]
    return None


def _shifted(entity: Thing | Person, by: np.ndarray) -> Thing | Person:
    x, y, z = np.round(np.add(entity.box.center, by), 3).tolist()
    if isinstance(entity, Person):
        return replace(entity, position=(x, y))
    return replace(entity, box=Box((x, y, z), entity.box.size), holder=None)
