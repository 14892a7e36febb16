"""The checks of `deixis check-controller`. Each one's docstring is the rule that it tests."""

import json
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from agent.dialogue.goals import ACCEPT_TIMEOUT, HALT_TIMEOUT
from agent.errors import LinkError
from agent.robot.actions import Custom, Navigate
from agent.robot.probe import Breach, Probe, fresh_id
from agent.robot.protocol import MAX_MESSAGE_BYTES, SILENCE_LIMIT, Cancel, Feedback, Goal, Heartbeat, Result, RobotPose
from grounding.world.geometry import Point

DRIVE_TIMEOUT = 120.0
"""Seconds for any one goal."""
WATCH_TIME = 0.5
"""Seconds for which a robot is watched, to see that it stands."""
STILL = 0.03
"""Metres, and radians, by which the pose of a standing robot may jitter."""
ARRIVED = 0.5
"""Metres, and radians: twice the tolerance of Nav2."""


@dataclass(frozen=True)
class Verdict:
    rule: str
    outcome: Literal["pass", "fail", "skip"]
    detail: str = ""


class _Unknown(Exception):
    """The check could not tell."""


class Checks:
    """The moving checks turn the robot on the spot, or, with `far`, drive it there and back."""

    def __init__(self, probe: Probe, far: Point | None) -> None:
        self._probe, self._far = probe, far
        self._home: RobotPose | None = None

    def at_rest(self) -> Iterator[Verdict]:
        return self._run([self._locates, self._beats, self._forgives, self._cancels, self._rejects, self._guards])

    def in_motion(self) -> Iterator[Verdict]:
        return self._run([self._halts, self._arrives, self._heeds_silence, self._heeds_hang_up, self._returns])

    def in_all(self) -> Iterator[Verdict]:
        return self._run([self._is_valid])

    def _run(self, checks: Sequence[Callable[[], None]]) -> Iterator[Verdict]:
        for check in checks:
            rule = check.__doc__ or ""
            try:
                if not self._probe.connected:
                    self._probe.connect()
                check()
                yield Verdict(rule, "pass")
            except _Unknown as reason:
                yield Verdict(rule, "skip", str(reason))
            except Breach as breach:
                # Closing cancels whatever the failed check left running.
                self._probe.close()
                yield Verdict(rule, "fail", str(breach))

    def _locates(self) -> None:
        """A pose comes between the hello and the first heartbeat."""
        _require(self._probe.pose is not None, "none came")

    def _beats(self) -> None:
        """Heartbeats keep coming."""
        for _ in range(3):
            beat = self._probe.wait(lambda report: isinstance(report, Heartbeat), SILENCE_LIMIT / 2)
            _require(beat is not None, f"none came for {SILENCE_LIMIT / 2:g} s")

    def _forgives(self) -> None:
        """Malformed messages and unknown fields do no harm."""
        for text in ("not JSON", "[]", '{"type": "new-in-a-later-version"}', '{"type": "goal"}'):
            self._probe.send(text)
        self._probe.send(json.dumps({"type": "cancel", "id": (id := fresh_id()), "new_field": 1}))
        self._probe.answer(id, HALT_TIMEOUT)

    def _cancels(self) -> None:
        """A cancel gets a result each time, also for an unknown goal."""
        id = fresh_id()
        for _ in range(2):
            self._probe.send(Cancel(id=id))
            _expect(self._probe.answer(id, HALT_TIMEOUT), "cancelled", "failed", "rejected")

    def _rejects(self) -> None:
        """An action that is not among its abilities is rejected."""
        goal = self._probe.begin(Custom(type="no_such_ability"))
        _expect(self._probe.answer(goal.id, ACCEPT_TIMEOUT), "rejected", "failed")

    def _guards(self) -> None:
        """A web page cannot connect."""
        self._probe.close()
        with suppress(LinkError):
            self._probe.address.dial(MAX_MESSAGE_BYTES, origin="https://page.invalid").close()
            raise Breach("it accepted a connection with a foreign Origin header")

    def _halts(self) -> None:
        """A cancel halts the robot, and the result comes once it stands."""
        goal = self._set_out()
        self._probe.rest(WATCH_TIME / 2)
        self._probe.send(Cancel(id=goal.id))
        result = self._probe.answer(goal.id, HALT_TIMEOUT)
        _require(self._stands(), "it moved on after the result")
        _expect(result, "cancelled")

    def _arrives(self) -> None:
        """A goal succeeds where it should, and its id does not run twice."""
        goal = self._drive(self._other_end())
        self._probe.send(goal)
        again = self._probe.wait(lambda report: isinstance(report, Feedback) and report.id == goal.id, WATCH_TIME)
        _require(again is None, "it took the same goal again")

    def _heeds_silence(self) -> None:
        """The robot halts when the agent goes silent."""
        goal = self._set_out()
        self._probe.silent, began = True, time.monotonic()
        try:
            result = self._probe.answer(goal.id, SILENCE_LIMIT + HALT_TIMEOUT)
        except Breach:
            if self._probe.connected:
                raise
            self._confirm_halt(goal)
            return
        self._probe.silent = False
        if (
            isinstance(result, Result)
            and result.status == "succeeded"
            and time.monotonic() - began < 1.25 * SILENCE_LIMIT
        ):
            raise _Unknown(f"the goal was over too soon: give --to a spot more than {2 * SILENCE_LIMIT:g} s away")
        _expect(result, "failed", "cancelled")
        _require(self._stands(), "it moved on after the result")

    def _heeds_hang_up(self) -> None:
        """The robot halts when the connection closes."""
        goal = self._set_out()
        self._probe.close(halt=False)
        self._confirm_halt(goal)

    def _returns(self) -> None:
        """It takes goals after all that, and goes back to where it began."""
        home = self._start()
        self._drive(Navigate(position=home.point, yaw=home.yaw))

    def _is_valid(self) -> None:
        """Every message fits the schema."""
        _require(not self._probe.mistakes, "".join(self._probe.mistakes[:1]))

    def _start(self) -> RobotPose:
        self._home = self._home or self._probe.pose
        if self._home is None or "navigate" not in self._probe.hello.abilities:
            raise _Unknown("it needs a pose, and the ability to navigate")
        return self._home

    def _other_end(self) -> Navigate:
        home = self._start()
        turned = math.remainder(home.yaw + math.pi, math.tau)
        ends = [Navigate(position=home.point, yaw=home.yaw), Navigate(position=self._far or home.point, yaw=turned)]
        return max(ends, key=lambda end: _offset(self._probe.pose, end.position, end.yaw))

    def _set_out(self) -> Goal:
        goal = self._probe.begin(self._other_end())
        first = self._probe.answer(goal.id, ACCEPT_TIMEOUT, final=False)
        if isinstance(first, Result):
            _expect(first, "succeeded")
            raise _Unknown("the goal was over at once")
        return goal

    def _drive(self, action: Navigate) -> Goal:
        goal = self._probe.begin(action)
        first = self._probe.answer(goal.id, ACCEPT_TIMEOUT, final=False)
        _expect(first if isinstance(first, Result) else self._probe.answer(goal.id, DRIVE_TIMEOUT), "succeeded")
        _require(_offset(self._probe.pose, action.position, action.yaw) < ARRIVED, "its last pose is not at the goal")
        return goal

    def _confirm_halt(self, goal: Goal) -> None:
        time.sleep(WATCH_TIME)
        self._probe.connect()
        before = self._probe.pose or self._start()
        # A goal that runs on may report its poses to the old connection only.
        self._probe.close(halt=False)
        time.sleep(WATCH_TIME)
        self._probe.connect()
        _require(_offset(self._probe.pose, before.point, before.yaw) < STILL, "it is still moving")
        assert isinstance(goal.action, Navigate)
        if _offset(self._probe.pose, goal.action.position, goal.action.yaw) < STILL:
            raise _Unknown("it reached the goal: give --to a spot farther away")

    def _stands(self) -> bool:
        before = self._probe.pose or self._start()
        self._probe.rest(WATCH_TIME)
        return _offset(self._probe.pose, before.point, before.yaw) < STILL


def _offset(pose: RobotPose | None, position: Point, yaw: float) -> float:
    assert pose is not None
    return max(math.dist(pose.point, position), abs(math.remainder(pose.yaw - yaw, math.tau)))


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Breach(otherwise)


def _expect(result: Feedback | Result, *statuses: str) -> None:
    assert isinstance(result, Result)
    reason = f" ({result.reason!r})" if result.reason else ""
    _require(result.status in statuses, f"the result was {result.status}{reason}, not {statuses[0]}")
