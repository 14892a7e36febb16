"""The things and people of a scene, as landmarks."""

from dataclasses import replace

import numpy as np

from grounding.rascam.systems import LANDMARK_RANGE, Landmark
from grounding.scene import Scene
from grounding.world.entities import ROBOT, Entity, Person, Place, Thing
from grounding.world.geometry import Box, Boxes, Point, Pose
from grounding.world.model import World
from lexicon.names import name_key

MAX_LANDMARKS = 12
"""How many of the nearest things may be the landmark of something said."""


def landmark_of(scene: Scene, entity: Entity) -> Landmark:
    """A thing with no front takes that of the furniture that it is on."""
    box, front = scene.box_of(entity), None
    if isinstance(entity, Thing):
        front = entity.front or next((below.front for below in scene.world.pile_under(entity) if below.front), None)
    elif isinstance(entity, Person) and entity.yaw is not None:
        front = Pose(entity.position, entity.yaw).heading
    return Landmark(box.position, box.size[:2], front)


def in_range(scene: Scene, entity: Entity) -> bool:
    """Whether it can be a landmark for where the robot is."""
    if scene.pose is None or isinstance(entity, Place) or ROBOT in (entity.id, getattr(entity, "holder", None)):
        return False
    return landmark_of(scene, entity).reaches(scene.pose.position)


def things_around(world: World, box: Box) -> list[Thing]:
    """Those in range, nearest first."""
    gaps = world.standing_boxes.gap(Boxes.of([box]))
    rows = np.flatnonzero(gaps <= LANDMARK_RANGE)
    return [world.standing[row] for row in rows[np.argsort(gaps[rows], kind="stable")]]


def landmarks_around(scene: Scene, position: Point, said: str) -> tuple[Landmark, ...]:
    """What a trainer may have meant: the furniture, and any smaller thing that has a front or whose name was said."""
    letters = name_key(said).replace(" ", "")
    things = [
        thing
        for thing in things_around(scene.world, Box((*position, 0.0), (0.0, 0.0, 0.0)))
        if not thing.graspable or thing.front or name_key(thing.name).replace(" ", "") in letters
    ]
    return tuple(replace(landmark_of(scene, thing), kinds=_kinds(thing)) for thing in things[:MAX_LANDMARKS])


def _kinds(thing: Thing) -> tuple[tuple[str, float], ...]:
    return tuple((name_key(name), chance) for name, chance in thing.classes or ((thing.name, 1.0),))
