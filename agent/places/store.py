"""The records of the memory that are about places: tours, settings, and what was last learned from them."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from agent.errors import StorageError
from agent.memory import Memory
from agent.teachings.places import EarlierMaps, Tours
from grounding.places.editing import Region, map_digest, shown_places
from grounding.places.tour import Record, Settings
from grounding.world.entities import Place
from grounding.world.model import World
from grounding.world.occupancy import OccupancyMap

MAX_RECORDS = 100_000
"""In all of a world's tours together."""
PREFIX = "places/"
SETTINGS, LEARNED = f"{PREFIX}settings", f"{PREFIX}learned/"
REGIONS, CONCEPTS = f"{LEARNED}regions", f"{LEARNED}concepts"
_TOUR = f"{PREFIX}tour/"

Value = TypeVar("Value")


@dataclass(frozen=True)
class Regions:
    """`source` and `map` tell what they were learned from."""

    source: str
    map: str
    regions: Mapping[str, Region]


@dataclass(frozen=True)
class Material:
    """All that learning starts from. `tours` maps the name of a record to its content."""

    places: Sequence[Place]
    tours: Mapping[str, bytes]
    settings: Settings
    map: OccupancyMap | None

    @staticmethod
    def of(world: World, memory: Memory) -> "Material":
        """Without what was recorded on a map that has since changed."""
        files = (world.learned(Tours) or Tours()).records
        maps = {"", map_digest(world.map), *(world.learned(EarlierMaps) or EarlierMaps()).digests}
        tours = {}
        for name, content in memory.records(_TOUR).items():
            origin, digest, _ = name.removeprefix(_TOUR).split("/")
            if (origin == "driven" or name in files) and (world.map is None or digest in maps):
                tours[name] = content
        return Material(shown_places(world), tours, decoded(memory.read(SETTINGS), Settings) or Settings(), world.map)

    @property
    def source(self) -> str:
        taught = [(place.id, place.visits, place.told_inside) for place in self.places]
        return hashlib.sha256(encoded((taught, sorted(self.tours), self.settings), Any)).hexdigest()

    def records(self) -> list[Record]:
        return [record for content in self.tours.values() for record in decoded(content, list[Record]) or ()]

    def is_learned_in(self, regions: Regions | None) -> bool:
        """What was learned with a map also serves where the map is not at hand."""
        return regions is not None and regions.source == self.source and map_digest(self.map) in ("", regions.map)


def tour_record(records: Sequence[Record], map: str, driven: bool) -> tuple[str, bytes]:
    """Its name comes from its content, so no agent overwrites another's, and a tour that is given twice counts once."""
    content = encoded([Record(record.position, record.yaw, record.vision) for record in records], list[Record])
    return f"{_TOUR}{'driven' if driven else 'file'}/{map}/{hashlib.sha256(content).hexdigest()[:16]}", content


def encoded(value: object, kind: object) -> bytes:
    return _adapter(kind).dump_json(value)


def decoded(content: bytes | None, kind: type[Value]) -> Value | None:
    try:
        return None if content is None else _adapter(cast(type, kind)).validate_json(content)
    except ValidationError:
        raise StorageError("the memory holds places that this Deixis cannot read: upgrade it") from None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
