"""The simulator's rosbridge, with its faults. No I/O and no clock."""

import math
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from pydantic import Field, ValidationError

from agent.files.documents import first_mistake
from agent.robot.faults import Fault
from agent.robot.ros import scenery
from agent.robot.ros.config import RosConfig, cancel_service
from agent.robot.ros.messages import GoalInfo, GoalStatus, Json, Message
from agent.robot.ros.nav2 import ActionServers, ServerGoal
from agent.robot.simulator import Simulator
from grounding.world.geometry import Pose

AMCL_METRES, AMCL_RADIANS = 0.25, 0.2
"""How far the robot moves before the pose topic has news."""
TF_PERIOD = 0.25
"""Seconds between transforms while the robot stands."""
DETECTION_PERIOD = 1.0
DISCOVERY_TIME = 1.2
"""Seconds, from its first client, for which a restarted bridge does not know the topics."""
MAX_QUEUED = 1000
"""Operations behind a goal on a blocked socket, and operations in `heard`."""


class Request(Message):
    op: str
    id: str | None = None
    topic: str = ""
    service: str = ""
    action: str = ""
    args: Json = Field(default_factory=dict)
    msg: Json = Field(default_factory=dict)
    feedback: bool = False


@dataclass(eq=False)
class Client:
    write: Callable[[Json], None]
    topics: set[str] = field(default_factory=set)
    goals: dict[str | None, ServerGoal | None] = field(default_factory=dict)
    queued: deque[Request] = field(default_factory=lambda: deque(maxlen=MAX_QUEUED))


class Bridge:
    """`heard` holds the last publications and service calls that reached the robot."""

    def __init__(self, simulator: Simulator, config: RosConfig, faults: Collection[Fault]) -> None:
        self._simulator, self._config, self._faults = simulator, config, faults
        self.servers = ActionServers(simulator, config, faults, self._latch)
        self.heard: deque[Request] = deque(maxlen=MAX_QUEUED)
        self.clients: list[Client] = []
        self._latched = {config.tf_static: scenery.fixed_frames(config)}
        self._amcl: Pose | None = None
        self._shown: Pose | None = None
        self._next_tf = self._next_detections = self._discovered = -math.inf

    def connect(self, write: Callable[[Json], None], now: float) -> Client:
        if self._discovered == math.inf:
            self._discovered = now + DISCOVERY_TIME
        self.clients.append(client := Client(write))
        return client

    def disconnect(self, client: Client) -> None:
        self.clients.remove(client)

    def restart(self) -> None:
        self._discovered = math.inf

    def receive(self, client: Client, text: str | bytes, now: float) -> None:
        try:
            client.queued.append(Request.model_validate_json(text))
        except ValidationError as error:
            client.write({"op": "status", "level": "error", "msg": first_mistake(error)[:200]})
        self.advance(now)

    def advance(self, now: float) -> None:
        for client in self.clients:
            while client.queued and not (client.goals and Fault.BLOCKING in self._faults):
                self._run(client, client.queued.popleft(), now)
        self.servers.advance(now, partial(self._show, now))

    def _run(self, client: Client, request: Request, now: float) -> None:
        match request.op:
            case "subscribe" if now >= self._discovered:
                client.topics.add(request.topic)
                self._next_tf = self._next_detections = now
                if request.topic in self._latched:
                    client.write({"op": "publish", "topic": request.topic, "msg": self._latched[request.topic]})
            case "unsubscribe":
                client.topics.discard(request.topic)
            case "publish":
                self.heard.append(request)
                self._publish(request.topic, request.msg)
            case "call_service":
                response = {"op": "service_response", "id": request.id, "service": request.service}
                try:
                    client.write(response | {"values": self._call(request, now), "result": True})
                except ValueError as error:
                    client.write(response | {"values": str(error), "result": False})
            case "send_action_goal":
                reply = partial(self._reply, client, request)
                try:
                    client.goals[request.id] = self.servers.accept(request.action, request.args, reply, now)
                except ValueError as error:
                    client.write(_result(request) | {"values": str(error), "status": 0, "result": False})
            case "cancel_action_goal" if goal := client.goals.get(request.id):
                self.servers.cancel(goal.action, goal.uuid, now)

    def _call(self, request: Request, now: float) -> Json:
        for action in self._config.actions:
            if request.service == cancel_service(action):
                info = request.args.get("goal_info")
                return self.servers.cancel(action, GoalInfo.model_validate(info).goal_id.uuid if info else None, now)
        if not any(endpoint.service == request.service for endpoint in self._config.endpoints.values()):
            raise ValueError(f"Service {request.service} does not exist")
        self.heard.append(request)
        return {"success": True, "message": ""}

    def _reply(self, client: Client, request: Request, status: GoalStatus, values: Json) -> None:
        if status == GoalStatus.EXECUTING:
            if request.feedback:
                client.write({"op": "action_feedback", "id": request.id, "action": request.action, "values": values})
            return
        client.goals.pop(request.id, None)
        ending: Json = {"values": values, "status": int(status)}
        if Fault.NESTED_STATUS in self._faults:
            ending = {"values": {"result": values, "status": int(status)}}
        elif Fault.NO_STATUS in self._faults:
            ending = {"values": values}
        client.write(_result(request) | ending | {"result": True})

    def _show(self, now: float) -> None:
        scene, config, last = self._simulator.scene, self._config, self._amcl
        pose = scene.pose
        assert pose is not None
        if pose != self._shown or now >= self._next_tf:
            self._shown, self._next_tf = pose, now + TF_PERIOD
            self._publish(config.tf, scenery.moving_frames(pose, config, now))
            if now >= self._next_detections and any(config.detections in client.topics for client in self.clients):
                self._next_detections = now + DETECTION_PERIOD
                self._publish(config.detections, scenery.detections(scene, now))
        if (
            last is None
            or math.dist(last.position, pose.position) >= AMCL_METRES
            or abs(math.remainder(last.yaw - pose.yaw, math.tau)) >= AMCL_RADIANS
        ):
            self._amcl = pose
            self._latch(config.pose, scenery.amcl_pose(pose, config, now))

    def _latch(self, topic: str, message: Json) -> None:
        self._latched[topic] = message
        self._publish(topic, message)

    def _publish(self, topic: str, message: Json) -> None:
        for client in self.clients:
            if topic in client.topics:
                client.write({"op": "publish", "topic": topic, "msg": message})


def _result(request: Request) -> Json:
    return {"op": "action_result", "id": request.id, "action": request.action}
