"""The life of the one open goal on the wire: sent, accepted, cancelled, ended, or given up on."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from agent.dialogue.events import Event, LinkLost
from agent.dialogue.outbox import Outbox
from agent.robot.actions import Action
from agent.robot.protocol import Cancel, ControllerHello, Feedback, Goal, Result

ACCEPT_TIMEOUT = 5.0
"""Seconds for the controller to answer a goal at all."""
HALT_TIMEOUT = 2.0
"""Seconds for the controller to confirm a cancel."""
CANCEL_PERIOD = 0.2
"""Seconds between repeats of a cancel, which can overtake its goal and be lost."""
CHASE_TIME = 5.0
"""Seconds for which an orphan is cancelled, from each sign that it may be alive. On ROS a cancel also ends the goals
of other clients, so it cannot go on for ever."""
MAX_ORPHANS = 4


class Silence(Enum):
    """The ways in which a goal ends without a result. The robot may then still be moving."""

    UNANSWERED = auto()
    UNCONFIRMED = auto()
    LINK_LOST = auto()


@dataclass
class _Sent:
    """An orphan that is not `doubted` never showed life, and the controller has taken a later goal."""

    id: str
    accepted: bool = False
    doubted: bool = True


class Goals:
    """`prefix` is new for each run, so that a late result of an earlier run completes nothing.

    A goal that was given up on is an orphan until its result comes. No halt counts as confirmed while one is doubted.
    """

    def __init__(self, outbox: Outbox, prefix: str) -> None:
        self._outbox = outbox
        self._prefix = prefix
        self._count = 0
        self._open: _Sent | None = None
        self._orphans: dict[str, _Sent] = {}
        self._halting = False
        self._result: Result | None = None
        self._deadline = math.inf
        self._next_cancel = self._chase_until = -math.inf

    @property
    def busy(self) -> bool:
        return self._open is not None or self._halting

    @property
    def halting(self) -> bool:
        return self._halting

    @property
    def accepted(self) -> bool:
        """Whether the open goal has had feedback, and is not being cancelled."""
        return self._open is not None and self._open.accepted and not self._halting

    def send(self, action: Action, now: float) -> None:
        assert not self.busy
        self._count += 1
        self._open = _Sent(f"{self._prefix}-{self._count}")
        self._deadline, self._chase_until = now + ACCEPT_TIMEOUT, -math.inf
        self._outbox.put(Goal(id=self._open.id, action=action))

    def cancel(self, now: float) -> None:
        """Afterwards `busy` tells whether a confirmation is awaited."""
        if self._unfinished and not self._halting:
            self._halting, self._deadline = True, now + HALT_TIMEOUT
        self._put_cancels(now)

    def handle(self, event: Event, now: float) -> Result | Silence | None:
        """How the open goal, or the halt, ended, if this event ended it."""
        if isinstance(event, Feedback | Result):
            self._take_answer(event, now)
        elif isinstance(event, ControllerHello):
            self._next_cancel, self._chase_until = now, now + CHASE_TIME
        ending = self._ending(event, now)
        if ending is not None:
            self._halting, self._result, self._deadline = False, None, math.inf
        if isinstance(ending, Silence):
            self._give_up(now)
        if self._unfinished and now >= self._next_cancel and (self._halting or now < self._chase_until):
            self._put_cancels(now)
        return ending

    @property
    def _unfinished(self) -> list[_Sent]:
        return [*filter(None, [self._open]), *(orphan for orphan in self._orphans.values() if orphan.doubted)]

    def _take_answer(self, answer: Feedback | Result, now: float) -> None:
        if self._open is not None and answer.id == self._open.id:
            if isinstance(answer, Feedback) or answer.status == "succeeded":
                for older in self._orphans.values():
                    older.doubted = older.accepted
            if isinstance(answer, Result):
                self._open, self._result = None, answer
            else:
                self._open.accepted = True
                self._deadline = self._deadline if self._halting else math.inf
        elif orphan := self._orphans.get(answer.id):
            if isinstance(answer, Result):
                del self._orphans[answer.id]
                self._result = self._result or (Result(id=answer.id, status="cancelled") if self._halting else None)
            else:
                orphan.accepted = orphan.doubted = True
                self._chase_until = now + CHASE_TIME

    def _ending(self, event: Event, now: float) -> Result | Silence | None:
        if not self._unfinished if self._halting else self._open is None:
            return self._result
        if isinstance(event, LinkLost):
            return Silence.LINK_LOST
        if now >= self._deadline:
            return Silence.UNCONFIRMED if self._halting else Silence.UNANSWERED
        return None

    def _give_up(self, now: float) -> None:
        if self._open is not None:
            self._orphans[self._open.id], self._open = self._open, None
        if len(self._orphans) > MAX_ORPHANS:
            del self._orphans[next(iter(self._orphans))]
        self._chase_until = now + CHASE_TIME

    def _put_cancels(self, now: float) -> None:
        self._next_cancel = now + CANCEL_PERIOD
        ids: list[str | None] = [goal.id for goal in self._unfinished]
        for id in ids or [None]:
            self._outbox.put(Cancel(id=id))
