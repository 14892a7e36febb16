"""A simulator that knows of the world only what its camera shows."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from agent.robot.actions import Action, Close, Look, Navigate, Open, Pick, PlaceAt, PointAt, Press
from agent.robot.camera import Camera, from_robot
from agent.robot.protocol import Command, Detections, Goal, Lost, ObjectDetection, Report, RobotPose
from agent.robot.senses import Senses
from agent.robot.simulator import LOOKING_TIME, Simulator, gazing
from grounding.beliefs.association import thing_at
from grounding.beliefs.confidence import INDEPENDENT_AFTER
from grounding.scene import Scene
from grounding.world.entities import ROBOT, Person, Thing
from grounding.world.geometry import Box, Point3

FRAME_PERIOD = INDEPENDENT_AFTER


class SensingSimulator(Simulator):
    """With `instant`, the camera runs only for the time of one look: at the start, and after each drive or look."""

    def __init__(self, scene: Scene, custom_abilities: Iterable[str], instant: bool, senses: Senses) -> None:
        self._camera = Camera(senses)
        world = self._camera.rearranged(scene.world, senses.moved)
        super().__init__(replace(scene, world=world), custom_abilities, instant)
        self._drives_left = senses.lost or math.inf
        self._frames = 0
        self._next_frame = 0.0
        self._last_action: Action | None = None
        self._ids: dict[str, str] = {}

    def connected(self, now: float) -> list[Report]:
        *introduction, heartbeat = self._sensed(super().connected(now))
        held = (ObjectDetection.of(thing, holder=ROBOT) for thing in [self.scene.holding] if thing)
        told = [report for report in introduction if not isinstance(report, Detections)]
        return [*told, Detections(objects=tuple(held)), *self._look(), heartbeat]

    def rearrange(self, moved: Sequence[Thing | Person]) -> list[Report]:
        return [report for report in super().rearrange(moved) if not isinstance(report, Detections)]

    def receive(self, command: Command, now: float) -> list[Report]:
        if isinstance(command, Goal) and not self.moving:
            self._last_action = self._meant(command.action)
            command = command.model_copy(update={"action": self._last_action})
        return self._sensed(super().receive(command, now))

    def advance(self, now: float) -> list[Report]:
        reports = self._sensed(super().advance(now))
        if self._instant or now < self._next_frame:
            return reports
        self._next_frame = max(self._next_frame + FRAME_PERIOD, now)
        return [self._frame(), *reports]

    def _sensed(self, reports: list[Report]) -> list[Report]:
        """Without what only an all-knowing robot could tell."""
        return [
            Lost() if isinstance(report, RobotPose) and self._drives_left <= 0 else report
            for report in reports
            if not (isinstance(report, Detections) and report.objects and report.stamp is None)
        ]

    def _perceived(self, action: Action) -> list[Report]:
        self._drives_left -= isinstance(action, Navigate)
        return self._look() if self._instant and isinstance(action, Navigate | Look) else []

    def _look(self) -> list[Report]:
        return [self._frame() for _ in range(round(LOOKING_TIME / FRAME_PERIOD))]

    def _frame(self) -> Detections:
        pose = self.scene.pose
        assert pose is not None
        self._frames += 1
        frame = self._camera.frame(self.scene.world, gazing(pose, self._last_action), self._frames * FRAME_PERIOD)
        return from_robot(frame, pose) if self._drives_left <= 0 else frame

    def _meant(self, action: Action) -> Action:
        """The action in the simulator's own terms: the agent's ids are its own, and its boxes are a little off."""
        id = getattr(action, "object", None)
        if isinstance(action, Look | PointAt):
            return action.model_copy(update={"object": None})
        if not isinstance(id, str):
            return action
        if isinstance(action, PlaceAt):
            return action.model_copy(update={"object": self._ids.get(id, id), "position": self._resting(action)})
        held = self.scene.holding
        if (
            isinstance(action, Pick | Press | Open | Close)
            and action.position
            and not (held and self._ids.get(id) == held.id)
        ):
            self._ids[id] = thing_at(self.scene.world, action.position) or f"{id} there"
        return action.model_copy(update={"object": self._ids.get(id, id)})

    def _resting(self, action: PlaceAt) -> Point3:
        """The arm lowers what it holds until it touches."""
        held, (x, y, z) = self.scene.holding, action.position
        if held is None:
            return x, y, z
        below = self.scene.world.support(Thing(id=held.id, name=held.name, box=Box((x, y, z), held.box.size)))
        return (x, y, below.box.top + held.box.size[2] / 2) if below and not below.container else (x, y, z)
