"""Subscriptions, and how their messages become reports. No I/O and no clock."""

import math
from collections.abc import Callable

import numpy as np
from pydantic import ValidationError

from agent.robot.protocol import (
    MAX_DETECTIONS,
    CameraView,
    Detections,
    ObjectDetection,
    PersonDetection,
    Report,
    RobotPose,
    SpeakerPose,
)
from agent.robot.ros import messages
from agent.robot.ros.config import RosConfig, status_topic
from agent.robot.ros.messages import Detection3D, Header, Json, Published
from agent.robot.ros.transforms import Matrix, Transforms, matrix_of, yaw_of

RETRY_PERIOD = 1.0
"""Seconds after which a topic that has said nothing is subscribed again: a failed subscription looks like silence."""
EAGER_RETRIES = 10
"""After so many, the topic probably does not exist, and the period is that many times as long."""
TF_LASTS = 1.0
"""Seconds for which a pose from tf outranks the pose topic, which AMCL updates only every 0.25 m."""
DECIMALS = 4


class Topics:
    """It lives for one connection. `write` sends an operation to the bridge."""

    def __init__(
        self,
        config: RosConfig,
        write: Callable[[Json], None],
        deliver: Callable[[Report], None],
        warn: Callable[[str], None],
    ) -> None:
        self._config, self._write, self._deliver, self._warn = config, write, deliver, warn
        self._transforms = Transforms()
        # The bridge finds out the type of a pose topic, which may be any of three.
        self._silent: dict[str, str | None] = {
            config.tf_static: "tf2_msgs/msg/TFMessage",
            config.tf: "tf2_msgs/msg/TFMessage",
            config.pose: None,
            config.detections: "vision_msgs/msg/Detection3DArray",
            **{status_topic(action): "action_msgs/msg/GoalStatusArray" for action in config.actions},
            **({config.speaker: None} if config.speaker else {}),
        }
        self._classes: set[str] = set()
        self._tries = 0
        self._next_try = self._tf_until = -math.inf
        self._moved = False
        self._unplaced = 0
        self._pose: RobotPose | None = None
        self._base: Matrix | None = None

    @property
    def located(self) -> bool:
        return self._pose is not None

    @property
    def seeing(self) -> bool:
        return self._config.detections not in self._silent

    def advance(self, now: float) -> None:
        if now >= self._next_try:
            for topic, type in self._silent.items():
                # Only a subscription made anew matches the quality of service of a publisher that came later.
                if self._tries:
                    self._write({"op": "unsubscribe", "id": topic, "topic": topic})
                self._write({"op": "subscribe", "id": topic, "topic": topic} | ({"type": type} if type else {}))
            self._tries += 1
            self._next_try = now + RETRY_PERIOD * (1 if self._tries < EAGER_RETRIES else EAGER_RETRIES)
        if self._moved:
            self._moved = False
            base = self._transforms.lookup(self._config.map_frame, self._config.base_frame)
            if base is not None and (self._base is None or not np.array_equal(base, self._base)):
                self._base, self._tf_until = base, now + TF_LASTS
                self._locate(base)

    def take(self, published: Published, now: float) -> None:
        """Raises `ValidationError` for a message that is not of its topic's type."""
        topic, config = published.topic, self._config
        self._silent.pop(topic, None)
        if topic in (config.tf, config.tf_static):
            for sample in messages.TFMessage.model_validate(published.msg).transforms:
                self._transforms.add(sample, static=topic == config.tf_static)
            self._moved = True
        elif topic == config.detections:
            self._see(messages.Detection3DArray.model_validate(published.msg))
        elif topic in (config.pose, config.speaker):
            stamped = messages.PoseStamped.model_validate(published.msg)
            if (frame := self._frame(stamped.header)) is None:
                return
            pose = frame @ matrix_of(stamped.pose.position, stamped.pose.orientation)
            if topic == config.speaker:
                self._deliver(SpeakerPose(position=_rounded(pose[:2, 3]), yaw=yaw_of(pose)))
            elif now > self._tf_until:
                self._locate(pose)

    def _locate(self, matrix: Matrix) -> None:
        pose = RobotPose(position=_rounded(matrix[:2, 3]), yaw=round(yaw_of(matrix), DECIMALS))
        if pose != self._pose:
            self._pose = pose
            self._deliver(pose)

    def _frame(self, header: Header) -> Matrix | None:
        frame = self._transforms.lookup(self._config.map_frame, header.frame_id, header.seconds)
        self._unplaced = self._unplaced + 1 if frame is None else 0
        # The first few may simply have come before tf did.
        if self._unplaced == EAGER_RETRIES:
            self._warn(
                f"tf does not lead from {header.frame_id!r} to {self._config.map_frame!r}: ignoring its messages"
            )
        return frame

    def _see(self, array: messages.Detection3DArray) -> None:
        if len(array.detections) > MAX_DETECTIONS:
            self._warn(f"ignored a message with more than {MAX_DETECTIONS} detections")
        elif (frame := self._frame(array.header)) is not None:
            seen = [self._detection(entry, frame) for entry in array.detections]
            objects = tuple(one for one in seen if isinstance(one, ObjectDetection))
            people = tuple(one for one in seen if isinstance(one, PersonDetection))
            names = (one.name for one in seen if one is not None and len(self._classes) < MAX_DETECTIONS)
            self._classes.update(names)
            view = self._view(frame) if "optical" in array.header.frame_id else None
            self._deliver(Detections(objects=objects, people=people, view=view, stamp=array.header.seconds or None))

    def _view(self, optical: Matrix) -> CameraView:
        """Only a class that the detector has been seen to report can be missed by it."""
        camera = self._config.camera.model_dump()
        return CameraView.of_optical(optical[:3, :3], optical[:3, 3], detects=sorted(self._classes), **camera)

    def _detection(self, entry: Json, frame: Matrix) -> ObjectDetection | PersonDetection | None:
        try:
            detection = Detection3D.model_validate(entry)
            if not detection.results:
                return None
            best = max((result.hypothesis for result in detection.results), key=lambda guess: guess.score)
            name = self._config.classes.get(best.class_id, best.class_id.replace("_", " "))
            box, size = detection.bbox, detection.bbox.size
            pose = frame @ matrix_of(box.center.position, box.center.orientation)
            shared: Json = {"id": detection.id or None, "name": name, "score": min(max(best.score, 0), 1)}
            if name.lower() == "person":
                return PersonDetection(position=_rounded(pose[:2, 3]), **shared)
            # The box along the map's axes that holds the turned one.
            extent = np.abs(pose[:3, :3]) @ (size.x, size.y, size.z)
            shared["size"] = _rounded(extent) if extent.any() else None
            return ObjectDetection(position=_rounded(pose[:3, 3]), **shared)
        except ValidationError:
            self._warn(f"ignored a detection on {self._config.detections} that has no usable class, id or box")
            return None


def _rounded(vector: Matrix) -> tuple[float, ...]:
    return tuple(np.round(vector, DECIMALS).tolist())
