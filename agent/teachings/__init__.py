"""What a person can teach, one module for each subject. Memory keeps these, and all that is learned comes from them."""

import operator
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, reduce
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field, TypeAdapter

from agent.discovery import modules_of
from grounding.world.entities import Entity, Thing
from grounding.world.model import World

Key = TypeVar("Key")
Value = TypeVar("Value")


class Teaching(BaseModel, frozen=True):
    """A direct subclass narrows `kind` to a literal of its own. Its fields are a stored format."""

    kind: str

    @property
    def topic(self) -> str:
        """Follows "what you told me about", when the teaching is undone."""
        return "that"

    @abstractmethod
    def applied(self, world: World) -> World:
        """The world that knows this. It runs within a turn, so slow learning belongs in `agent.learning`."""


@dataclass(frozen=True, eq=False, repr=False)
class LastTeaching:
    """A teaching, and what it replaced in the world: None where there was nothing. `models` holds the one before."""

    teaching: Teaching
    entities: Mapping[str, Entity | None]
    models: Mapping[type, object | None]


class Undo(Teaching, frozen=True):
    """Takes back the last teaching, of whatever kind. Storing it removes that teaching from the log."""

    kind: Literal["undo"] = "undo"
    teaching: Teaching

    def applied(self, world: World) -> World:
        last = world.learned(LastTeaching)
        if last is None or last.teaching != self.teaching:
            return world
        before = {id: _as_it_stands(entity, world.entities.get(id)) for id, entity in last.entities.items()}
        return replace(world, entities=_restored(world.entities, before), models=_restored(world.models, last.models))


def taught(world: World, teachings: Iterable[Teaching]) -> World:
    for teaching in teachings:
        before, world = world, teaching.applied(world)
        if not isinstance(teaching, Undo):
            models = {**_replaced(before.models, world.models), LastTeaching: before.learned(LastTeaching)}
            world = world.having_learned(LastTeaching(teaching, _replaced(before.entities, world.entities), models))
    return world


def _as_it_stands(before: Entity | None, now: Entity | None) -> Entity | None:
    """Undoing words moves nothing: a thing stays where it has since been seen or carried."""
    if isinstance(before, Thing) and isinstance(now, Thing):
        return replace(before, box=now.box, holder=now.holder, state=now.state)
    return before


def _replaced(before: Mapping[Key, Value], after: Mapping[Key, Value]) -> dict[Key, Value | None]:
    if before is after:
        return {}
    return {key: before.get(key) for key in {**before, **after} if before.get(key) is not after.get(key)}


def _restored(now: Mapping[Key, Value], replaced: Mapping[Key, Value | None]) -> dict[Key, Value]:
    return {key: value for key, value in {**now, **replaced}.items() if value is not None}


@cache
def any_teaching() -> TypeAdapter[Teaching]:
    modules_of(__name__)
    kinds = reduce(operator.or_, (kind for kind in Teaching.__subclasses__() if kind is not Undo))
    return TypeAdapter(Annotated[kinds, Field(discriminator="kind")])  # type: ignore[arg-type]
