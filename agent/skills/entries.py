"""A skill as it is written in YAML, in `builtin/` and in a world file alike."""

import re
from functools import partial
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, JsonValue, StringConstraints, model_validator

from agent.dialogue.replies import reply
from agent.entries import Entry, listed
from agent.robot.actions import STANDARD_TYPES, Custom
from agent.skills.definition import Plan, Planner, Refusal, Request, Skill, Value
from agent.skills.errand import Errand
from agent.skills.slots import SlotKind
from grammar.semantic_tree import Description
from grammar.templates import Choices, templates_of
from grounding.areas import typical_point
from grounding.naming import area_text, definite
from grounding.results import Area
from grounding.world.entities import Person, Place, Thing
from lexicon.numbers import Quantity

Identifier = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]\w*$", max_length=60)]

_SOMEWHERE = (SlotKind.THING, SlotKind.PORTABLE, SlotKind.SWITCHABLE, SlotKind.PERSON, SlotKind.PLACE)


def _typed(send: Any) -> Any:
    return {"type": send} if isinstance(send, str) else send


def _slot(kind: Any) -> SlotKind | Choices:
    """A kind's name, a list of values, or values with the other ways to say each."""
    if isinstance(kind, list) and kind:
        return {str(value): [str(value)] for value in kind}
    if isinstance(kind, dict) and kind:
        return {str(value): [str(value), *map(str, listed(said or []))] for value, said in kind.items()}
    if str(kind).lower() not in list(SlotKind):
        raise ValueError(f"should be a list of values, or one of {', '.join(SlotKind)}")
    return SlotKind(kind.lower())


class SkillEntry(Entry):
    name: Identifier
    phrasings: Annotated[
        list[str], Field(min_length=1, max_length=200), BeforeValidator(listed, json_schema_input_type=str | list[str])
    ]
    slots: dict[
        Identifier, Annotated[Any, BeforeValidator(_slot, json_schema_input_type=SlotKind | list[Any] | dict[str, Any])]
    ] = Field(default_factory=dict)
    ask: dict[Identifier, Annotated[str, StringConstraints(min_length=1, max_length=300)]] = Field(default_factory=dict)
    confirm: bool = False
    go_to: Identifier | None = None
    send: (
        Annotated[dict[str, JsonValue], BeforeValidator(_typed, json_schema_input_type=str | dict[str, Any])] | None
    ) = None
    say: Annotated[str, StringConstraints(max_length=1000)] | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.send is not None:
            if not isinstance(self.send.get("type"), str) or self.send["type"] in STANDARD_TYPES:
                raise ValueError(f"send needs a type of its own, other than {', '.join(STANDARD_TYPES)}")
            if clashes := self.send.keys() & self.slots.keys():
                raise ValueError(f"'{min(clashes)}' is both a slot and a field of send")
        if strays := {*self.ask, *filter(None, [self.go_to])} - self.slots.keys():
            raise ValueError(f"there is no slot '{min(strays)}'")
        if self.go_to and self.slots[self.go_to] not in _SOMEWHERE:
            raise ValueError(f"go_to needs a slot that is one of {', '.join(_SOMEWHERE)}")
        self.check_phrasings()
        return self

    def check_phrasings(self) -> None:
        """Now, so that a mistake is reported with its file and entry."""
        templates_of(self.to_skill().to_phrasings())

    def planner(self) -> Planner:
        if self.send is None and self.say is None:
            raise ValueError("needs an action to send, or something to say")
        return partial(_plan, self)

    def to_skill(self) -> Skill:
        sends = str(self.send["type"]) if self.send else None
        return Skill(self.name, self.phrasings, self.planner(), self.slots, self.confirm, sends, ask=self.ask)


def _plan(entry: SkillEntry, request: Request) -> Plan | Refusal:
    if entry.send is None and entry.go_to is None:
        return Plan(closing=_closing(entry, request))
    fields = {}
    for slot, value in request.slots.items():
        fields[slot] = _field(request, value)
        if isinstance(value, Area) and fields[slot] is None:
            return Refusal(reply("no_such_area", area=area_text(value)))
    errand, summary = approach(entry, request)
    if entry.send is not None:
        errand.do(Custom.model_validate(entry.send | fields))
    return errand.plan(summary, _closing(entry, request) or reply("done"))


def approach(entry: SkillEntry, request: Request) -> tuple[Errand, str]:
    """An errand that has gone where the skill says, and the summary of the whole."""
    errand, target = Errand(request), request.slots.get(entry.go_to or "")
    if isinstance(target, Thing | Person):
        errand.approach(target)
    elif target is not None:
        errand.go(target)
    words = [_words(value) for value in request.slots.values()]
    name = entry.name.replace("_", " ")
    alone = len(words) == 1 and isinstance(next(iter(request.slots.values())), Thing | Person | Place)
    return errand, f"{name} {words[0]}" if alone else name + (f" ({', '.join(words)})" if words else "")


def _closing(entry: SkillEntry, request: Request) -> str:
    """With each {slot} filled in. It is no format string, so nothing else in braces is looked at."""
    words = {slot: _words(request.slots[slot]) if slot in request.slots else "" for slot in entry.slots}
    return " ".join(re.sub(r"\{(\w+)\}", lambda gap: words.get(gap[1], gap[0]), entry.say or "").split())


def _field(request: Request, value: Value) -> Any:
    """Ids for things and people, positions for places and areas, metres or radians for amounts."""
    match value:
        case Thing() | Person():
            return value.id
        case Place():
            return value.position or value.box.position
        case Area():
            return typical_point(request.grounder, value)
        case list():
            return [_field(request, entity) for entity in value]
        case Quantity():
            return value.value
    return _words(value)


def _words(value: Value) -> str:
    match value:
        case Area():
            return area_text(value)
        case list():
            return str(len(value))
        case Quantity():
            return f"{value.value:g} {value.unit or ''}".strip()
        case Description():
            return value.text
    return value if isinstance(value, str) else definite(value)
