"""The messages between agent and controller: one JSON object in each websocket text frame.

Either side ignores fields that it does not know, so a version can gain fields. `python -m agent.robot.protocol`
prints the JSON Schema.
"""

import json
import math
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator
from pydantic.json_schema import GenerateJsonSchema

from agent.entries import Metres, Name, ObjectEntry, PersonEntry, PoseEntry, Position, at_most
from agent.robot.actions import STANDARD_TYPES, Action
from grounding.beliefs.view import View
from grounding.scene import Body
from grounding.world.geometry import Floats

VERSION = 1
HEARTBEAT_PERIOD = 0.25
"""Seconds between the heartbeats of either side."""
SILENCE_LIMIT = 2.0
"""Seconds without a message after which the controller halts, and the agent counts the link as lost."""
MAX_MESSAGE_BYTES = 2**22
"""A frame of 640 by 480 pixels takes up to a megabyte."""
MAX_DETECTIONS = 1000
"""Of objects, and of people, in one message."""
MAX_CLASSES = 20
"""In one detection's distribution over nouns."""

GoalId = Annotated[str, Field(min_length=1, max_length=100)]
Ending = Literal["succeeded", "failed", "rejected", "cancelled"]
Text = Annotated[str, Field(max_length=1000)]
Probability = Annotated[float, Field(ge=0, le=1)]
Place3 = tuple[Metres, Metres, Metres]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="ignore", allow_inf_nan=False)


class AgentHello(_Message):
    """The agent's first message."""

    type: Literal["hello"] = "hello"
    version: int = VERSION


class Goal(_Message):
    """Do one action. The agent has at most one goal open, and never uses an id twice."""

    type: Literal["goal"] = "goal"
    id: GoalId
    action: Action


class Cancel(_Message):
    """Halt at once. With an id, answer with that goal's result, also if it is unknown or has ended."""

    type: Literal["cancel"] = "cancel"
    id: GoalId | None = None


class Heartbeat(_Message):
    """The controller's first one also says that it has reported all that it knows so far."""

    type: Literal["heartbeat"] = "heartbeat"


class ControllerHello(_Message):
    """The controller's first message. `abilities` holds the action types that it takes.

    Only a simulator gives a `run`: a new one each time that its world is reset.
    """

    type: Literal["hello"] = "hello"
    version: int = VERSION
    abilities: Annotated[tuple[str, ...], Field(fail_fast=True)]
    radius: Annotated[float, Field(gt=0, le=2)] = Body.radius
    reach: Annotated[float, Field(ge=0, le=5)] = Body.reach
    run: GoalId | None = None


class RobotPose(PoseEntry, extra="ignore"):
    """Where the robot is. The last one holds until the next."""

    type: Literal["pose"] = "pose"
    yaw: float


class Lost(_Message):
    """The robot no longer knows where it is, until its next pose."""

    type: Literal["lost"] = "lost"


class SpeakerPose(PoseEntry, extra="ignore"):
    """Where the person is who is talking to the robot."""

    type: Literal["speaker"] = "speaker"


class ObjectDetection(ObjectEntry, extra="ignore"):
    """A `score` of 1 without `matches` is believed at once; any other detection is evidence that has to add up.

    `matches` of the model's `keypoints` were found in the image. `classes` is a distribution over nouns. `holder` is
    "robot", "speaker" or a person's id.
    """

    score: Probability = 1.0
    matches: Annotated[int, Field(ge=0)] | None = None
    keypoints: Annotated[int, Field(ge=1, le=10**6)] | None = None
    classes: Annotated[dict[Name, Probability], at_most(MAX_CLASSES)] | None = None
    holder: Name | None = None

    @model_validator(mode="after")
    def _counts_agree(self) -> Self:
        if (self.matches is None) != (self.keypoints is None) or (self.matches or 0) > (self.keypoints or 0):
            raise ValueError("matches and keypoints go together, and matches is at most keypoints")
        return self


class PersonDetection(PersonEntry, extra="ignore"):
    score: Probability = 1.0


class CameraView(_Message):
    """Where a detector looked. `fov` and `vertical_fov` are whole angles, and `pitch` is positive downwards.

    `bounds` is the lowest and the highest corner of the box that it searched. `detects` holds the nouns that it would
    have reported; "object" is whatever can be carried, and "furniture" every other thing.
    """

    position: Place3
    yaw: float
    fov: Annotated[float, Field(gt=0, le=math.tau)]
    range: Annotated[float, Field(gt=0, le=50)]
    pitch: float = View.pitch
    vertical_fov: Annotated[float, Field(gt=0, le=math.tau)] = View.vertical_fov
    bounds: tuple[Place3, Place3] | None = None
    detects: Annotated[tuple[Name, ...], at_most(MAX_DETECTIONS)] = View.detects

    @classmethod
    def of_optical(cls, rotation: Floats, position: Floats, **fields: Any) -> "CameraView":
        """From the pose of an optical frame: x right, y down and z ahead."""
        right, _, ahead = rotation.T
        # The yaw is from the right-hand axis, because a camera that looks straight down has no heading of its own.
        yaw, pitch = math.atan2(right[0], -right[1]), math.atan2(-ahead[2], math.hypot(ahead[0], ahead[1]))
        return cls(position=tuple(position.tolist()), yaw=yaw, pitch=pitch, **fields)

    def to_view(self) -> View:
        return View(**dict(self))


class Detections(_Message):
    """What the robot perceives. With a `view`, this is all that was found there; without, what is left out is not gone.

    `stamp` is in seconds on the controller's clock, and rises for each `source`. Positions are in the robot's `frame`
    (x ahead, y to the left) only while it is lost.
    """

    type: Literal["detections"] = "detections"
    objects: Annotated[tuple[ObjectDetection, ...], at_most(MAX_DETECTIONS)] = ()
    people: Annotated[tuple[PersonDetection, ...], at_most(MAX_DETECTIONS)] = ()
    view: CameraView | None = None
    stamp: float | None = None
    source: Name | None = None
    frame: Literal["map", "robot"] = "map"


class Frame(_Message):
    """A camera's picture. `color` is a PNG or JPEG file, and `depth` a 16-bit PNG in millimetres; both are in base64.

    `depth` is registered to `color`; without it the picture only helps to tell places apart. `intrinsics` is fx, fy,
    cx, cy. `position` and `orientation` (x, y, z, w) place the optical frame (x right, y down, z ahead) in the map.
    """

    type: Literal["frame"] = "frame"
    color: Annotated[str, Field(repr=False)]
    depth: Annotated[str | None, Field(repr=False)] = None
    intrinsics: tuple[float, float, float, float] | None = None
    position: Place3 | None = None
    orientation: tuple[float, float, float, float] | None = None
    stamp: float | None = None


class Pointing(_Message):
    """The speaker points at an object, or at a position."""

    type: Literal["pointing"] = "pointing"
    object: Name | None = None
    position: Position | None = None


class Feedback(_Message):
    """The goal is under way. The first one accepts it."""

    type: Literal["feedback"] = "feedback"
    id: GoalId
    progress: Probability | None = None


class Result(_Message):
    """The goal has ended and the robot is still. `reason` is said aloud."""

    type: Literal["result"] = "result"
    id: GoalId
    status: Ending
    reason: Text = ""


class Error(_Message):
    """A message could not be used, or the connection is refused."""

    type: Literal["error"] = "error"
    reason: Text


Command = AgentHello | Goal | Cancel | Heartbeat
Percept = RobotPose | Lost | SpeakerPose | Detections | Frame | Pointing
Report = ControllerHello | Percept | Feedback | Result | Heartbeat | Error

COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
REPORTS: TypeAdapter[Report] = TypeAdapter(Annotated[Report, Field(discriminator="type")])


def load_of(report: Report) -> int:
    """The work and the memory that a report takes, in units of one detection."""
    if isinstance(report, Detections):
        seen: tuple[ObjectDetection | PersonDetection, ...] = (*report.objects, *report.people)
        names = sum(len(it.aliases) for it in seen) + len(report.view.detects if report.view else ())
        return max(1, len(seen) + names // 20)
    return 1 + (len(report.color) + len(report.depth or "")) // 4096 if isinstance(report, Frame) else 1


def encode(message: Command | Report) -> str:
    return message.model_dump_json(exclude_none=True)


class _Schema(GenerateJsonSchema):
    def model_schema(self, schema: Any) -> dict[str, Any]:
        """A message's `type` has a default in Python, but is required on the wire."""
        model = super().model_schema(schema)
        if "type" in model["properties"]:
            model["required"] = sorted({"type", *model.get("required", ())})
        if schema["cls"].__name__ == "Custom":
            model["properties"]["type"]["not"] = {"enum": list(STANDARD_TYPES)}
        return model

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema() -> dict[str, Any]:
    sides = [("Command", "validation", COMMANDS), ("Report", "validation", REPORTS)]
    schemas, shared = TypeAdapter.json_schemas(sides, schema_generator=_Schema)  # type: ignore[arg-type]
    return {
        "$schema": _Schema.schema_dialect,
        "title": f"The Deixis controller protocol, version {VERSION}",
        "description": "A Command goes from the agent to the controller, and a Report comes back.",
        "anyOf": [{"$ref": "#/$defs/Command"}, {"$ref": "#/$defs/Report"}],
        "$defs": {side: schema for (side, _), schema in schemas.items()} | shared["$defs"],
    }


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=1))
