"""From where left, right, front and behind are seen."""

import math

import numpy as np

from grounding.scene import Scene
from grounding.stances import stance_near
from grounding.world.entities import Entity, Person, Thing
from grounding.world.geometry import Box, Point

AT_THE_SCENE = 1.5
"""Metres from a piece of furniture within which the robot's own view of it counts."""


class Viewpoint:
    """`scene` is the one in which the command was understood, so the sides do not swap while the robot drives."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.robot = scene.pose.position if scene.pose else None
        self._furniture: dict[str, Point] = {}

    def axes(self, landmark: Entity, preposition: str) -> tuple[Point, Point]:
        """The direction in which the landmark is looked at, and the direction that is "right of" it."""
        if isinstance(landmark, Person) and landmark.yaw is not None:
            x, y = math.cos(landmark.yaw), math.sin(landmark.yaw)
            return (-x, -y), (y, -x)
        if isinstance(landmark, Thing) and landmark.front and preposition in ("in_front_of", "behind"):
            x, y = -landmark.front[0], -landmark.front[1]
        elif isinstance(landmark, Thing):
            base = self._scene.world.base(landmark)
            if base.id not in self._furniture:
                self._furniture[base.id] = self._view_of_furniture(base)
            x, y = self._furniture[base.id]
        else:
            x, y = self.towards(landmark.box.position)
        return (x, y), (y, -x)

    def towards(self, target: Point) -> Point:
        pose = self._scene.pose
        if pose is None:
            return 0.0, 1.0
        distance = math.dist(pose.position, target)
        if distance < 1e-6:
            return pose.heading
        return (target[0] - pose.position[0]) / distance, (target[1] - pose.position[1]) / distance

    def _view_of_furniture(self, base: Thing) -> Point:
        pose = self._scene.pose
        if pose is not None and self._is_at(base, pose.position):
            return self.towards(base.box.position) if base.graspable else _into(base.box, pose.position)
        if base.front is not None:
            return -base.front[0], -base.front[1]
        if pose is None:
            return 0.0, 1.0
        stance = stance_near(self._scene, base) if self._scene.world.map else None
        return _into(base.box, (stance or pose).position)

    def _is_at(self, base: Thing, position: Point) -> bool:
        if base.box.gap(position) > AT_THE_SCENE:
            return False
        return not self._scene.world.map or self._scene.floor().in_sight(np.array([position]), base.box.position)[0]


def _into(box: Box, position: Point) -> Point:
    """Straight into the side of the box that someone at `position` stands at."""
    dx, dy = box.position[0] - position[0], box.position[1] - position[1]
    if abs(dx) - box.size[0] / 2 > abs(dy) - box.size[1] / 2:
        return math.copysign(1, dx), 0.0
    return 0.0, math.copysign(1, dy)
