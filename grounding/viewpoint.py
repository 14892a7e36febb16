"""From where left, right, front and behind are seen.

A viewpoint that was stated counts first, then a person's or a thing's own front, then the robot's. Where no pose is
known it is inferred from the room, as a distribution over directions.
"""

import math
from dataclasses import dataclass

import numpy as np

from grammar.semantic_tree import OWN_SIDES
from grounding.fit import Fit
from grounding.prepositions import SIDES
from grounding.rooms import DIRECTIONS, Rooms
from grounding.scene import Scene
from grounding.stances import stance_near
from grounding.world.entities import SPEAKER, Entity, Person, Thing
from grounding.world.geometry import Box, Boxes, Floats, Point

AT_THE_SCENE = 1.5
"""Metres from a piece of furniture within which the robot's own view of it counts."""
KEPT_DIRECTIONS = 3
FRONT_TRUST = 0.8
"""Where no pose is known, a view of a thing's front is e^(2 x this) times as likely as one of its back."""
_UP_THE_MAP = 1 + 0.1 * DIRECTIONS[:, 1]


@dataclass(frozen=True, eq=False)
class Sight:
    """The directions in which the viewer may be looking, with their probabilities.

    Sides are `mirrored` for a landmark that has sides of its own and faces the viewer.
    """

    aheads: Floats
    weights: Floats
    position: Point | None = None
    mirrored: bool = False

    @staticmethod
    def along(ahead: Point, position: Point | None = None, mirrored: bool = False) -> "Sight":
        return Sight(np.array([ahead], dtype=float), np.ones(1), position, mirrored)

    @staticmethod
    def weighing(weights: Floats, position: Point | None = None) -> "Sight":
        """From a weight for each of `DIRECTIONS`."""
        rows = np.argsort(-weights * _UP_THE_MAP, kind="stable")[:KEPT_DIRECTIONS]
        kept = weights[rows] * _UP_THE_MAP[rows] + 1e-300
        return Sight(DIRECTIONS[rows], kept / kept.sum(), position)


class Viewpoint:
    """`scene` is the one in which the command was understood, so the sides do not swap while the robot drives."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.rooms = Rooms(scene.world)
        self.posed = scene.pose is not None
        self._furniture: dict[str, Sight] = {}
        self._bases: dict[Thing, Thing] = {}

    def of_landmark(self, landmark: Entity, preposition: str, stated: Sight | None = None) -> Sight:
        front = self._front(landmark)
        own = preposition in OWN_SIDES or isinstance(landmark, Person)
        if front and own and (stated is None or preposition in OWN_SIDES):
            return Sight.along((-front[0], -front[1]), mirrored=True)
        frontal = SIDES.get(preposition, preposition) in ("in_front_of", "behind")
        if front and frontal and self._scene.pose and stated is None:
            return Sight.along((-front[0], -front[1]))
        if stated is not None:
            return stated
        if not isinstance(landmark, Thing):
            return self._towards(Boxes.of([landmark.box]))
        sight = self._of_furniture(landmark)
        return Sight(sight.aheads, sight.weights, mirrored=True) if own else sight

    def of_group(self, fit: Fit) -> Sight:
        """As seen at their furniture when they share one, and otherwise as the robot sees the group."""
        if self._scene.pose is None:
            return Sight.weighing(self.group_weights(fit))
        members = fit.only(fit.membership >= 0.25)
        first = members.entities[0]
        if isinstance(first, Thing) and members.boxes.over(Boxes.of([self._base(first).box])).all():
            sight = self._of_furniture(first)
            return Sight(sight.aheads, sight.weights, self._scene.pose.position)
        return self._towards(Boxes(members.boxes.center.mean(axis=0)[None], members.boxes.half[:1]))

    def group_weights(self, fit: Fit) -> Floats:
        """People look at a row of things across it, and pick a view in which its members stand side by side."""
        members = fit.boxes[fit.membership >= 0.25]
        spread = np.ptp(members.xy @ _RIGHTS.T, axis=0)
        each = np.exp(np.log(self.rooms.openness(members[np.arange(min(len(members), 12))])).mean(axis=0))
        return np.asarray(np.sqrt(self.rooms.openness(members.hull())[0] * each) * (spread + 0.1) ** 1.5)

    def thing_weights(self, boxes: Boxes) -> Floats:
        """People look at a thing from the open floor, and square on to its long side."""
        width = boxes.half[:, :2] @ np.abs(_RIGHTS.T) / np.abs(_RIGHTS).sum(axis=1)
        weights = self.rooms.openness(boxes) * (width + 0.05) ** 1.5
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def _front(self, entity: Entity) -> Point | None:
        """A speaker whose heading is not known is taken to face the robot."""
        if not isinstance(entity, Person):
            return entity.front if isinstance(entity, Thing) else None
        if entity.yaw is not None:
            return math.cos(entity.yaw), math.sin(entity.yaw)
        pose = self._scene.pose
        return _direction(entity.position, pose.position) if entity.id == SPEAKER and pose else None

    def _base(self, thing: Thing) -> Thing:
        if thing not in self._bases:
            self._bases[thing] = self._scene.world.base(thing) if self._scene.pose or thing.graspable else thing
        return self._bases[thing]

    def _of_furniture(self, thing: Thing) -> Sight:
        base = self._base(thing)
        if base.id not in self._furniture:
            self._furniture[base.id] = self._look_at(base)
        return self._furniture[base.id]

    def _look_at(self, base: Thing) -> Sight:
        pose = self._scene.pose
        if pose is None:
            trust = FRONT_TRUST if self.rooms.scanned else 10 * FRONT_TRUST
            frontal = np.exp(-trust * DIRECTIONS @ (base.front or (0, 0)))
            return Sight.weighing(self.thing_weights(Boxes.of([base.box]))[0] * frontal)
        if self._is_at(base, pose.position):
            return self._towards(Boxes.of([base.box])) if base.graspable else _into(base.box, pose.position)
        if base.front is not None:
            return Sight.along((-base.front[0], -base.front[1]))
        stance = stance_near(self._scene, base) if self._scene.world.map else None
        return _into(base.box, (stance or pose).position)

    def _towards(self, box: Boxes) -> Sight:
        pose = self._scene.pose
        if pose is None:
            return Sight.weighing(self.thing_weights(box)[0])
        return Sight.along(_direction(pose.position, tuple(box.xy[0])) or pose.heading, pose.position)

    def _is_at(self, base: Thing, position: Point) -> bool:
        if base.box.gap(position) > AT_THE_SCENE:
            return False
        return not self._scene.world.map or self._scene.floor().in_sight(np.array([position]), base.box.position)[0]


_RIGHTS = DIRECTIONS[:, ::-1] * (1, -1)


def _direction(origin: Point, target: Point) -> Point | None:
    distance = math.dist(origin, target)
    return ((target[0] - origin[0]) / distance, (target[1] - origin[1]) / distance) if distance > 1e-6 else None


def _into(box: Box, position: Point) -> Sight:
    """Straight into the side of the box that someone at `position` stands at."""
    dx, dy = box.position[0] - position[0], box.position[1] - position[1]
    if abs(dx) - box.size[0] / 2 > abs(dy) - box.size[1] / 2:
        return Sight.along((math.copysign(1, dx), 0.0))
    return Sight.along((0.0, math.copysign(1, dy)))
