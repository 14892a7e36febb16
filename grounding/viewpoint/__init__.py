"""From where left, right, front and behind are seen.

A viewpoint that was stated counts first, then a person's or a thing's own front, then the robot's. Where no pose is
known it is inferred from the room, as a distribution over directions.
"""

import math
from collections.abc import Sequence

import numpy as np

from grammar.semantic_tree import OWN_SIDES
from grounding.fit import Fit
from grounding.prepositions import SIDES
from grounding.scene import Scene
from grounding.stances import stance_near
from grounding.viewpoint.rooms import Rooms
from grounding.viewpoint.sight import DIRECTIONS, Sight
from grounding.world.entities import SPEAKER, Entity, Person, Thing
from grounding.world.geometry import Box, Boxes, Floats, Point
from lexicon.nouns import Trait

AT_THE_SCENE = 1.5
"""Metres from a piece of furniture within which the robot's own view of it counts."""
LARGEST_LOAD = 1.0
"""Metres. Where no pose is known, a longer thing is looked at for itself, whatever it stands on."""
FRONT_TRUST = 0.8
"""Where no pose is known, a view of a thing's front is e^(2 x this) times as likely as one of its back."""
FACING_THE_VIEWER = 0.6
"""The chance that the own sides of a thing with no front are those that it would have if it faced the viewer."""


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
            return (
                self._towards(landmark.box.position)
                if self.posed
                else Sight.weighing(self.thing_weights([landmark])[0])
            )
        sight = self._of_furniture(landmark)
        if own and self.posed:
            # It has no known front, so the speaker may as well mean the side as it is seen.
            weights = np.outer([FACING_THE_VIEWER, 1 - FACING_THE_VIEWER], sight.weights).ravel()
            return Sight(np.vstack([sight.aheads, -sight.aheads]), weights, mirrored=True)
        return Sight(sight.aheads, sight.weights, mirrored=True) if own else sight

    def of_group(self, fit: Fit) -> Sight:
        """As seen at their furniture when they share one, and otherwise as the robot sees the group."""
        if self._scene.pose is None:
            return Sight.weighing(self.group_weights(fit))
        members = fit.only(fit.members)
        first = members.entities[0]
        if isinstance(first, Thing) and members.boxes.over(Boxes.of([self._base(first).box])).all():
            sight = self._of_furniture(first)
            return Sight(sight.aheads, sight.weights, self._scene.pose.position)
        return self._towards(tuple(members.boxes.xy.mean(axis=0)))

    def group_weights(self, fit: Fit) -> Floats:
        """People look at a row of things across it, and pick a view in which its members stand side by side."""
        members = fit.boxes[fit.members]
        spread = np.ptp(members.xy @ _RIGHTS.T, axis=0)
        each = np.exp(np.log(self.rooms.openness(members[np.arange(min(len(members), 12))])).mean(axis=0))
        weights = np.sqrt(self.rooms.openness(members.hull())[0] * each) * (spread + 0.1) ** 1.5
        first = fit.entities[fit.membership.argmax()]
        base = self._base(first) if isinstance(first, Thing) else first
        shared = base is not first and members.over(Boxes.of([base.box])).all()
        return np.asarray(np.sqrt(weights) * self.thing_weights([base])[0] if shared else weights)

    def thing_weights(self, entities: Sequence[Entity]) -> Floats:
        """People look at a thing from the open floor, square on to its long side; but at a bed from its foot."""
        boxes = Boxes.of(map(self._scene.box_of, entities))
        width = boxes.half[:, :2] @ np.abs(_RIGHTS.T) / np.abs(_RIGHTS).sum(axis=1) + 0.05
        weights = self.rooms.openness(boxes)
        for row, entity in enumerate(entities):
            if isinstance(entity, Thing) and "bed" in entity.kind.synonyms:
                weights[row] = (
                    np.sqrt(weights[row]) * np.exp(4 * DIRECTIONS @ self._to_pillows(entity)) / width[row] ** 2
                )
            else:
                weights[row] *= width[row] ** 1.5
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def _to_pillows(self, bed: Thing) -> Floats:
        """From the bed's centre, as a share of the way to its edge."""
        box = Boxes.of([bed.box])
        pillows = Boxes.of(thing.box for thing in self._scene.world.things if "pillow" in thing.kind.synonyms)
        own = pillows.xy[pillows.over(box)]
        return np.asarray((own.mean(axis=0) - box.xy[0]) / (box.half[0, :2] + 1e-6)) if len(own) else np.zeros(2)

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
            self._bases[thing] = self._scene.world.base(thing) if self.posed else self._furniture_under(thing)
        return self._bases[thing]

    def _furniture_under(self, thing: Thing) -> Thing:
        """In a scan the floor and the walls are things too, and large things seem to stand on one another."""
        pile = self._scene.world.pile_under(thing) if max(thing.box.size) < LARGEST_LOAD else []
        return next((below for below in pile[::-1] if not below.kind.traits & {Trait.FLOOR, Trait.WALL}), thing)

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
            return Sight.weighing(self.thing_weights([base])[0] * frontal)
        if self._is_at(base, pose.position):
            return self._towards(base.box.position) if base.graspable else _into(base.box, pose.position)
        if base.front is not None:
            return Sight.along((-base.front[0], -base.front[1]))
        stance = stance_near(self._scene, base) if self._scene.world.map else None
        return _into(base.box, (stance or pose).position)

    def _towards(self, target: Point) -> Sight:
        pose = self._scene.pose
        assert pose is not None
        return Sight.along(_direction(pose.position, target) or pose.heading, pose.position)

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
