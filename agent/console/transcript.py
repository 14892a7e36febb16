"""The conversation as pages show it. The dialogue's thread only adds to it, and never waits for a page."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from agent.dialogue.effects import Effect, Say, TurnEnded
from agent.dialogue.events import Event, Heard, LinkLost, Ordered
from agent.dialogue.turn import Turn
from agent.robot.protocol import ControllerHello, Goal, Result
from grounding.scene import Scene

MAX_LINES = 600
"""What a page gets when it opens: about 200 turns."""
MAX_TRACES = 50
"""Turns that can still be opened. Each keeps a whole scene alive."""

Json = dict[str, Any]


@dataclass
class SentGoal:
    """Times here and below are by `time.monotonic`."""

    goal: Goal
    sent: float
    result: Result | None = None
    ended: float = 0.0


@dataclass
class Record:
    """`queued` is the seconds for which the words waited for the dialogue. `decided` is when it first reacted."""

    scene: Scene
    began: float
    how: str
    queued: float = 0.0
    decided: float = 0.0
    ended: float = 0.0
    turn: Turn | None = None
    goals: list[SentGoal] = field(default_factory=list)


class Transcript:
    def __init__(self) -> None:
        self.linked = False
        self.goal: Goal | None = None
        """The one under way."""
        self.on_line: Callable[[], None] = lambda: None
        self._lock = threading.Lock()
        self._lines: deque[Json] = deque(maxlen=MAX_LINES)
        self._count = 0
        self._records: dict[int, Record] = {}
        self._undecided: Record | None = None
        self._goals: deque[SentGoal] = deque(maxlen=MAX_LINES)

    def since(self, count: int) -> tuple[list[Json], int]:
        """The lines that follow the first `count`, and the count that includes them."""
        with self._lock:
            news = min(self._count - count, len(self._lines))
            return [self._lines[index] for index in range(-news, 0)], self._count

    def record(self, turn: int) -> Record | None:
        return self._records.get(turn)

    def on_event(self, event: Event, scene: Scene) -> None:
        self._undecided = None
        match event:
            case Heard(turn, text):
                queued = max((datetime.now() - event.clock).total_seconds(), 0.0)
                self._begin(turn, text, Record(scene, time.monotonic(), "spoken" if event.spoken else "typed", queued))
            case Ordered(turn, words):
                self._begin(turn, words, Record(scene, time.monotonic(), "clicked"))
            case Result() if self._goals and self._goals[-1].goal.id == event.id and not self._goals[-1].result:
                self._goals[-1].ended, self._goals[-1].result, self.goal = time.monotonic(), event, None
            case ControllerHello():
                self.linked = True
            case LinkLost():
                self.linked, self.goal = False, None

    def on_effect(self, effect: Effect) -> None:
        if self._undecided:
            self._undecided.decided, self._undecided = time.monotonic(), None
        match effect:
            case Say(text):
                self._add({"type": "said", "text": text})
            case Goal():
                self.goal = effect
                self._goals.append(SentGoal(effect, time.monotonic()))
            case TurnEnded(number, turn):
                if record := self._records.get(number):
                    actions = set(map(id, turn.actions))
                    record.goals = [sent for sent in self._goals if id(sent.goal.action) in actions]
                    record.ended, record.turn = time.monotonic(), turn
                self._add({"type": "ended", "turn": number, "status": turn.status.value})

    def _begin(self, turn: int, text: str, record: Record) -> None:
        self._records[turn] = self._undecided = record
        if len(self._records) > MAX_TRACES:
            del self._records[next(iter(self._records))]
        self._add({"type": "heard", "turn": turn, "text": text, "how": record.how})

    def _add(self, line: Json) -> None:
        with self._lock:
            self._lines.append(line)
            self._count += 1
        self.on_line()
