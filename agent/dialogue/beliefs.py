"""What the agent believes about the world, the robot and the conversation, and how reports change that."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from agent.entries import fresh_id
from agent.robot.protocol import (
    ControllerHello,
    Detections,
    ObjectDetection,
    PersonDetection,
    Pointing,
    Report,
    RobotPose,
    SpeakerPose,
)
from grounding.nouns import Discourse
from grounding.scene import Body, Scene, speaker_at
from grounding.world.entities import Entity, Person, Thing
from lexicon.names import name_key

MIN_SCORE = 0.5
"""A detection that is less sure than this is dropped."""
SAME_THING = 0.3
"""Metres within which a detection with no id, or a pointed position, is the thing that is known to be there."""
SAME_PERSON = 1.0
POINTING_LASTS = 10.0
"""Seconds for which "that" means what was pointed at."""

Known = TypeVar("Known", Thing, Person)


class Beliefs:
    """`abilities` is None while there is no link."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.discourse = Discourse()
        self.abilities: frozenset[str] | None = None
        self._pointed: tuple[str | None, float] = None, -math.inf

    def pointed(self, now: float) -> str | None:
        id, when = self._pointed
        return id if now - when <= POINTING_LASTS else None

    def take_in(self, report: Report, now: float) -> None:
        match report:
            case ControllerHello():
                self.abilities = frozenset(report.abilities)
                self.scene = replace(self.scene, body=Body(report.radius, report.reach))
            case RobotPose():
                self.scene = replace(self.scene, pose=report.to_pose())
            case SpeakerPose():
                self.scene = replace(self.scene, speaker=speaker_at(report.point, report.yaw))
            case Detections():
                self.scene = replace(self.scene, world=self.scene.world.updated(self._detected(report)))
            case Pointing():
                near = report.position and _nearest(self.scene.world.standing, report.position, SAME_THING)
                self._pointed = report.object or (near.id if near else None), now

    def _detected(self, report: Detections) -> list[Entity]:
        seen: dict[str, Entity] = {}
        world = self.scene.world
        taken: set[str] = set()
        detections: list[ObjectDetection | PersonDetection] = [*report.objects, *report.people]
        for detection in detections:
            if detection.score < MIN_SCORE:
                continue
            id = detection.id or self._associated(detection, seen)
            if id is None:
                taken = taken or {*world.entities, *(other.id for other in detections if other.id)}
                taken.add(id := fresh_id(detection.name, taken))
            known = world.entities.get(id)
            if isinstance(detection, ObjectDetection):
                seen[id] = replace(detection.to_thing(id, world.thing(id)), holder=detection.holder)
            else:
                seen[id] = detection.to_person(id, known if isinstance(known, Person) else None)
        return list(seen.values())

    def _associated(self, detection: ObjectDetection | PersonDetection, seen: dict[str, Entity]) -> str | None:
        world = self.scene.world
        namesakes = [world.entities[id] for id in world.index.kinds.get(name_key(detection.name), ()) if id not in seen]
        if isinstance(detection, ObjectDetection):
            things = [entity for entity in namesakes if isinstance(entity, Thing) and entity.holder == detection.holder]
            thing = _nearest(things, detection.position, math.inf if detection.holder else SAME_THING)
            return thing.id if thing else None
        person = _nearest([entity for entity in namesakes if isinstance(entity, Person)], detection.point, SAME_PERSON)
        return person.id if person else None


def _nearest(entities: Iterable[Known], position: tuple[float, ...], within: float) -> Known | None:
    def distance(entity: Known) -> float:
        return math.dist(entity.box.center[: len(position)], position)

    nearest = min(entities, key=distance, default=None)
    return nearest if nearest and distance(nearest) <= within else None
