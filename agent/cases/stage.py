"""The dialogue core and the simulator, joined directly and on a virtual clock."""

import itertools
from collections import deque
from dataclasses import replace

from agent.dialogue.core import Dialogue
from agent.dialogue.effects import Run, Store, TurnEnded
from agent.dialogue.events import Event, Heard, Stored, Tick
from agent.dialogue.turn import Turn
from agent.files.world import Setting
from agent.robot.protocol import Cancel, Goal, Heartbeat
from agent.robot.server import simulator_of
from agent.skills.calls import outcome_of
from agent.skills.catalog import with_builtins

STEP = 0.25
"""Virtual seconds between ticks."""
LONGEST_TURN = 3600.0
"""Virtual seconds."""


class Stage:
    """Nothing is stored. With `instant`, goals take no time, and so cannot be interrupted."""

    def __init__(self, setting: Setting, instant: bool = True) -> None:
        self.simulator = simulator_of(setting, instant)
        self.dialogue = Dialogue(replace(setting.scene, pose=None), with_builtins(setting.skills))
        self.turns: dict[int, Turn] = {}
        self._numbers = itertools.count(1)
        self._now = 0.0
        self.post(*self.simulator.connected(self._now))

    def say(self, text: str, confidence: float = 1.0) -> Turn:
        return self.finish(self.submit(text, confidence))

    def submit(self, text: str, confidence: float = 1.0) -> int:
        """The number of the turn, which may not have ended."""
        self.post(Heard(number := next(self._numbers), text, confidence))
        return number

    def finish(self, number: int) -> Turn:
        deadline = self._now + LONGEST_TURN
        while number not in self.turns and self._now < deadline:
            self.wait(STEP)
        return self.turns[number]

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self._now += STEP
            self.simulator.receive(Heartbeat(), self._now)
            self.post(*self.simulator.advance(self._now), Tick())

    def post(self, *events: Event) -> None:
        queue = deque(events)
        while queue:
            for effect in self.dialogue.handle(queue.popleft(), self._now):
                match effect:
                    case Goal() | Cancel():
                        queue.extend(self.simulator.receive(effect, self._now))
                    case Store():
                        queue.append(Stored(effect.turn))
                    case Run():
                        queue.append(outcome_of(effect))
                    case TurnEnded():
                        self.turns[effect.id] = effect.turn
