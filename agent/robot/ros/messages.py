"""What rosbridge sends, and the ROS messages inside, as far as we read them."""

import base64
from enum import IntEnum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, FailFast, Field, StrictBool, TypeAdapter, model_validator

from agent.entries import Length, Metres
from agent.robot.ros.config import Frame

Json = dict[str, Any]


class GoalStatus(IntEnum):
    UNKNOWN = 0
    ACCEPTED = 1
    EXECUTING = 2
    CANCELING = 3
    SUCCEEDED = 4
    CANCELED = 5
    ABORTED = 6


ACTIVE = (GoalStatus.ACCEPTED, GoalStatus.EXECUTING, GoalStatus.CANCELING)


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class Published(Message):
    op: Literal["publish"]
    topic: str
    msg: Json


class ActionFeedback(Message):
    op: Literal["action_feedback"]
    id: str


class ActionResult(Message):
    """`result` tells only that the bridge had no error of its own: it is true for an aborted goal too."""

    op: Literal["action_result"]
    id: str
    result: StrictBool = True
    status: Annotated[int, Field(strict=True)] | None = None
    values: Any = None

    @model_validator(mode="before")
    @classmethod
    def _unnested(cls, data: Any) -> Any:
        """Some versions put the server's whole response, of status and result, into `values`."""
        values = data.get("values")
        if "status" not in data and isinstance(values, dict) and values.keys() - {"result"} == {"status"}:
            return data | {"status": values["status"], "values": values.get("result")}
        return data


class ServiceResponse(Message):
    op: Literal["service_response"]
    id: str
    result: StrictBool
    values: Any = None


class BridgeStatus(Message):
    op: Literal["status"]
    msg: str


Operation = Published | ActionFeedback | ActionResult | ServiceResponse | BridgeStatus
OPERATIONS: TypeAdapter[Operation] = TypeAdapter(Annotated[Operation, Field(discriminator="op")])


class Time(Message):
    sec: Annotated[int, Field(ge=-(2**31), lt=2**32)] = 0
    nanosec: Annotated[int, Field(ge=0, lt=2**32)] = 0


class Header(Message):
    frame_id: Frame
    stamp: Time = Time()

    @property
    def seconds(self) -> float:
        return self.stamp.sec + self.stamp.nanosec / 1e9


class Vector(Message):
    x: Metres = 0.0
    y: Metres = 0.0
    z: Metres = 0.0


class Size(Message):
    x: Length = 0.0
    y: Length = 0.0
    z: Length = 0.0


class Quaternion(Vector):
    w: Metres = 1.0


class Pose(Message):
    position: Vector
    orientation: Quaternion = Quaternion()


class PoseStamped(Message):
    """Also a `PoseWithCovarianceStamped` or an `Odometry`, whose pose lies one level deeper."""

    header: Header
    pose: Annotated[Pose, BeforeValidator(lambda pose: pose.get("pose", pose) if isinstance(pose, dict) else pose)]


class Transform(Message):
    translation: Vector
    rotation: Quaternion


class TransformStamped(Message):
    header: Header
    child_frame_id: Frame
    transform: Transform


class TFMessage(Message):
    transforms: Annotated[list[TransformStamped], FailFast()]


class Hypothesis(Message):
    class_id: str
    score: float = 1.0


class HypothesisWithPose(Message):
    hypothesis: Hypothesis


class BoundingBox3D(Message):
    center: Pose
    size: Size = Size()


class Detection3D(Message):
    id: str = ""
    results: Annotated[list[HypothesisWithPose], FailFast()]
    bbox: BoundingBox3D


class Detection3DArray(Message):
    """Each of `detections` is read by itself, since a depth camera leaves some without a position."""

    header: Header
    detections: Annotated[list[Json], FailFast()]


def _base64(uuid: Any) -> Any:
    return base64.b64encode(bytes(uuid)).decode() if isinstance(uuid, list) and {*map(type, uuid)} == {int} else uuid


class GoalId(Message):
    uuid: Annotated[str, BeforeValidator(_base64), Field(max_length=100)]


class GoalInfo(Message):
    goal_id: GoalId


class StatusOfGoal(Message):
    goal_info: GoalInfo
    status: int


class GoalStatusArray(Message):
    status_list: Annotated[list[StatusOfGoal], FailFast()]


class CancelResponse(Message):
    return_code: int
    goals_canceling: Annotated[list[GoalInfo], FailFast()]
