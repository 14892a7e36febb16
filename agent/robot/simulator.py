"""The reference controller, with no I/O: commands and the time go in, and reports come out."""

import math
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from agent.robot import protocol
from agent.robot.actions import STANDARD_TYPES, Action, Follow, Look, Navigate, Press, after, is_endless
from agent.robot.physics import objection
from agent.robot.protocol import (
    Cancel,
    Command,
    ControllerHello,
    Detections,
    Feedback,
    Goal,
    Heartbeat,
    ObjectDetection,
    PersonDetection,
    Report,
    Result,
    RobotPose,
    SpeakerPose,
)
from grounding.beliefs.view import View
from grounding.scene import Scene
from grounding.stances import stance_near
from grounding.world.entities import SPEAKER, Person, Thing
from grounding.world.geometry import Point, Pose, bearing
from grounding.world.paths import shortest_path

SPEED = 0.8
"""Metres a second."""
HANDLING_TIME = 1.0
"""Seconds for any action but driving and looking."""
LOOKING_TIME = 2.0
"""Seconds, which is enough for the evidence of a noisy detector to add up."""
FOLLOWING_DISTANCE = 1.2
"""Metres."""
REMEMBERED_RESULTS = 100
_DETECTIONS_A_MESSAGE = 250


@dataclass(frozen=True)
class _Motion:
    goal: Goal
    began: float
    duration: float
    path: list[Point]


class Simulator:
    """It perceives the whole world without error. With `instant`, every goal takes no time."""

    def __init__(self, scene: Scene, custom_abilities: Iterable[str] = (), instant: bool = False) -> None:
        self.scene = replace(scene, pose=_start(scene))
        self._abilities = tuple(dict.fromkeys([*STANDARD_TYPES, *custom_abilities]))
        self._instant = instant
        self._run = secrets.token_hex(8)
        self._motion: _Motion | None = None
        self._results: dict[str, Result] = {}
        self._last_heard = self._last_beat = 0.0

    @property
    def moving(self) -> bool:
        return self._motion is not None

    def connected(self, now: float) -> list[Report]:
        self._last_heard = self._last_beat = now
        scene = self.scene
        hello = ControllerHello(
            abilities=self._abilities, radius=scene.body.radius, reach=scene.body.reach, run=self._run
        )
        everyone: list[Thing | Person] = [*filter(None, [scene.speaker]), *scene.world.things, *scene.world.people]
        return [hello, self._pose(), *_told(everyone), Heartbeat()]

    def rearrange(self, moved: Sequence[Thing | Person]) -> list[Report]:
        """Someone has moved these, or they have moved themselves."""
        speaker = next((it for it in moved if isinstance(it, Person) and it.id == SPEAKER), self.scene.speaker)
        world = self.scene.world.updated(it for it in moved if it.id != SPEAKER)
        self.scene = replace(self.scene, world=world, speaker=speaker)
        return _told(moved)

    def disconnected(self) -> None:
        self._halt("the link was lost")

    def receive(self, command: Command, now: float) -> list[Report]:
        self._last_heard = now
        if isinstance(command, Cancel):
            reports = self._halt("")
            if command.id and not any(isinstance(report, Result) and report.id == command.id for report in reports):
                reports.append(self._results.get(command.id) or self._end(command.id, "cancelled"))
            return reports
        return self._begin(command, now) if isinstance(command, Goal) else []

    def advance(self, now: float) -> list[Report]:
        reports: list[Report] = []
        if now - self._last_heard > protocol.SILENCE_LIMIT:
            reports += self._halt("the agent went silent")
        if self._motion and is_endless(self._motion.goal.action):
            reports += self._keep_up(self._motion, now)
        elif motion := self._motion:
            progress = 1.0 if now >= motion.began + motion.duration else (now - motion.began) / motion.duration
            if progress == 1:
                reports += self._finish(motion.goal)
            elif motion.path:
                self.scene = replace(self.scene, pose=_along(motion.path, progress))
                reports += [self._pose(), Feedback(id=motion.goal.id, progress=progress)]
        if now - self._last_beat >= protocol.HEARTBEAT_PERIOD:
            self._last_beat = now
            reports.append(Heartbeat())
        return reports

    def _begin(self, goal: Goal, now: float) -> list[Report]:
        assert self.scene.pose is not None
        if goal.id in self._results:
            return [self._results[goal.id]]
        if self._motion and self._motion.goal.id == goal.id:
            return []
        if reason := self._objection(goal.action):
            return [self._end(goal.id, "rejected", reason)]
        action = goal.action
        if self._instant and not is_endless(action):
            return self._finish(goal)
        self._motion = self._motion_to(goal, action.position if isinstance(action, Navigate | Follow) else None, now)
        return [Feedback(id=goal.id, progress=0.0)]

    def _motion_to(self, goal: Goal, position: Point | None, now: float) -> _Motion:
        assert self.scene.pose is not None
        if position is None or position == self.scene.pose.position:
            return _Motion(goal, now, LOOKING_TIME if isinstance(goal.action, Look) else HANDLING_TIME, [])
        path = shortest_path(self.scene.floor([position]), self.scene.pose.position, position) or []
        return _Motion(goal, now, sum(math.dist(*leg) for leg in pairwise(path)) / SPEED, path)

    def _keep_up(self, motion: _Motion, now: float) -> list[Report]:
        """Following is one drive after another, each to where the person then is."""
        person = self.scene.entity(getattr(motion.goal.action, "object", None))
        progress = (now - motion.began) / motion.duration if motion.duration else 1.0
        if motion.path:
            self.scene = replace(self.scene, pose=_along(motion.path, min(progress, 1.0)))
        if progress >= 1:
            behind = person is not None and self.scene.distance_to(person) > FOLLOWING_DISTANCE
            stance = stance_near(self.scene, person) if person and behind else None
            self._motion = self._motion_to(motion.goal, stance.position if stance else None, now)
        return [self._pose()] if motion.path else []

    def _objection(self, action: Action) -> str | None:
        if self._motion:
            return "another goal is under way"
        return objection(self.scene, action) if action.type in self._abilities else f"it has no ability '{action.type}'"

    def _finish(self, goal: Goal) -> list[Report]:
        action, self._motion = goal.action, None
        if isinstance(action, Press) and action.state is None:
            thing = self.scene.world.thing(action.object)
            action = action.model_copy(update={"state": "off" if thing and thing.state == "on" else "on"})
        self.scene = after(self.scene, action)
        thing = self.scene.world.thing(str(getattr(action, "object", "")))
        reports: list[Report] = _told([thing]) if thing else [self._pose()]
        company = (
            action.leading if isinstance(action, Navigate) else action.object if isinstance(action, Follow) else ""
        )
        if isinstance(person := self.scene.entity(company), Person):
            reports += _told([person])
        return [*reports, *self._perceived(action), self._end(goal.id, "succeeded")]

    def _perceived(self, action: Action) -> list[Report]:
        """What the robot has come to face. The agent knows it all already, unless someone told it otherwise."""
        pose = self.scene.pose
        if pose is None or not isinstance(action, Navigate | Look):
            return []
        return _told(View.ahead_of(gazing(pose, action)).entities(self.scene.world))

    def _halt(self, fault: str) -> list[Report]:
        motion, self._motion = self._motion, None
        return [self._pose(), self._end(motion.goal.id, "failed" if fault else "cancelled", fault)] if motion else []

    def _end(self, id: str, status: protocol.Ending, reason: str = "") -> Result:
        self._results[id] = Result(id=id, status=status, reason=reason[:200])
        if len(self._results) > REMEMBERED_RESULTS:
            del self._results[next(iter(self._results))]
        return self._results[id]

    def _pose(self) -> RobotPose:
        assert self.scene.pose is not None
        return RobotPose(position=self.scene.pose.position, yaw=self.scene.pose.yaw)


def gazing(pose: Pose, action: Action | None) -> Pose:
    """The camera's pose. A look turns it, and not the base."""
    return Pose(pose.position, bearing(pose.position, action.position[:2])) if isinstance(action, Look) else pose


def _told(entities: Sequence[Thing | Person]) -> list[Report]:
    size, people = _DETECTIONS_A_MESSAGE, [it for it in entities if isinstance(it, Person)]
    things = [ObjectDetection.of(it, holder=it.holder) for it in entities if isinstance(it, Thing)]
    others = [PersonDetection.of(it) for it in people if it.id != SPEAKER]
    return [
        *(SpeakerPose(position=it.position, yaw=it.yaw) for it in people if it.id == SPEAKER),
        *(Detections(objects=tuple(things[start : start + size])) for start in range(0, len(things), size)),
        *(Detections(people=tuple(others[start : start + size])) for start in range(0, len(others), size)),
    ]


def _along(path: list[Point], progress: float) -> Pose:
    travelled = np.cumsum([0.0, *(math.dist(*leg) for leg in pairwise(path))])
    x, y = (float(np.interp(progress * travelled[-1], travelled, axis)) for axis in zip(*path, strict=True))
    leg = max(int(np.searchsorted(travelled, progress * travelled[-1])), 1)
    return Pose((x, y), bearing(path[leg - 1], path[leg]))


def _start(scene: Scene) -> Pose:
    """The world's own start, or else the point of the largest open region that is nearest to the origin."""
    floor = scene.floor()
    if scene.pose is not None:
        if not floor.region_of(scene.pose.position):
            raise ValueError(f"the robot has no room at {list(scene.pose.position)}")
        return scene.pose
    if not floor.fits.any():
        raise ValueError("the robot has no room anywhere on the map")
    region = floor.regions == 1 + np.bincount(floor.regions.ravel())[1:].argmax()
    # A row at a time, since the points of a whole large map would take a gigabyte.
    rows = (
        floor.map.points(np.insert(np.argwhere(region[row]), 0, row, axis=1))
        for row in np.flatnonzero(region.any(axis=1))
    )
    nearest = min((points[np.linalg.norm(points, axis=1).argmin()] for points in rows), key=np.linalg.norm)
    x, y = np.round(nearest, 3).tolist()
    return Pose((x, y))
