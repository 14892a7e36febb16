"""What the conversation has left open, and what it can look back on."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from agent.dialogue.questions import Question
from agent.dialogue.task import Task
from agent.dialogue.turn import Grounding
from grammar.meaning import Clause
from grounding.scene import Scene

QUESTION_LASTS = 60.0
"""Seconds after which a question is no longer open, so that a stray "yes" moves nothing."""
CORRECTION_LASTS = 60.0
"""Seconds after a step has ended in which "no, the blue one" corrects it."""
PAUSE_LASTS = 300.0
"""Seconds for which a stopped or failed task can be continued. Its goals were chosen for the scene as it was."""

T = TypeVar("T")


class Fading(Generic[T]):
    """Holds a value for so many seconds."""

    def __init__(self, lasts: float) -> None:
        self._lasts = lasts
        self._since = 0.0
        self.value: T | None = None

    def hold(self, value: T | None, now: float) -> None:
        self.value, self._since = value, now

    def take(self) -> T | None:
        value, self.value = self.value, None
        return value

    def age(self, now: float) -> None:
        if now - self._since > self._lasts:
            self.value = None


@dataclass(frozen=True)
class Asked:
    task: Task
    question: Question


@dataclass(frozen=True)
class Attempt:
    """A step that the robot set out on, asked about or refused. `before` is the scene before it moved."""

    clause: Clause
    following: tuple[Clause, ...]
    groundings: tuple[Grounding, ...]
    before: Scene
    confidence: float


@dataclass
class Conversation:
    """`now` is the time of the event at hand. `driver` is the task whose goal is open."""

    now: float = 0.0
    driver: Task | None = None
    asked: Fading[Asked] = field(default_factory=lambda: Fading(QUESTION_LASTS))
    attempt: Fading[Attempt] = field(default_factory=lambda: Fading(CORRECTION_LASTS))
    paused: Fading[Task] = field(default_factory=lambda: Fading(PAUSE_LASTS))
    last_heard: str = ""
    last_groundings: tuple[Grounding, ...] = ()
    failed_hearings: int = 0
    _clock_set: tuple[datetime, float] = datetime.min, 0.0

    @property
    def clock(self) -> datetime:
        """The time of day, counted on from the last utterance's."""
        return self._clock_set[0] + timedelta(seconds=self.now - self._clock_set[1])

    def set_clock(self, clock: datetime) -> None:
        self._clock_set = clock, self.now

    def age(self, now: float, busy: bool) -> None:
        self.now = now
        if busy:
            self.attempt.hold(self.attempt.value, now)
        for fading in (self.asked, self.attempt, self.paused):
            fading.age(now)

    def drop(self) -> bool:
        """Forgets all that a later word could set in motion, and tells whether anything was waiting."""
        self.attempt.take()
        return any([self.asked.take(), self.paused.take()])
