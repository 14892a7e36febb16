"""The file that `deixis test` reads."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from agent.dialogue.turn import Status, Turn
from agent.entries import NO_BLANKS, Entry, FileName, at_most, listed
from agent.robot.actions import Action, Navigate

Texts = Annotated[tuple[str, ...], at_most(1000), BeforeValidator(listed)]


class TurnEntry(Entry):
    """What is said, and what must come of it. With neither `does` nor `ends`, the robot must send no goal."""

    say: str
    after: Annotated[float, Field(ge=0, le=3600)] | None = None
    """Seconds after the last utterance. Without it, once every earlier turn has ended."""
    confidence: Annotated[float, Field(ge=0, le=1)] = 1.0
    points_at: str | None = None
    status: Annotated[Status, BeforeValidator(lambda status: str(status).lower())] | None = None
    reply: Texts = ()
    does: Texts | None = None
    ends: str | None = None


class Case(Entry):
    name: str = ""
    turns: Annotated[tuple[TurnEntry, ...], at_most(1000, least=1), NO_BLANKS]


class CaseFile(Entry):
    world: FileName | None = None
    cases: Annotated[tuple[Case, ...], at_most(10_000, least=1), NO_BLANKS]

    @model_validator(mode="before")
    @classmethod
    def _bare_list(cls, data: Any) -> Any:
        return {"cases": data} if isinstance(data, list) else data


def deeds_of(turn: Turn) -> list[str]:
    """Each goal other than driving, as its type and the ids that it names: "handover red-cup anna"."""
    return [_deed(action) for action in turn.actions if not isinstance(action, Navigate)]


def _deed(action: Action) -> str:
    fields = action.model_dump(exclude={"name", "type"})
    return " ".join([action.type, *(value for value in fields.values() if isinstance(value, str))])
