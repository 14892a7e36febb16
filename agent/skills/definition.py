"""A skill: how it is said, what its slots refer to, and what the robot then does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from agent.dialogue.turn import Grounding, Status
from agent.robot.actions import Action
from agent.skills.slots import SlotKind, roles_of
from agent.teachings import Teaching
from grammar.semantic_tree import Description
from grammar.templates import Choices, Phrasings, templates_of
from grounding.references import Grounder
from grounding.results import Area
from grounding.scene import Scene
from grounding.world.entities import Entity, Place
from lexicon.numbers import Quantity

Value = Entity | Area | list[Entity] | Description | Quantity | str


@dataclass(frozen=True)
class Situation:
    """What a planner may know of the conversation. `doing` and `paused` are the summaries of plans."""

    clock: datetime = datetime.min
    abilities: frozenset[str] = frozenset()
    doing: str = ""
    paused: str = ""
    last_heard: str = ""
    last_reply: str = ""
    last_groundings: tuple[Grounding, ...] = ()
    skills: Sequence["Skill"] = ()
    works: Callable[[str], bool] = lambda command: False
    """Whether the robot would carry a command out now, without a question."""
    again: bool = False
    """Whether this step has already run a plan that asked to be planned `again`."""
    searched: tuple[str, ...] = ()
    before_mistake: Scene | None = None
    """In a correction, the scene before the command that is corrected."""


@dataclass(frozen=True)
class Request:
    """`slots` holds a `Value` for each slot that was said; `said` holds the readings of its words.

    `spoken` tells that a recogniser spelt the words.
    """

    grounder: Grounder
    slots: Mapping[str, Any]
    said: Mapping[str, Sequence[Description]]
    spoken: bool = False
    situation: Situation = field(default_factory=Situation)

    @property
    def scene(self) -> Scene:
        return self.grounder.scene


@dataclass(frozen=True)
class Remark:
    """Something to say between two actions."""

    text: str


@dataclass(frozen=True)
class Call:
    """A user's function. It runs once, off the dialogue's thread, and what it returns is done next."""

    function: Callable[[], Sequence[Action | Remark]]


Deed = Action | Remark | Call


@dataclass(frozen=True)
class Plan:
    """`summary` follows "I'll" and "Should I". `closing` is said once all actions have succeeded.

    With `again`, the step is then planned anew, from what the robot has seen meanwhile; `searches` is the id of the
    place that it looks at for that. `about` is a place that "it" and "there" mean afterwards.
    """

    summary: str = ""
    actions: tuple[Deed, ...] = ()
    closing: str = ""
    teaching: Teaching | None = None
    confirm: bool = False
    already_done: bool = False
    again: bool = False
    searches: str | None = None
    about: Place | None = None

    @property
    def goals(self) -> list[Action]:
        """The actions that go to the controller."""
        return [deed for deed in self.actions if not isinstance(deed, Remark | Call)]

    @property
    def status(self) -> Status:
        if self.teaching:
            return Status.LEARNED
        return Status.DONE if self.actions or self.already_done else Status.ANSWERED


@dataclass(frozen=True)
class Refusal:
    """With `try_other_readings`, the words may have been split the wrong way, and another split may be possible."""

    reason: str
    try_other_readings: bool = False


Planner = Callable[[Request], Plan | Refusal]
"""It only plans. It may be called more than once for a command, and its plan may never run."""


@dataclass(frozen=True, eq=False)
class Skill:
    """`ask` holds the question for each slot that must be filled. `sends` holds the action types of a user's skill,
    which the simulator then takes.
    """

    name: str
    phrasings: Sequence[str]
    plan: Planner
    slots: Mapping[str, SlotKind | Choices] = field(default_factory=dict)
    confirm: bool = False
    sends: str | None = None
    builtin: bool = False
    ask: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def required(self) -> frozenset[str]:
        """The slots that every phrasing fills, and that the planner can therefore count on."""
        templates = templates_of(self.to_phrasings())
        filled = ({getattr(element, "role", "") for element in template} for template in templates)
        return frozenset(self.slots).intersection(*filled)

    def to_phrasings(self) -> Phrasings:
        return Phrasings(self.name, self.phrasings, roles_of(self.slots), custom=not self.builtin)
