"""What the world model remembers besides the present: when things were seen, what has gone, and what it was told."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from grounding.beliefs.intervals import Interval
from grounding.beliefs.observations import Seeable
from grounding.beliefs.topology import Trail
from grounding.beliefs.view import USUAL_FOV
from grounding.world.geometry import Point
from grounding.world.index import label_of
from grounding.world.model import World
from lexicon.names import name_key

DECLARED = 0.0
"""The time since which a thing of the world file has been there."""

Bearings = tuple[tuple[str, Point], ...]
"""The names and positions of the things in one frame, with the robot at the origin and facing along x."""


@dataclass(frozen=True)
class Stay:
    """A thing's existence interval at one place. `seen` is None if the robot never saw it there."""

    entity: Seeable
    during: Interval
    seen: float | None = None


@dataclass(frozen=True)
class Keepsake:
    """What outlasts the agent. `run` is the simulator's, and None for a robot."""

    run: str | None
    present: tuple[Stay, ...] = ()
    past: tuple[Stay, ...] = ()
    trail: Trail = field(default_factory=Trail)


@dataclass(frozen=True)
class Inheritance:
    """What a driver leaves in the world for the beliefs. Its clock plus `epoch` gives seconds since 1970."""

    epoch: float = 0.0
    keepsakes: tuple[Keepsake, ...] = ()


@dataclass(frozen=True, eq=False)
class History:
    """`present` holds the start of each believed entity's stay, and when it was last seen; `past` its stay before.

    `in_view` is what the camera showed at `looked`, which is None if the controller only sends what it vouches for.
    `bearings` holds the last frames of a robot that is lost. `dropped` counts the frames that came out of order.
    """

    now: float = 0.0
    run: str | None = None
    present: Mapping[str, tuple[float, float | None]] = field(default_factory=dict)
    past: Mapping[str, Stay] = field(default_factory=dict)
    looked: float | None = None
    in_view: tuple[str, ...] = ()
    fov: float = USUAL_FOV
    trail: Trail = field(default_factory=Trail)
    bearings: tuple[Bearings, ...] = ()
    dropped: int = 0

    @cached_property
    def words(self) -> set[str]:
        return {
            word for stay in self.past.values() for name in label_of(stay.entity) for word in name_key(name).split()
        }

    def stay(self, entity: Seeable) -> Stay:
        """Of an entity that is believed now."""
        since, seen = self.present.get(entity.id, (DECLARED, None))
        return Stay(entity, Interval(since), seen)

    def stays(self, world: World) -> list[Stay]:
        """The present ones, and then the past."""
        return [*map(self.stay, world.things), *map(self.stay, world.people), *self.past.values()]

    def around(self, stay: Stay, world: World) -> World:
        """The world as the stay knew it. A relation holds only between things whose intervals overlap."""
        while_known = replace(stay.during, end=stay.during.end if stay.seen is None else stay.seen + 1e-3)
        stays = [*self.stays(world), stay]
        together = [other.entity for other in stays if other is stay or other.during.shares_time(while_known)]
        return replace(world, entities={entity.id: entity for entity in (*world.places, *together)})


@dataclass(frozen=True)
class Claim:
    """Someone said at a time that a thing is by these landmarks. `sentence` is as the robot repeats it."""

    name: str
    sentence: str
    landmarks: tuple[str, ...]
    at: float
    about: str | None = None
    """The id of the thing, if the robot knew which one was meant."""


@dataclass(frozen=True)
class Hearsay:
    """The last claim about each name, oldest first."""

    claims: tuple[Claim, ...] = ()


def history_of(world: World) -> History:
    return world.learned(History) or History()


def claims_in(world: World) -> tuple[Claim, ...]:
    return (world.learned(Hearsay) or Hearsay()).claims


def is_remembered(world: World, word: str) -> bool:
    """Whether the word is part of the name of something that was seen or spoken of, though it may be nowhere now."""
    return word in history_of(world).words or any(word in name_key(claim.name).split() for claim in claims_in(world))
