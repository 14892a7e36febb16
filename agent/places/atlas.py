"""A world's places outside a dialogue, as the `deixis places` commands use them."""

import heapq
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agent.errors import FileError
from agent.files.world import Setting, read_world
from agent.learning import Surroundings, recalled
from agent.learning.places import PlaceLearner
from agent.memory import Memory
from agent.places.store import (
    CONCEPTS,
    LEARNED,
    MAX_RECORDS,
    PREFIX,
    REGIONS,
    SETTINGS,
    Material,
    Regions,
    decoded,
    encoded,
    tour_record,
)
from agent.teachings import taught
from agent.teachings.places import MAX_PLACES, ForgottenPlace, GivenPlaces, PlaceEntry
from grounding.places.concepts import Concepts, Namer
from grounding.places.editing import fits, map_digest, with_regions
from grounding.places.tour import Record, Settings, covered_area
from grounding.places.walls import Walls
from grounding.scene import Scene
from grounding.world.entities import Place
from grounding.world.model import World

MAX_AREA = 20_000
"""Square metres. The model grows with the floor that a tour covers."""

Progress = Callable[[range], Iterable[int]]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Atlas:
    """It reads `memory`, and teaches `audience`. `concepts` are there once it has `learned`."""

    world: World
    memory: Memory
    audience: Memory
    dry_run: bool = False
    concepts: Concepts | None = None

    @staticmethod
    def open(world: Path | None, robot: str | None, folder: Path | None, dry_run: bool = False) -> "Atlas":
        """Without `robot`, it teaches both kinds of robot; without `world` too, each world of the folder."""
        setting = read_world(world) if world else Setting(Scene(World()))
        memory = audience = Memory.of(setting, robot, folder)
        if robot is None:
            audience = replace(memory, simulated=None)
            memory = _meant(audience)
        learner = PlaceLearner(Surroundings(memory, lambda event: None, dry_run=True))
        return Atlas(recalled(setting.scene.world, memory, [learner]), memory, audience, dry_run)

    def learned(self, progress: Progress) -> "Atlas":
        """Learns again if there has been a change since the last time."""
        material = Material.of(self.world, self.memory)
        if not material.places:
            return self
        records = self.memory.records(LEARNED)
        if not material.is_learned_in(decoded(records.get(REGIONS), Regions)):
            records = _relearned(material, progress)
            self.memory.store(records=records)
        return self._knowing(self.world, records)

    def given(
        self, entries: Sequence[PlaceEntry], tour: Sequence[Record], settings: Settings | None, progress: Progress
    ) -> "Atlas":
        """Nothing is stored until all has been learned, and then all at once."""
        if len(entries) > MAX_PLACES:
            raise FileError(f"the file has more than {MAX_PLACES:,} places")
        if covered_area(tour) > MAX_AREA:
            raise FileError(f"the tour covers more than {MAX_AREA:,} square metres: are its positions in metres?")
        if self.world.map and tour and not fits(self.world.map, (record.position for record in tour)):
            raise FileError("most of the tour is not on the free cells of the world's map")
        name, content = tour_record(tour, map_digest(self.world.map), driven=False)
        teaching = GivenPlaces(places=tuple(entries), tour=name)
        world = taught(self.world, [teaching])
        material = Material.of(world, self.memory)
        material = replace(material, tours={**material.tours, name: content}, settings=settings or material.settings)
        if len(material.places) > MAX_PLACES or len(material.records()) > MAX_RECORDS:
            raise FileError(f"the memory would hold more than {MAX_PLACES:,} places or {MAX_RECORDS:,} tour records")
        records = _relearned(material, progress) if material.places else {}
        if not self.dry_run:
            self.audience.store(
                teaching, records={name: content, SETTINGS: encoded(material.settings, Settings), **records}
            )
        return self._knowing(world, records)

    def forget(self, names: Sequence[tuple[str, Place]], tours: bool) -> None:
        """Each name is that of its place, or an alias of it."""
        if self.dry_run:
            return
        # Other worlds of the folder keep a place of the same name.
        part = self.memory if self.audience.world or not _from_files(self.audience, names) else self.audience
        teachings = [ForgottenPlace(name=name, at=place.anchor) for name, place in names]
        part.store(*teachings, records=dict.fromkeys(self.memory.records(PREFIX)) if tours else {})

    def namer(self) -> Callable[[Record], list[Place]]:
        """Broadest first. The learned places are told by position and view, and all others by position."""
        namer = self.concepts and Namer(self.concepts, Walls(self.world.map))
        shown = {place.id: place for place in self.world.places if place.visits}
        others = self.world.without(shown)

        def name(record: Record) -> list[Place]:
            learned = [shown[id] for id in namer.name(record)] if namer else []
            return list(heapq.merge(others.places_at(record.position)[::-1], learned, key=lambda place: -place.area))

        return name

    def _knowing(self, world: World, records: Mapping[str, bytes]) -> "Atlas":
        if (regions := decoded(records.get(REGIONS), Regions)) is None:
            return replace(self, world=world)
        return replace(
            self, world=with_regions(world, regions.regions), concepts=Concepts.from_bytes(records[CONCEPTS])
        )


def _meant(asked: Memory) -> Memory:
    """The part of the memory that has teachings, if only one fits what was asked for. Else the simulator's."""
    parts = [part for part in asked.parts() if asked.world in (None, part.world)]
    worlds = list(dict.fromkeys(part.world or "" for part in parts))
    if len(worlds) > 1:
        log.warning("this memory also holds %s: choose with --world or --robot", ", ".join(worlds))
        return asked
    robots = [part for part in parts if part.simulated is not None]
    if len(robots) > 1 and not asked.shared:
        log.warning("this is what the simulator was taught: add --robot URL for the real robot's places")
    return next(iter(robots[::-1] + parts), asked)


def _from_files(memory: Memory, names: Sequence[tuple[str, Place]]) -> bool:
    """Whether all of these places were given without a world."""
    known = taught(World(), memory.teachings()).entities
    return all(place.id in known for _, place in names)


def _relearned(material: Material, progress: Progress) -> dict[str, bytes]:
    from agent.places.relearn import relearned

    return relearned(material, progress)
