"""One utterance and all that came of it."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from agent.robot.actions import Action
from grammar.meaning import Meaning, Step
from grammar.semantic_tree import Description
from grounding.references import Grounder


class Status(StrEnum):
    DONE = "done"
    ANSWERED = "answered"
    ASKED = "asked"
    LEARNED = "learned"
    STOPPED = "stopped"
    REFUSED = "refused"
    FAILED = "failed"
    IGNORED = "ignored"


@dataclass(frozen=True)
class Grounding:
    """What a slot's words were `found` to mean. The grounder holds the scene as it was, and can rank the rivals."""

    slot: str
    readings: tuple[Description, ...]
    grounder: Grounder
    found: object


@dataclass(frozen=True)
class Turn:
    """`reply` is all that was said in the turn, and `actions` the goals that went to the controller.

    `confidence` is that of the hearing. `meaning` and `groundings` tell how the words were understood.
    """

    heard: str
    steps: tuple[Step, ...]
    status: Status
    reply: str
    actions: tuple[Action, ...]
    confidence: float = field(compare=False)
    heard_at: datetime = field(repr=False, compare=False)
    meaning: Meaning = field(repr=False, compare=False)
    groundings: tuple[Grounding, ...] = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "heard": self.heard,
            "steps": [step.to_json() for step in self.steps],
            "status": self.status.value,
            "reply": self.reply,
            "actions": [action.model_dump(mode="json", exclude_none=True) for action in self.actions],
        }
