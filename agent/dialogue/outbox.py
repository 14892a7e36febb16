"""Collects the effects of one event, and the record of each open turn."""

from agent.dialogue.effects import Effect, Say, TurnEnded
from agent.dialogue.events import Heard
from agent.dialogue.turn import Grounding, Status, Turn
from agent.robot.actions import Action
from grammar.meaning import Meaning


class OpenTurn:
    """`steps` begin as the meaning's. An answer or a correction replaces them with those that it completes."""

    def __init__(self, heard: Heard, meaning: Meaning) -> None:
        self.id = heard.turn
        self.heard = heard
        self.meaning = meaning
        self.steps = meaning.steps
        self.said: list[str] = []
        self.actions: list[Action] = []
        self.groundings: tuple[Grounding, ...] = ()
        self.ended = False


class Outbox:
    def __init__(self) -> None:
        self._effects: list[Effect] = []
        self.last_said = ""

    def put(self, effect: Effect) -> None:
        self._effects.append(effect)

    def say(self, turn: OpenTurn | None, text: str) -> None:
        """A reply may quote a user or a controller, so it is cleared of whatever a terminal would obey."""
        if text := "".join(filter(str.isprintable, " ".join(text.split()))):
            self.put(Say(text))
            self.last_said = text
            if turn is not None:
                turn.said.append(text)

    def end(self, turn: OpenTurn, status: Status, text: str = "") -> None:
        """An open-ended task outlives its turn, so a second end is only said."""
        self.say(turn, text)
        if not turn.ended:
            turn.ended = True
            heard, said, actions = turn.heard, " ".join(turn.said), tuple(turn.actions)
            record = Turn(
                heard.text,
                turn.steps,
                status,
                said,
                actions,
                heard.confidence,
                heard.clock,
                turn.meaning,
                turn.groundings,
            )
            self.put(TurnEnded(turn.id, record))

    def drain(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects
