"""Cancels through an action's own cancel service, and what its status topic tells of the outcome."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

from agent.robot.ros.config import cancel_service
from agent.robot.ros.messages import ACTIVE, CancelResponse, GoalStatus, GoalStatusArray, Json, ServiceResponse

PATIENCE = 1.0
"""Seconds after which an unanswered cancel is taken to block its lane."""
REFUSED = 1
"""A return code."""


@dataclass(frozen=True)
class _Asked:
    action: str
    when: float


class Cancels:
    """It lives for one connection, and has a `lane` to itself."""

    def __init__(self, write: Callable[[int, Json], None], lane: int) -> None:
        self._write = write
        self.lane = lane
        self._numbers = itertools.count(1)
        self._asked: dict[str, _Asked] = {}
        self._statuses: dict[str, dict[str, int]] = {}

    def blocked(self, now: float) -> bool:
        return any(now - asked.when > PATIENCE for asked in self._asked.values())

    def on_the_way(self, now: float) -> bool:
        return any(now - asked.when <= PATIENCE for asked in self._asked.values())

    def active(self, action: str) -> set[str]:
        return {uuid for uuid, status in self._statuses.get(action, {}).items() if status in ACTIVE}

    def move_to(self, lane: int) -> None:
        self.lane, self._asked = lane, {}

    def ask(self, action: str, uuid: str | None, now: float) -> None:
        """Without a uuid it ends every goal of the action, whoever sent it."""
        self._asked[id := f"cancel-{next(self._numbers)}"] = _Asked(action, now)
        call = {"op": "call_service", "id": id, "service": cancel_service(action), "type": "action_msgs/srv/CancelGoal"}
        self._write(self.lane, call | {"args": {"goal_info": {"goal_id": {"uuid": uuid}}} if uuid else {}})

    def take_statuses(self, action: str, message: Json) -> list[str]:
        """The active goals that were not listed before."""
        goals = GoalStatusArray.model_validate(message).status_list
        known = self._statuses.get(action, {})
        statuses = self._statuses[action] = {goal.goal_info.goal_id.uuid: goal.status for goal in goals}
        return [uuid for uuid, status in statuses.items() if uuid not in known and status in ACTIVE]

    def take_response(self, reply: ServiceResponse) -> str | None:
        """The action whose server is now known to be idle, if any.

        The response alone cannot tell: rclpy gives the same one when it has no goal, is still braking, or refuses.
        """
        asked = self._asked.pop(reply.id, None)
        if asked is None or not reply.result or asked.action not in self._statuses:
            return None
        response = CancelResponse.model_validate(reply.values)
        for info in response.goals_canceling:
            self._statuses[asked.action].setdefault(info.goal_id.uuid, GoalStatus.CANCELING)
        return None if response.return_code == REFUSED or self.active(asked.action) else asked.action
