"""Turns the controller's detections into the world model's observations, and drops those that come out of order."""

import math
from dataclasses import replace
from functools import partial

from agent.robot.protocol import Detections, ObjectDetection, PersonDetection
from grounding.beliefs.observations import Glance, Observation
from grounding.world.entities import PERSON_SIZE, Person, Thing

CLOCK_RESET = 20
"""Late frames in a row, each newer than the one before, after which the controller's clock is taken to be reset."""
MAX_SOURCES = 100

_UNMEASURED = (math.nan,) * 3


class Sequencer:
    """`dropped` counts the frames that were older than one before them from the same source."""

    def __init__(self) -> None:
        self.dropped = 0
        self._newest: dict[str | None, float] = {}
        self._late: dict[str | None, tuple[float, int]] = {}

    def restart(self) -> None:
        self._newest, self._late = {}, {}

    def admits(self, report: Detections) -> bool:
        stamp, source = report.stamp, report.source
        if stamp is None:
            return True
        if len(self._newest) > MAX_SOURCES:
            self.restart()
        last_late, run = self._late.pop(source, (-math.inf, 0))
        run = run + 1 if stamp > last_late else 1
        if stamp < self._newest.get(source, stamp) and run < CLOCK_RESET:
            self._late[source] = stamp, run
            self.dropped += 1
            return False
        self._newest[source] = stamp
        return True


def glance_of(report: Detections) -> Glance:
    observations = (*map(_of_object, report.objects), *map(_of_person, report.people))
    return Glance(observations, report.view.to_view() if report.view else None, report.stamp)


def _of_object(seen: ObjectDetection) -> Observation:
    extent = (*seen.position, math.nan)[:3] + (seen.size or _UNMEASURED)
    counts = (seen.matches or 0, seen.keypoints) if seen.keypoints else None
    return Observation(seen.name, extent, partial(_thing, seen), seen.score, counts, seen.id, seen.holder)


def _of_person(seen: PersonDetection) -> Observation:
    extent = (*seen.point, PERSON_SIZE[2] / 2, *PERSON_SIZE)
    return Observation(seen.name, extent, partial(_person, seen), seen.score, id=seen.id, is_person=True)


def _thing(seen: ObjectDetection, id: str, known: object) -> Thing:
    thing = seen.to_thing(id, known if isinstance(known, Thing) else None)
    classes = tuple(sorted(seen.classes.items(), key=lambda item: -item[1])) if seen.classes else thing.classes
    return replace(thing, holder=seen.holder, classes=classes)


def _person(seen: PersonDetection, id: str, known: object) -> Person:
    return seen.to_person(id, known if isinstance(known, Person) else None)
