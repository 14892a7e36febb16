"""Work that runs beside the dialogue, so that it never delays a turn. Each module holds one `Learner`."""

from collections.abc import Callable
from dataclasses import dataclass

from agent.dialogue.effects import Store
from agent.dialogue.events import Event
from agent.discovery import modules_of
from agent.memory import Memory
from agent.teachings import taught
from grounding.scene import Scene
from grounding.world.model import World


@dataclass(frozen=True)
class Surroundings:
    """`post` hands the dialogue an event, from any thread. In a `dry_run` nothing may be written."""

    memory: Memory
    post: Callable[[Event], None]
    dry_run: bool = False


class Learner:
    """Making one must be quick and start no thread: most runs give it nothing to learn."""

    def __init__(self, surroundings: Surroundings) -> None:
        self.surroundings = surroundings

    def recall(self, world: World) -> World:
        """The world with what earlier runs learned. The teachings have been applied to it."""
        return world

    def notice(self, happening: Event | Store, scene: Scene) -> None:
        """Called on the dialogue's thread after each event, and once a teaching is on disk. It must not block."""

    def close(self) -> None:
        """Ends its threads."""


def learners(surroundings: Surroundings) -> list[Learner]:
    modules_of(__name__)
    return [learner(surroundings) for learner in Learner.__subclasses__()]


def recalled(world: World, memory: Memory, own: list[Learner] | None = None) -> World:
    """The world with all that a memory holds."""
    world = taught(world, memory.teachings())
    for learner in learners(Surroundings(memory, lambda event: None, dry_run=True)) if own is None else own:
        world = learner.recall(world)
    return world
