"""Goals over rosbridge. No I/O and no clock.

A bridge may run one operation at a time on a socket, so each that can block has a socket, or lane, to itself.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from agent.dialogue.goals import HALT_TIMEOUT, MAX_ORPHANS
from agent.robot.protocol import HEARTBEAT_PERIOD, Feedback, Goal, Report, Result
from agent.robot.ros.cancels import Cancels
from agent.robot.ros.config import NAVIGATE, Endpoint, RosConfig, status_topic
from agent.robot.ros.messages import ACTIVE, ActionFeedback, ActionResult, Json, Operation, Published, ServiceResponse
from agent.robot.ros.requests import MAX_REASON, message_for, opening, result_of

TOPIC_LANE = 0
SETTLE_TIME = 0.15
"""Seconds for which a success is held back, so that the last pose, on another lane, is reported first."""
STALL_LIMIT = 10.0
"""Seconds after which a server that has stopped its stream of feedback, or owes a result, counts as gone."""


@dataclass(frozen=True)
class Running:
    """A goal of ours that an action server may be working on. `uuid` is None until the server lists it."""

    action: str
    uuid: str | None


@dataclass
class _Call:
    """It has no `lane` before it is `sent`, nor once its connection is lost. At `ends` its `ending` is reported."""

    id: str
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


class Calls:
    """It outlives each connection. `write` sends an operation on a lane."""

    def __init__(
        self, config: RosConfig, write: Callable[[int, Json], None], deliver: Callable[[Report], None]
    ) -> None:
        self._config, self._write, self._deliver = config, write, deliver
        self._nav2 = config.endpoints[NAVIGATE]
        self._calls: dict[str, _Call] = {}
        self._cancels: Cancels | None = None
        self._free: list[int] = []

    @property
    def lanes(self) -> set[int | None]:
        """Those in use. Any other can be closed."""
        cancel_lane = self._cancels.lane if self._cancels else None
        return {TOPIC_LANE, cancel_lane, *self._free, *(call.lane for call in self._calls.values())}

    @property
    def running(self) -> list[Running]:
        return [Running(call.endpoint.name, call.uuid) for call in self._unanswered if call.endpoint.action]

    def wants_lane(self, now: float) -> bool:
        waiting = any(call.sent is None for call in self._calls.values())
        return self._cancels is not None and not self._free and (waiting or self._cancels.blocked(now))

    def stalled(self, now: float) -> bool:
        return any(now > call.stalls for call in self._calls.values())

    def connected(self, cancel_lane: int, free_lane: int) -> None:
        self._cancels, self._free = Cancels(self._write, cancel_lane), [free_lane]
        for endpoint in self._config.endpoints.values():
            if endpoint.topic:
                self._write(TOPIC_LANE, {"op": "advertise", "topic": endpoint.topic, "type": endpoint.type})

    def opened(self, lane: int) -> None:
        self._free.append(lane)

    def disconnected(self) -> None:
        self._cancels, self._free = None, []
        self._calls = {id: call for id, call in self._calls.items() if call.sent is not None}
        for call in self._calls.values():
            call.lane, call.stalls = None, math.inf

    def send(self, goal: Goal, now: float) -> None:
        if self._cancels is None:
            return
        endpoint = self._config.endpoints[goal.action.type]
        try:
            self._calls[goal.id] = _Call(goal.id, endpoint, message_for(goal.action, endpoint, self._config.map_frame))
        except ValueError as error:
            self._deliver(Result(id=goal.id, status="rejected", reason=str(error)[:MAX_REASON]))
        if len(self._calls) > MAX_ORPHANS + 1:
            del self._calls[next(iter(self._calls))]
        self.advance(now)

    def cancel(self, id: str | None, now: float) -> None:
        """Whatever the id, it halts everything. A goal that never left is over at once."""
        for action in dict.fromkeys([*(goal.action for goal in reversed(self.running)), *self._config.actions]):
            self.cancel_on_server(Running(action, None), now)
        if id is not None and id not in self._calls:
            self._deliver(Result(id=id, status="cancelled"))
        for call in list(self._calls.values()):
            if call.sent is None:
                self._end(Result(id=call.id, status="cancelled"))
            elif call.endpoint.action and call.lane is not None:
                # For a bridge that hides the cancel service.
                self._write(call.lane, {"op": "cancel_action_goal", "id": call.id, "action": call.endpoint.action})
            elif not (call.cancelled or call.ending):
                # Nothing cancels a service, and its running out of time must not pass for a halt.
                call.ends = max(call.ends, now + 2 * HALT_TIMEOUT)
            call.cancelled = True

    def cancel_on_server(self, goal: Running, now: float) -> None:
        if self._cancels is not None:
            if self._free and self._cancels.blocked(now):
                self._cancels.move_to(self._free.pop())
            self._cancels.ask(goal.action, goal.uuid, now)

    def advance(self, now: float) -> None:
        # A cancel that is still on its way would end a new goal too.
        clear = self._cancels is not None and not self._cancels.on_the_way(now)
        for call in list(self._calls.values()):
            if now >= call.ends:
                late = Result(id=call.id, status="failed", reason=f"{call.endpoint.name} did not answer")
                self._end(call.ending or late)
            elif call.sent is None and clear and (self._free or call.endpoint.topic):
                call.sent, call.lane = now, TOPIC_LANE if call.endpoint.topic else self._free.pop()
                self._write(call.lane, opening(call.id, call.endpoint, call.message))
                if not call.endpoint.action:
                    call.ends = now + call.endpoint.timeout
                    self._deliver(Feedback(id=call.id))

    def received(self, before: float) -> None:
        """The bridge has got all that went down the topic lane before that time, which is all that a topic tells."""
        for call in self._unanswered:
            if call.lane == TOPIC_LANE and call.sent is not None and call.sent < before:
                self._end(Result(id=call.id, status="succeeded"))

    def take(self, lane: int, operation: Operation, now: float) -> None:
        """Raises `ValidationError` for a status or a cancel response that is none."""
        if (cancels := self._cancels) is None:
            return
        if isinstance(operation, Published):
            for action in self._config.actions:
                if operation.topic == status_topic(action):
                    self._take_statuses(
                        action, cancels.take_statuses(action, operation.msg), cancels.active(action), now
                    )
        elif isinstance(operation, ServiceResponse) and lane == cancels.lane:
            if idle := cancels.take_response(operation):
                self._end_strays(idle)
        elif isinstance(operation, ActionFeedback | ActionResult | ServiceResponse):
            call = self._calls.get(operation.id)
            if (
                call is None
                or call.lane != lane
                or isinstance(operation, ServiceResponse) == bool(call.endpoint.action)
            ):
                return
            if isinstance(operation, ActionFeedback):
                # Nav2 streams feedback for as long as it drives. Other servers need not.
                streams = call.endpoint is self._nav2 and call.reported > -math.inf
                call.stalls = now + STALL_LIMIT if streams else math.inf
                self._under_way(call, now)
            elif lane != TOPIC_LANE and (isinstance(operation, ServiceResponse) or operation.status not in ACTIVE):
                self._free.append(lane)
                self._take_result(call, result_of(operation), cancels.active(call.endpoint.name), now)
        self.advance(now)

    @property
    def _unanswered(self) -> list[_Call]:
        return [call for call in self._calls.values() if call.sent is not None and call.ending is None]

    def _under_way(self, call: _Call, now: float) -> None:
        if now - call.reported >= HEARTBEAT_PERIOD:
            call.reported = now
            self._deliver(Feedback(id=call.id))
            # The cancel came before the goal was registered, and the dialogue may be too busy to repeat it.
            if call.cancelled:
                self.cancel_on_server(Running(call.endpoint.name, None), now)

    def _take_result(self, call: _Call, result: Result, active: set[str], now: float) -> None:
        if result.status == "failed" and call.uuid and active - {call.uuid}:
            result = Result(id=result.id, status="cancelled", reason="another goal took its place")
        call.lane, call.stalls, call.ending = None, math.inf, result
        call.ends = now + (SETTLE_TIME if result.status == "succeeded" else 0)
        # Nav2 drives to one goal at a time.
        if call.endpoint is self._nav2 and result.status != "rejected" and call.reported > -math.inf:
            self._end_strays(call.endpoint.name)

    def _take_statuses(self, action: str, new: list[str], active: set[str], now: float) -> None:
        """The bridge keeps a goal's uuid to itself. One that is new just after our goal went out is taken for it."""
        for call in reversed(self._unanswered):
            if call.endpoint.action != action or call.lane is None:
                continue
            if call.uuid is None and new:
                call.uuid = new.pop()
                self._under_way(call, now)
            elif call.uuid is not None and call.uuid not in active:
                call.stalls = min(call.stalls, now + STALL_LIMIT)

    def _end_strays(self, action: str) -> None:
        """The goals whose lanes are lost, and which therefore get no result from the bridge."""
        for call in self._unanswered:
            if call.endpoint.action == action and call.lane is None:
                self._end(Result(id=call.id, status="cancelled"))

    def _end(self, result: Result) -> None:
        del self._calls[result.id]
        self._deliver(result)
