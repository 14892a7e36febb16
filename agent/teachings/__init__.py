"""What a person can teach, one module for each subject. Memory keeps these, and all that is learned comes from them."""

import operator
from abc import abstractmethod
from collections.abc import Iterable
from functools import cache, reduce
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from agent.discovery import modules_of
from grounding.world.model import World


class Teaching(BaseModel, frozen=True):
    """A subclass narrows `kind` to a literal of its own. Its fields are a stored format."""

    kind: str

    @abstractmethod
    def applied(self, world: World) -> World:
        """The world that knows this. It runs within a turn, so slow learning belongs in `agent.learning`."""


def taught(world: World, teachings: Iterable[Teaching]) -> World:
    for teaching in teachings:
        world = teaching.applied(world)
    return world


@cache
def any_teaching() -> TypeAdapter[Teaching]:
    modules_of(__name__)
    kinds = reduce(operator.or_, Teaching.__subclasses__())
    return TypeAdapter(Annotated[kinds, Field(discriminator="kind")])  # type: ignore[arg-type]
