"""The messages between agent and controller: one JSON object in each websocket text frame.

Either side ignores fields that it does not know, so a version can gain fields. `python -m agent.robot.protocol`
prints the JSON Schema.
"""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from agent.entries import Name, ObjectEntry, PersonEntry, PoseEntry, Position
from agent.robot.actions import STANDARD_TYPES, Action
from grounding.scene import Body

VERSION = 1
HEARTBEAT_PERIOD = 0.25
"""Seconds between the heartbeats of either side."""
SILENCE_LIMIT = 2.0
"""Seconds without a message after which the controller halts, and the agent counts the link as lost."""
MAX_MESSAGE_BYTES = 2**20
MAX_DETECTIONS = 1000
"""Of objects, and of people, in one message."""

GoalId = Annotated[str, Field(min_length=1, max_length=100)]
Ending = Literal["succeeded", "failed", "rejected", "cancelled"]
Text = Annotated[str, Field(max_length=1000)]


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
    """The controller's first message. `abilities` holds the action types that it takes."""

    type: Literal["hello"] = "hello"
    version: int = VERSION
    abilities: tuple[str, ...]
    radius: Annotated[float, Field(gt=0, le=2)] = Body.radius
    reach: Annotated[float, Field(ge=0, le=5)] = Body.reach


class RobotPose(PoseEntry, extra="ignore"):
    """Where the robot is. The last one holds until the next."""

    type: Literal["pose"] = "pose"
    yaw: float


class SpeakerPose(PoseEntry, extra="ignore"):
    """Where the person is who is talking to the robot."""

    type: Literal["speaker"] = "speaker"


class ObjectDetection(ObjectEntry, extra="ignore"):
    """`holder` is "robot", "speaker" or a person's id."""

    score: Annotated[float, Field(ge=0, le=1)] = 1.0
    holder: Name | None = None


class PersonDetection(PersonEntry, extra="ignore"):
    score: Annotated[float, Field(ge=0, le=1)] = 1.0


class Detections(_Message):
    """Some of what the robot perceives. What is left out is not thereby gone."""

    type: Literal["detections"] = "detections"
    objects: Annotated[tuple[ObjectDetection, ...], Field(max_length=MAX_DETECTIONS)] = ()
    people: Annotated[tuple[PersonDetection, ...], Field(max_length=MAX_DETECTIONS)] = ()


class Pointing(_Message):
    """The speaker points at an object, or at a position."""

    type: Literal["pointing"] = "pointing"
    object: Name | None = None
    position: Position | None = None


class Feedback(_Message):
    """The goal is under way. The first one accepts it."""

    type: Literal["feedback"] = "feedback"
    id: GoalId
    progress: Annotated[float, Field(ge=0, le=1)] | None = None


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
Report = ControllerHello | RobotPose | SpeakerPose | Detections | Pointing | Feedback | Result | Heartbeat | Error

COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
REPORTS: TypeAdapter[Report] = TypeAdapter(Annotated[Report, Field(discriminator="type")])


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
