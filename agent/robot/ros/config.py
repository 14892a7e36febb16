"""The `ros` section of a world file: the robot's ROS names, and where each type of goal goes."""

import math
from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, Field, JsonValue, StringConstraints, model_validator

from agent.entries import Entry, Name
from grounding.scene import Body

NAVIGATE = "navigate"
NAVIGATE_TYPE = "nav2_msgs/action/NavigateToPose"

RosName = Annotated[
    str,
    StringConstraints(pattern=r"^/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*$", max_length=200),
    AfterValidator(lambda name: "/" + name.lstrip("/")),
]
RosType = Annotated[str, StringConstraints(pattern=r"^\w+/((msg|srv|action)/)?\w+$", max_length=200)]
Frame = Annotated[str, StringConstraints(min_length=1, max_length=200), AfterValidator(lambda name: name.lstrip("/"))]


class Endpoint(Entry):
    """In `message`, "$name" stands for that field of the goal. Without `message`, the fields go as they are.

    `timeout` is the seconds that a service may take.
    """

    action: RosName | None = None
    service: RosName | None = None
    topic: RosName | None = None
    type: RosType | None = None
    message: dict[str, JsonValue] | None = None
    timeout: Annotated[float, Field(gt=0, le=3600)] = 5.0

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.action, self.service, self.topic].count(None) != 2:
            raise ValueError("needs exactly one of action, service and topic")
        if self.type is None and self.service is None:
            raise ValueError("needs the ROS type, such as std_msgs/msg/Bool")
        return self

    @property
    def name(self) -> str:
        return self.action or self.service or self.topic or ""


class CameraConfig(Entry):
    """Radians and metres within which the detector misses little. The defaults are inside any usual RGB-D camera's."""

    fov: Annotated[float, Field(gt=0, le=math.tau)] = 0.9
    vertical_fov: Annotated[float, Field(gt=0, le=math.tau)] = 0.7
    range: Annotated[float, Field(gt=0, le=50)] = 2.5


class RosConfig(Entry):
    """The defaults are those of a stock Nav2 robot. `classes` gives a detector's class ids their names."""

    navigate: RosName = "/navigate_to_pose"
    pose: RosName = "/amcl_pose"
    detections: RosName = "/detections"
    speaker: RosName | None = None
    tf: RosName = "/tf"
    tf_static: RosName = "/tf_static"
    map_frame: Frame = "map"
    base_frame: Frame = "base_link"
    radius: Annotated[float, Field(gt=0, le=2)] = Body.radius
    reach: Annotated[float, Field(ge=0, le=5)] = Body.reach
    camera: CameraConfig = CameraConfig()
    classes: dict[str, Name] = Field(default_factory=dict, max_length=100_000, fail_fast=True)
    goals: dict[str, Endpoint] = Field(default_factory=dict, max_length=100, fail_fast=True)

    @cached_property
    def endpoints(self) -> dict[str, Endpoint]:
        """By the type of goal."""
        return {NAVIGATE: Endpoint(action=self.navigate, type=NAVIGATE_TYPE, message={"pose": "$pose"})} | self.goals

    @cached_property
    def actions(self) -> list[str]:
        return list(dict.fromkeys(endpoint.action for endpoint in self.endpoints.values() if endpoint.action))


def cancel_service(action: str) -> str:
    return f"{action}/_action/cancel_goal"


def status_topic(action: str) -> str:
    return f"{action}/_action/status"
