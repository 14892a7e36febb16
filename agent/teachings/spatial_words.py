"""Teachings about spatial words."""

from typing import Literal

from agent.dialogue.replies import listed
from agent.teachings import Teaching
from grounding.places.editing import with_inferred
from grounding.rascam.words import SpatialWords, Usage
from grounding.world.entities import Place
from grounding.world.geometry import Point
from grounding.world.model import World


class TaughtWords(Teaching, frozen=True):
    """One teaching in dialogue, or all of a file. Each usage keeps its landmark as it stood at the time."""

    kind: Literal["spatial_words"] = "spatial_words"
    usages: tuple[Usage, ...] = ()
    places: tuple[tuple[str, Point], ...] = ()

    @property
    def topic(self) -> str:
        words = dict.fromkeys([*(usage.word for usage in self.usages), *(name for name, _ in self.places)])
        return listed([f'"{word}"' for word in words])

    def applied(self, world: World) -> World:
        world = with_inferred(world, [Place(name=name, position=position) for name, position in self.places])
        return SpatialWords.of(world).having(self.usages).known_in(world)


class ForgottenWord(Teaching, frozen=True):
    kind: Literal["forgotten_spatial_word"] = "forgotten_spatial_word"
    word: str

    @property
    def topic(self) -> str:
        return f'forgetting "{self.word}"'

    def applied(self, world: World) -> World:
        return SpatialWords.of(world).without(self.word).known_in(world)
