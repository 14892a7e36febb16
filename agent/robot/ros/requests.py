"""A goal as a ROS message, and a ROS reply as a result."""

from typing import Any

from agent.dialogue.goals import HALT_TIMEOUT
from agent.robot.actions import Action
from agent.robot.protocol import Ending, Result
from agent.robot.ros.config import Endpoint
from agent.robot.ros.messages import ActionResult, GoalStatus, Json, ServiceResponse
from agent.robot.ros.transforms import planar_pose

MAX_REASON = 200
"""Characters, since a reason is said aloud."""


def message_for(action: Action, endpoint: Endpoint, map_frame: str) -> Json:
    """A `ValueError` names a placeholder that the goal cannot fill."""
    fields = action.model_dump(mode="json", exclude_none=True, exclude={"type"})
    if endpoint.message is None:
        return fields

    def filled(template: Any) -> Any:
        if isinstance(template, dict):
            return {key: filled(value) for key, value in template.items()}
        if isinstance(template, list):
            return [filled(value) for value in template]
        if not (isinstance(template, str) and template.startswith("$")):
            return template
        if template.startswith("$$"):
            return template[1:]
        name, _, form = template[1:].partition(".")
        if name == "pose" and name not in fields:
            name, form = "position", "pose"
        value = fields.get(name)
        if value is None or (form and not isinstance(value, list)) or form not in ("", "x", "y", "z", "pose"):
            raise ValueError(f"its ROS message needs {template}, which this goal does not have")
        if not form:
            return value
        x, y, z = (*value, 0.0, 0.0, 0.0)[:3]
        # A stamp of zero asks tf for the latest, so the two machines' clocks need not agree.
        stamped = {"header": {"frame_id": map_frame}, "pose": planar_pose(x, y, fields.get("yaw", 0.0), z)}
        return {"x": x, "y": y, "z": z, "pose": stamped}[form]

    return {key: filled(value) for key, value in endpoint.message.items()}


def opening(id: str, endpoint: Endpoint, message: Json) -> Json:
    """The operation that begins a goal."""
    if endpoint.action:
        named = {"action": endpoint.action, "action_type": endpoint.type}
        return {"op": "send_action_goal", "id": id, **named, "args": message, "feedback": True}
    if endpoint.service:
        # The bridge's own limit lies beyond ours, since its error would look like the service's answer.
        limit = endpoint.timeout + 3 * HALT_TIMEOUT
        return {"op": "call_service", "id": id, "service": endpoint.service, "args": message, "timeout": limit}
    return {"op": "publish", "id": id, "topic": endpoint.topic, "msg": message}


def result_of(reply: ActionResult | ServiceResponse) -> Result:
    """Of an action, only status 4 is a success."""
    values = reply.values if isinstance(reply.values, dict) else {}
    said = values.get("error_msg") or values.get("message") or ""
    if not said and values.get("error_code"):
        said = f"error code {values['error_code']}"
    status = reply.status if isinstance(reply, ActionResult) else GoalStatus.SUCCEEDED
    ending: Ending = "failed"
    if status == GoalStatus.CANCELED:
        ending, said = "cancelled", ""
    elif status == GoalStatus.ABORTED:
        said = said or "the robot gave up"
    elif not reply.result:
        ending, said = "rejected", reply.values if isinstance(reply.values, str) else "the bridge refused it"
    elif status != GoalStatus.SUCCEEDED:
        said = "the bridge did not say whether it succeeded"
    elif values.get("success") is not False:
        ending, said = "succeeded", ""
    return Result(id=reply.id, status=ending, reason=str(said)[:MAX_REASON])
