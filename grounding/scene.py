"""A world, with the robot and the speaker in it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from grounding.world.entities import ROBOT, SPEAKER, Entity, Person, Thing
from grounding.world.floor import ROBOT_HEIGHT, Floor, floor_of
from grounding.world.geometry import Box, Point, Pose
from grounding.world.model import World


@dataclass(frozen=True)
class Body:
    """Metres. `reach` is from the centre of the base to the nearest side of a thing, seen from above."""

    radius: float = 0.25
    reach: float = 1.0


@dataclass(frozen=True)
class Scene:
    """The robot's pose and the speaker are None while nobody has said where they are."""

    world: World
    pose: Pose | None = None
    speaker: Person | None = None
    body: Body = Body()

    @cached_property
    def robot(self) -> Person | None:
        """The robot as something that words can refer to."""
        if self.pose is None:
            return None
        size = (2 * self.body.radius, 2 * self.body.radius, ROBOT_HEIGHT)
        return Person(id=ROBOT, name="robot", position=self.pose.position, yaw=self.pose.yaw, size=size)

    @cached_property
    def holding(self) -> Thing | None:
        return next((thing for thing in self.world.things if thing.holder == ROBOT), None)

    def entity(self, id: str | None) -> Entity | None:
        return {ROBOT: self.robot, SPEAKER: self.speaker}.get(id or "") or self.world.entities.get(id or "")

    def box_of(self, entity: Entity) -> Box:
        """Where an entity is now. A thing that is held goes wherever its holder does."""
        holder = self.entity(entity.holder) if isinstance(entity, Thing) else None
        return entity.box if holder is None else Box((*holder.box.position, entity.box.center[2]), entity.box.size)

    def distance_to(self, entity: Entity) -> float:
        return 0.0 if self.pose is None else math.dist(self.pose.position, self.box_of(entity).position)

    def floor(self, covering: Iterable[Point] = ()) -> Floor:
        bystanders = [self.speaker.box] if self.speaker and any(self.speaker.size) else []
        known = [person.position for person in (self.robot, self.speaker) if person]
        return floor_of(self.world, self.body.radius, bystanders, [*known, *covering] or [(0.0, 0.0)])


def speaker_at(position: Point, yaw: float | None = None) -> Person:
    return Person(id=SPEAKER, name="you", position=position, yaw=yaw)


def unseen_speaker(spoken_to: Pose) -> Person:
    """Stands in for a speaker whom nobody has located: where the robot was spoken to, and in nobody's way."""
    return Person(id=SPEAKER, name="you", position=spoken_to.position, yaw=spoken_to.yaw, size=(0.0, 0.0, 0.0))
