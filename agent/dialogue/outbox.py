"""Collects the effects of one event, and the record of each open turn."""

from dataclasses import dataclass, field

from agent.dialogue.effects import Effect, Say, TurnEnded
from agent.dialogue.turn import Status, Turn
from agent.robot.actions import Action
from grammar.meaning import Step


@dataclass
class OpenTurn:
    id: int
    heard: str
    steps: tuple[Step, ...]
    said: list[str] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)


class Outbox:
    def __init__(self) -> None:
        self._effects: list[Effect] = []

    def put(self, effect: Effect) -> None:
        self._effects.append(effect)

    def say(self, turn: OpenTurn | None, text: str) -> None:
        if text:
            self.put(Say(text))
            if turn is not None:
                turn.said.append(text)

    def end(self, turn: OpenTurn, status: Status, text: str = "") -> None:
        self.say(turn, text)
        self.put(TurnEnded(turn.id, Turn(turn.heard, turn.steps, status, " ".join(turn.said), tuple(turn.actions))))

    def drain(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects
