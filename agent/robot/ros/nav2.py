"""The simulator as the action servers of a Nav2 robot. No I/O and no clock."""

import base64
import itertools
from collections.abc import Callable, Collection
from dataclasses import dataclass

from pydantic import TypeAdapter

from agent.dialogue.goals import ACCEPT_TIMEOUT
from agent.robot.actions import Action, Navigate
from agent.robot.faults import Fault
from agent.robot.protocol import Cancel, Goal, Heartbeat, Report, Result
from agent.robot.ros import scenery
from agent.robot.ros.config import NAVIGATE, RosConfig, status_topic
from agent.robot.ros.messages import ACTIVE, GoalStatus, Json, PoseStamped
from agent.robot.ros.transforms import matrix_of, yaw_of
from agent.robot.simulator import HANDLING_TIME, Simulator

SLOW_ACCEPT = 0.3
"""Seconds that a goal takes to register under that fault."""
LATE_START = ACCEPT_TIMEOUT + 1.0
FEEDBACK_PERIOD = 0.1
LISTED_GOALS = 10
UNKNOWN_GOAL = 2
"""A return code."""

_ACTIONS: TypeAdapter[Action] = TypeAdapter(Action)


@dataclass(eq=False)
class ServerGoal:
    """`reply` gets its feedback, with status EXECUTING, and its result. A goal without a `motion` only takes time."""

    action: str
    uuid: str
    motion: Action | None
    reply: Callable[[GoalStatus, Json], None]
    starts: float
    doomed: bool
    status: GoalStatus = GoalStatus.UNKNOWN
    reported: float = 0.0


class ActionServers:
    """As in Nav2, a new goal aborts the one that runs, and a goal outlives the client that sent it."""

    def __init__(
        self, simulator: Simulator, config: RosConfig, faults: Collection[Fault], publish: Callable[[str, Json], None]
    ) -> None:
        self._simulator, self._config, self._faults, self._publish = simulator, config, faults, publish
        self._numbers = itertools.count(1)
        self.goals: list[ServerGoal] = []

    def accept(
        self, action: str, args: Json, reply: Callable[[GoalStatus, Json], None], now: float
    ) -> ServerGoal | None:
        """None for a goal that gets no reply. A `ValueError` is what the bridge would answer."""
        motion, number = self._motion(action, args), next(self._numbers)
        first = self._faults if number == 1 else ()
        if Fault.REJECT in first:
            raise ValueError("Action goal was rejected")
        if Fault.UNANSWERED in first:
            return None
        delay = LATE_START if Fault.LATE_START in first else SLOW_ACCEPT if Fault.SLOW_ACCEPT in self._faults else 0
        uuid = base64.b64encode(number.to_bytes(16)).decode()
        self.goals.append(goal := ServerGoal(action, uuid, motion, reply, now + delay, Fault.ABORT in first))
        return goal

    def cancel(self, action: str, uuid: str | None, now: float) -> Json:
        """The cancel service, which answers as rclpy does. Without a uuid it takes every goal of the action."""
        chosen = [goal for goal in self._active if goal.action == action and uuid in (None, goal.uuid)]
        code = UNKNOWN_GOAL if uuid and not chosen else 0
        refuses = Fault.IGNORE_CANCEL in self._faults
        chosen = [goal for goal in chosen if goal.status != GoalStatus.CANCELING and not refuses]
        for goal in chosen:
            self._simulator.receive(Cancel(), now)
            self._set(goal, GoalStatus.CANCELING)
        return {"return_code": code, "goals_canceling": list(map(_info, chosen))}

    def advance(self, now: float, moved: Callable[[], None]) -> None:
        """Calls `moved` before any result that follows from the motion."""
        for goal in self._active:
            if goal.status == GoalStatus.CANCELING:
                self._end(goal, GoalStatus.CANCELED)
        # No heartbeat reaches Nav2, so the simulator must not miss one.
        reports = self._simulator.receive(Heartbeat(), now)
        for goal in [goal for goal in self.goals if goal.status == GoalStatus.UNKNOWN and now >= goal.starts]:
            reports += self._start(goal, now)
        reports += self._simulator.advance(now)
        moved()
        results = {report.id: report for report in reports if isinstance(report, Result)}
        for goal in self._active:
            result = results.get(goal.uuid)
            if result and result.status != "succeeded":
                self._end(goal, GoalStatus.ABORTED, result.reason)
            elif result or (goal.motion is None and now >= goal.starts + HANDLING_TIME):
                self._end(goal, GoalStatus.SUCCEEDED)
            elif isinstance(goal.motion, Navigate) and now >= goal.reported + FEEDBACK_PERIOD:
                assert self._simulator.scene.pose is not None
                goal.reported, pose = now, scenery.stamped_pose(self._simulator.scene.pose, self._config, now)
                goal.reply(GoalStatus.EXECUTING, {"current_pose": pose})

    @property
    def _active(self) -> list[ServerGoal]:
        return [goal for goal in self.goals if goal.status in ACTIVE]

    def _motion(self, action: str, args: Json) -> Action | None:
        served = [(type, endpoint) for type, endpoint in self._config.endpoints.items() if endpoint.action == action]
        if not served:
            raise ValueError("No action server available")
        type, endpoint = served[0]
        if type != NAVIGATE:
            return _ACTIONS.validate_python(args | {"type": type}) if endpoint.message is None else None
        if unknown := args.keys() - {"pose", "behavior_tree"}:
            raise ValueError(f"NavigateToPose has no field {min(unknown)}")
        stamped = PoseStamped.model_validate(args.get("pose"))
        if stamped.header.frame_id != self._config.map_frame:
            raise ValueError(f"the simulator takes goals in the frame {self._config.map_frame}")
        position = stamped.pose.position
        return Navigate(position=(position.x, position.y), yaw=yaw_of(matrix_of(position, stamped.pose.orientation)))

    def _start(self, goal: ServerGoal, now: float) -> list[Report]:
        replaced = self._active
        self._set(goal, GoalStatus.EXECUTING)
        for older in replaced:
            self._simulator.receive(Cancel(), now)
            self._end(older, GoalStatus.ABORTED)
        if goal.doomed:
            return [Result(id=goal.uuid, status="failed", reason="the way is blocked")]
        return self._simulator.receive(Goal(id=goal.uuid, action=goal.motion), now) if goal.motion else []

    def _end(self, goal: ServerGoal, status: GoalStatus, error: str = "") -> None:
        self._set(goal, status)
        goal.reply(status, {"error_code": 1 if error else 0, "error_msg": error})
        ended = [other for other in self.goals if other.status >= GoalStatus.SUCCEEDED]
        self.goals = [other for other in self.goals if other not in ended[:-LISTED_GOALS]]

    def _set(self, goal: ServerGoal, status: GoalStatus) -> None:
        goal.status = status
        listed = [other for other in self.goals if other.action == goal.action and other.status != GoalStatus.UNKNOWN]
        statuses = [{"goal_info": _info(other), "status": int(other.status)} for other in listed]
        self._publish(status_topic(goal.action), {"status_list": statuses})


def _info(goal: ServerGoal) -> Json:
    return {"goal_id": {"uuid": goal.uuid}, "stamp": {"sec": 0, "nanosec": 0}}
