"""A skill as it is written in YAML, in `builtin/` and in a world file alike."""

from functools import partial
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, JsonValue, StringConstraints, model_validator

from agent.dialogue.replies import reply
from agent.entries import Entry
from agent.robot.actions import STANDARD_TYPES, Custom
from agent.skills.definition import Plan, Planner, Refusal, Request, Skill, SlotKind, Value
from grammar.cascade import templates_of
from grammar.meaning import Description
from grammar.templates import Choices
from grounding.areas import typical_point
from grounding.naming import area_text, definite
from grounding.results import Area
from grounding.world.entities import Person, Place, Thing
from lexicon.numbers import Quantity

Identifier = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]\w*$", max_length=60)]


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _slot(kind: Any) -> SlotKind | Choices:
    """A kind's name, a list of values, or values with the other ways to say each."""
    if isinstance(kind, list) and kind:
        return {str(value): [str(value)] for value in kind}
    if isinstance(kind, dict) and kind:
        return {str(value): [str(value), *map(str, _listed(said or []))] for value, said in kind.items()}
    if str(kind).lower() not in list(SlotKind):
        raise ValueError(f"should be a list of values, or one of {', '.join(SlotKind)}")
    return SlotKind(kind.lower())


class SkillEntry(Entry):
    name: Identifier
    phrasings: Annotated[list[str], Field(min_length=1, max_length=200), BeforeValidator(_listed)]
    slots: dict[Identifier, Annotated[Any, BeforeValidator(_slot)]] = Field(default_factory=dict)
    confirm: bool = False
    send: (
        Annotated[dict[str, JsonValue], BeforeValidator(lambda it: {"type": it} if isinstance(it, str) else it)] | None
    ) = None
    say: Annotated[str, StringConstraints(max_length=1000)] | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.send is not None:
            if not isinstance(self.send.get("type"), str) or self.send["type"] in STANDARD_TYPES:
                raise ValueError(f"send needs a type of its own, other than {', '.join(STANDARD_TYPES)}")
            if clashes := self.send.keys() & self.slots.keys():
                raise ValueError(f"'{min(clashes)}' is both a slot and a field of send")
        templates_of(self.to_skill().to_phrasings())
        return self

    def planner(self) -> Planner:
        if self.send is None and self.say is None:
            raise ValueError("needs an action to send, or something to say")
        return partial(_plan, self)

    def to_skill(self) -> Skill:
        sends = str(self.send["type"]) if self.send else None
        return Skill(self.name, self.phrasings, self.planner(), self.slots, self.confirm, sends)


def _plan(entry: SkillEntry, request: Request) -> Plan | Refusal:
    if entry.send is None:
        return Plan(closing=entry.say or "")
    fields = {}
    for slot, value in request.slots.items():
        fields[slot] = _field(request, value)
        if isinstance(value, Area) and fields[slot] is None:
            return Refusal(reply("no_such_area", area=area_text(value)))
    details = ", ".join(f"{slot.replace('_', ' ')}: {_words(value)}" for slot, value in request.slots.items())
    summary = entry.name.replace("_", " ") + (f" ({details})" if details else "")
    return Plan(summary, (Custom.model_validate(entry.send | fields),), entry.say or reply("done"))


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
