"""What the agent believes about the world, the robot and the conversation, and how reports change that."""

import math
from collections import deque
from dataclasses import replace

from agent.entries import fresh_id
from agent.robot.detections import Sequencer, glance_of
from agent.robot.protocol import ControllerHello, Detections, Lost, Pointing, Report, Result, RobotPose, SpeakerPose
from grounding.beliefs.association import thing_at
from grounding.beliefs.history import Bearings, History, Inheritance
from grounding.beliefs.keeping import restored
from grounding.beliefs.topology import Trail
from grounding.beliefs.tracking import Tracker
from grounding.beliefs.view import View
from grounding.discourse import Discourse
from grounding.scene import Body, Scene, speaker_at
from grounding.world.model import World

POINTING_LASTS = 10.0
"""Seconds for which "that" means what was pointed at."""
HISTORY_PERIOD = 1.0
"""Seconds by which the scene's history may lag behind the detections, while nothing else happens."""
STILL_IN_VIEW = 1.5
"""Seconds before the last frame within which a thing must have been detected, to count as being seen."""
FRAMES_TO_LOCALISE = 8


class Beliefs:
    """`abilities` is None while there is no link."""

    def __init__(self, scene: Scene) -> None:
        self.discourse = Discourse()
        self.abilities: frozenset[str] | None = None
        self._scene = scene
        self._declared = scene.world
        self._inheritance = scene.world.learned(Inheritance) or Inheritance()
        self._pointed: tuple[str | None, float] = None, -math.inf
        self._sequencer = Sequencer()
        self._hello: ControllerHello | None = None
        self._now = self._published = 0.0
        self._lost = False
        self._trail: Trail
        self._forget(scene.world)

    @property
    def scene(self) -> Scene:
        return self._scene

    @scene.setter
    def scene(self, scene: Scene) -> None:
        """Actions and teachings change the world too, which begins and ends intervals. Only a pose ends being lost."""
        self._scene = replace(scene, pose=None) if self._lost else scene
        if self._tracker.instances.follow(scene.world, self._now):
            self._publish()

    def pointed(self, now: float) -> str | None:
        id, when = self._pointed
        return id if now - when <= POINTING_LASTS else None

    def tick(self, now: float) -> None:
        """Brings the scene's history up to date."""
        self._now = now + self._inheritance.epoch
        self._publish()

    def take_in(self, report: Report, now: float) -> None:
        self._now = now + self._inheritance.epoch
        match report:
            case ControllerHello():
                self._meet(report)
            case RobotPose():
                self._scene, self._lost = replace(self._scene, pose=report.to_pose()), False
                self._trail = self._trail.through(report.point, self._scene.world.map)
                self._bearings.clear()
            case Lost():
                self._scene, self._lost = replace(self._scene, pose=None), True
                self._trail = replace(self._trail, at=None)
            case SpeakerPose():
                self._scene = replace(self._scene, speaker=speaker_at(report.point, report.yaw))
            case Detections() if self._sequencer.admits(report):
                self._perceive(report)
            case Pointing():
                there = thing_at(self._scene.world, report.position) if report.position else None
                self._pointed = report.object or there, now
        if isinstance(report, ControllerHello | Result) or self._now - self._published >= HISTORY_PERIOD:
            self._publish()

    def _forget(self, world: World) -> None:
        self._tracker = Tracker(world, fresh_id)
        self._trail = Trail()
        self._bearings: deque[Bearings] = deque(maxlen=FRAMES_TO_LOCALISE)
        self._looked: float | None = None
        self._view: View | None = None

    def _meet(self, hello: ControllerHello) -> None:
        world = self._scene.world
        if self._hello is None:
            world, self._trail = restored(world, self._tracker.instances, self._inheritance, hello.run, self._now)
        elif hello.run != self._hello.run:
            world = world.without(self._tracker.instances.tracks)
            self._forget(world := world.updated([*self._declared.things, *self._declared.people]))
        self._hello, self.abilities = hello, frozenset(hello.abilities)
        self._sequencer.restart()
        self._scene = replace(self._scene, world=world, body=Body(hello.radius, hello.reach))

    def _perceive(self, report: Detections) -> None:
        if report.frame == "robot":
            self._bearings.append(tuple((seen.name, (seen.position[0], seen.position[1])) for seen in report.objects))
            return
        glance = glance_of(report)
        if glance.view or not all(observation.certain for observation in glance.observations):
            self._looked, self._view = self._now, glance.view
        if (world := self._tracker.observe(self._scene.world, glance, self._now)) is not self._scene.world:
            self._scene = replace(self._scene, world=world)
            self._publish()

    def _publish(self) -> None:
        instances, self._published = self._tracker.instances, self._now
        history = History(
            now=self._now,
            run=self._hello.run if self._hello else None,
            present={id: (track.since, track.seen) for id, track in instances.tracks.items()},
            past=dict(instances.past),
            looked=self._looked,
            in_view=() if self._looked is None else instances.seen_since(self._looked - STILL_IN_VIEW, self._view),
            fov=self._view.fov if self._view else View.fov,
            trail=self._trail,
            bearings=tuple(self._bearings),
            dropped=self._sequencer.dropped,
        )
        self._scene = replace(self._scene, world=self._scene.world.having_learned(history))
