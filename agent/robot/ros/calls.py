"""Goals and cancels over rosbridge. No I/O and no clock.

A bridge may run one operation at a time on a socket, so each that can block has a socket, or lane, to itself. A cancel
is a call of the action's own cancel service with an empty request, which ends every goal of that action.
"""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass

from agent.dialogue.goals import HALT_TIMEOUT
from agent.robot.protocol import HEARTBEAT_PERIOD, Feedback, Goal, Report, Result
from agent.robot.ros import messages
from agent.robot.ros.config import NAVIGATE, Endpoint, RosConfig, cancel_service, status_topic
from agent.robot.ros.messages import ACTIVE, ActionFeedback, ActionResult, GoalStatus, Json, Published, ServiceResponse
from agent.robot.ros.requests import message_for, result_of

TOPIC_LANE = 0
SETTLE_TIME = 0.15
"""Seconds for which a success is held back, so that the last pose, on another lane, is reported first."""
CANCEL_PATIENCE = 1.0
"""Seconds after which an unanswered cancel is taken to block its lane."""
STALL_LIMIT = 10.0
"""Seconds after which a server that has stopped its stream of feedback, or owes a result, counts as gone."""
MAX_CALLS = 4
"""Goals without a result that are kept, each with its lane."""


@dataclass(frozen=True)
class Running:
    """A goal of ours that an action server may be working on. `uuid` is None until the server lists it."""

    action: str
    uuid: str | None


@dataclass
class _Call:
    """It has no `lane` before it is `sent`, nor once its connection is lost."""

    goal: Goal
    endpoint: Endpoint
    message: Json
    sent: float | None = None
    lane: int | None = None
    uuid: str | None = None
    reported: float = -math.inf
    stalls: float = math.inf
    cancelled: bool = False
    ending: Result | None = None
    ends: float = math.inf


@dataclass(frozen=True)
class _Cancel:
    action: str
    sent: float


class Calls:
    """It outlives each connection. `write` sends an operation on a lane."""

    def __init__(
        self, config: RosConfig, write: Callable[[int, Json], None], deliver: Callable[[Report], None]
    ) -> None:
        self._config, self._write, self._deliver = config, write, deliver
        self._calls: dict[str, _Call] = {}
        self._cancels: dict[str, _Cancel] = {}
        self._statuses: dict[str, dict[str, int]] = {}
        self._free: list[int] = []
        self._cancel_lane: int | None = None
        self._numbers = itertools.count(1)

    @property
    def lanes(self) -> set[int | None]:
        """Those in use. Any other can be closed."""
        return {TOPIC_LANE, self._cancel_lane, *self._free, *(call.lane for call in self._calls.values())}

    @property
    def running(self) -> list[Running]:
        calls = [call for call in self._calls.values() if call.sent is not None and not call.ending]
        return [Running(call.endpoint.action, call.uuid) for call in calls if call.endpoint.action]

    def wants_lane(self, now: float) -> bool:
        waiting = any(call.sent is None for call in self._calls.values())
        return not self._free and (waiting or self._cancel_lane_blocked(now))

    def stalled(self, now: float) -> bool:
        return any(now > call.stalls for call in self._calls.values())

    def connected(self, cancel_lane: int, free_lane: int) -> None:
        self._cancel_lane, self._free, self._statuses = cancel_lane, [free_lane], {}
        for endpoint in self._config.endpoints.values():
            if endpoint.topic:
                self._write(TOPIC_LANE, {"op": "advertise", "topic": endpoint.topic, "type": endpoint.type})

    def opened(self, lane: int) -> None:
        self._free.append(lane)

    def disconnected(self) -> None:
        self._cancel_lane, self._free, self._cancels = None, [], {}
        self._calls = {id: call for id, call in self._calls.items() if call.sent is not None}
        for call in self._calls.values():
            call.lane, call.stalls = None, math.inf

    def send(self, goal: Goal, now: float) -> None:
        if self._cancel_lane is None:
            return
        try:
            endpoint = self._config.endpoints[goal.action.type]
            self._calls[goal.id] = _Call(goal, endpoint, message_for(goal.action, endpoint, self._config.map_frame))
        except ValueError as error:
            self._deliver(Result(id=goal.id, status="rejected", reason=str(error)[:200]))
        if len(self._calls) > MAX_CALLS:
            del self._calls[next(iter(self._calls))]
        self.advance(now)

    def cancel(self, id: str | None, now: float) -> None:
        for call in list(self._calls.values()):
            if call.sent is None:
                self._end(call, Result(id=call.goal.id, status="cancelled"))
            elif call.endpoint.service and not (call.cancelled or call.ending):
                # A service cannot be cancelled, and its running out of time must not pass for a halt.
                call.ends = max(call.ends, now + 2 * HALT_TIMEOUT)
            call.cancelled = True
        if id is not None and id not in self._calls:
            self._deliver(Result(id=id, status="cancelled"))
        for action in dict.fromkeys([*(goal.action for goal in reversed(self.running)), *self._config.actions]):
            self.cancel_on_server(Running(action, None), now)
        for call in self._calls.values():
            # For a bridge that hides the cancel service.
            if call.lane is not None and call.endpoint.action:
                self._write(call.lane, {"op": "cancel_action_goal", "id": call.goal.id, "action": call.endpoint.action})

    def cancel_on_server(self, goal: Running, now: float) -> None:
        if self._cancel_lane_blocked(now) and self._free:
            self._cancel_lane, self._cancels = self._free.pop(), {}
        if self._cancel_lane is not None:
            self._cancels[id := f"cancel-{next(self._numbers)}"] = _Cancel(goal.action, now)
            args = {"goal_info": {"goal_id": {"uuid": goal.uuid}}} if goal.uuid else {}
            call = {"service": cancel_service(goal.action), "type": "action_msgs/srv/CancelGoal", "args": args}
            self._write(self._cancel_lane, {"op": "call_service", "id": id} | call)

    def advance(self, now: float) -> None:
        # A cancel that is still on its way would end the new goal too.
        clear = all(now - cancel.sent > CANCEL_PATIENCE for cancel in self._cancels.values())
        for call in list(self._calls.values()):
            if now >= call.ends:
                late = Result(id=call.goal.id, status="failed", reason=f"{call.endpoint.name} did not answer")
                self._end(call, call.ending or late)
            elif call.sent is None and clear and (self._free or call.endpoint.topic):
                self._dispatch(call, now)

    def received(self, before: float) -> None:
        """The bridge has got all that went down the topic lane before that time, which is all that a topic tells."""
        for call in list(self._calls.values()):
            if call.lane == TOPIC_LANE and call.sent is not None and call.sent < before:
                self._end(call, Result(id=call.goal.id, status="succeeded"))

    def take(self, lane: int, operation: messages.Operation, now: float) -> None:
        """Raises `ValidationError` for a status or a cancel response that is none."""
        if isinstance(operation, Published):
            for action in self._config.actions:
                if operation.topic == status_topic(action):
                    self._take_statuses(action, messages.GoalStatusArray.model_validate(operation.msg), now)
        elif isinstance(operation, ServiceResponse) and (cancel := self._cancels.pop(operation.id, None)):
            if operation.result:
                self._take_cancel_response(cancel.action, messages.CancelResponse.model_validate(operation.values))
        elif isinstance(operation, ActionFeedback | ActionResult | ServiceResponse):
            call = self._calls.get(operation.id)
            if (
                call is None
                or call.lane != lane
                or isinstance(operation, ServiceResponse) != bool(call.endpoint.service)
            ):
                return
            if isinstance(operation, ActionFeedback):
                # Nav2 streams feedback for as long as it drives. Other servers need not.
                streams = call.goal.action.type == NAVIGATE and call.reported > -math.inf
                call.stalls = now + STALL_LIMIT if streams else math.inf
                self._under_way(call, now)
            elif isinstance(operation, ServiceResponse) or operation.status not in ACTIVE:
                self._take_result(call, lane, result_of(operation), now)
        self.advance(now)

    def _dispatch(self, call: _Call, now: float) -> None:
        id, endpoint = call.goal.id, call.endpoint
        call.sent, call.lane = now, TOPIC_LANE if endpoint.topic else self._free.pop()
        operation: Json
        if endpoint.action:
            operation = {"op": "send_action_goal", "action": endpoint.action, "action_type": endpoint.type}
            operation |= {"args": call.message, "feedback": True}
        elif endpoint.service:
            operation = {"op": "call_service", "service": endpoint.service, "args": call.message}
            # The bridge's own limit lies beyond ours, since its error would look like the service's answer.
            operation["timeout"] = endpoint.timeout + 3 * HALT_TIMEOUT
            self._deliver(Feedback(id=id))
        else:
            operation = {"op": "publish", "topic": endpoint.topic, "msg": call.message}
        call.ends = math.inf if endpoint.action else now + endpoint.timeout
        self._write(call.lane, operation | {"id": id})

    def _under_way(self, call: _Call, now: float) -> None:
        if now - call.reported < HEARTBEAT_PERIOD:
            return
        call.reported = now
        self._deliver(Feedback(id=call.goal.id))
        # The cancel came before the goal was registered, and the dialogue may be too busy to repeat it.
        if call.cancelled and call.endpoint.action:
            self.cancel_on_server(Running(call.endpoint.action, None), now)

    def _take_result(self, call: _Call, lane: int, result: Result, now: float) -> None:
        self._free.append(lane)
        others = self._active(call.endpoint.name) - {call.uuid}
        if result.status == "failed" and call.uuid and others:
            result = Result(id=result.id, status="cancelled", reason="another goal took its place")
        call.lane, call.stalls, call.ending = None, math.inf, result
        call.ends = now + (SETTLE_TIME if result.status == "succeeded" else 0)

    def _take_statuses(self, action: str, array: messages.GoalStatusArray, now: float) -> None:
        known = self._statuses.get(action, {})
        statuses = self._statuses[action] = {goal.goal_info.goal_id.uuid: goal.status for goal in array.status_list}
        # The bridge keeps a goal's uuid to itself. One that is new just after our goal went out is taken for it.
        new = [uuid for uuid, status in statuses.items() if uuid not in known and status in ACTIVE]
        for call in reversed(self._calls.values()):
            if call.endpoint.action != action or call.lane is None:
                continue
            if call.uuid is None and new:
                call.uuid = new.pop()
                self._under_way(call, now)
            elif call.uuid is not None and statuses.get(call.uuid) not in ACTIVE:
                call.stalls = min(call.stalls, now + STALL_LIMIT)

    def _take_cancel_response(self, action: str, response: messages.CancelResponse) -> None:
        """A goal whose lane is lost gets no result. It is over once its server has nothing active or to cancel."""
        for info in response.goals_canceling:
            self._statuses.setdefault(action, {}).setdefault(info.goal_id.uuid, GoalStatus.CANCELING)
        if response.return_code != 1 and not response.goals_canceling and not self._active(action):
            for call in list(self._calls.values()):
                if call.endpoint.action == action and call.sent is not None and call.lane is None and not call.ending:
                    self._end(call, Result(id=call.goal.id, status="cancelled"))

    def _active(self, action: str) -> set[str | None]:
        return {uuid for uuid, status in self._statuses.get(action, {}).items() if status in ACTIVE}

    def _cancel_lane_blocked(self, now: float) -> bool:
        return any(now - cancel.sent > CANCEL_PATIENCE for cancel in self._cancels.values())

    def _end(self, call: _Call, result: Result) -> None:
        del self._calls[call.goal.id]
        self._deliver(result)
