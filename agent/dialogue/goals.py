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


class Silence(Enum):
    """The ways in which a goal ends without a result. The robot may then still be moving."""

    UNANSWERED = auto()
    UNCONFIRMED = auto()
    LINK_LOST = auto()


@dataclass
class _Open:
    id: str
    deadline: float
    next_cancel: float = math.inf


class Goals:
    """`prefix` is new for each run, so that a late result of an earlier run completes nothing."""

    def __init__(self, outbox: Outbox, prefix: str) -> None:
        self._outbox = outbox
        self._prefix = prefix
        self._count = 0
        self._open: _Open | None = None
        self._orphan: str | None = None

    @property
    def busy(self) -> bool:
        return self._open is not None

    @property
    def halting(self) -> bool:
        return self._open is not None and self._open.next_cancel < math.inf

    def send(self, action: Action, now: float) -> None:
        assert self._open is None
        self._count += 1
        self._open = _Open(f"{self._prefix}-{self._count}", now + ACCEPT_TIMEOUT)
        self._outbox.put(Goal(id=self._open.id, action=action))

    def cancel(self, now: float) -> None:
        """Afterwards `busy` tells whether a confirmation is awaited."""
        if self._open is None and self._orphan is not None:
            self._open = _Open(self._orphan, now)
        if self._open is not None:
            if not self.halting:
                self._open.deadline = now + HALT_TIMEOUT
            self._open.next_cancel = now + CANCEL_PERIOD
        self._outbox.put(Cancel(id=self._open.id if self._open else None))

    def handle(self, event: Event, now: float) -> Result | Silence | None:
        """How the open goal ended, if this event ended it."""
        goal = self._open
        if isinstance(event, Result) and event.id == self._orphan:
            self._orphan = None
        if isinstance(event, ControllerHello) and self._orphan:
            self._outbox.put(Cancel(id=self._orphan))
        if goal is None:
            return None
        if isinstance(event, Result) and event.id == goal.id:
            self._open = None
            return event
        if isinstance(event, Feedback) and event.id == goal.id and not self.halting:
            goal.deadline = math.inf
        if isinstance(event, LinkLost):
            return self._give_up(goal, Silence.LINK_LOST)
        if now >= goal.deadline:
            self._outbox.put(Cancel(id=goal.id))
            return self._give_up(goal, Silence.UNCONFIRMED if self.halting else Silence.UNANSWERED)
        if now >= goal.next_cancel:
            self.cancel(now)
        return None

    def _give_up(self, goal: _Open, silence: Silence) -> Silence:
        self._open, self._orphan = None, goal.id
        return silence
