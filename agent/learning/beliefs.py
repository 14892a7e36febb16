"""Keeps the beliefs on disk, and gives the dialogue the wall clock by which to date them."""

import logging
import time
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from agent.dialogue.effects import Store
from agent.dialogue.events import Event, Stored
from agent.errors import StorageError
from agent.learning import Learner, Surroundings
from grounding.beliefs.history import Inheritance, Keepsake, history_of
from grounding.beliefs.keeping import keepsake_of
from grounding.scene import Scene
from grounding.world.model import World

SAVE_PERIOD = 10.0
"""Seconds of sightings that a crash can lose."""
_RECORD = "beliefs/"

log = logging.getLogger(__name__)


class _Record(BaseModel, ser_json_inf_nan="constants", defer_build=True):
    """`declared` holds a checksum of what the world file then said of each thing."""

    keepsake: Keepsake
    declared: dict[str, int]


class BeliefKeeper(Learner):
    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self._declared = World()
        self._world: World | None = None
        self._saved: Keepsake | None = None
        self._saved_at = time.monotonic()
        self._writer = ThreadPoolExecutor(1, "deixis-beliefs")
        self._writing: Future[None] | None = None
        self._dropped = 0
        self._failed = False

    def recall(self, world: World) -> World:
        self._declared, memory = world, self.surroundings.memory
        try:
            records = [_Record.model_validate_json(content) for content in memory.records(_RECORD).values()]
        except ValidationError:
            raise StorageError(f"{memory.path} holds beliefs that this Deixis cannot read: upgrade it") from None
        return world.having_learned(Inheritance(time.time() - time.monotonic(), tuple(map(self._current, records))))

    def notice(self, happening: Event | Store, scene: Scene) -> None:
        history = history_of(scene.world)
        if history.dropped >= max(1, 10 * self._dropped):
            self._dropped = history.dropped
            log.warning("detections came out of order; frames dropped so far: %d", history.dropped)
        # A simulator without senses tells all that it knows to every agent anew.
        if self.surroundings.dry_run or (history.run is not None and history.looked is None):
            return
        self._world = scene.world if history.now else None
        due = isinstance(happening, Stored) or time.monotonic() - self._saved_at >= SAVE_PERIOD
        if self._world and due and (self._writing is None or self._writing.done()):
            self._saved_at, self._writing = time.monotonic(), self._writer.submit(self._save, self._world)

    def close(self) -> None:
        self._writer.shutdown()
        if self._world:
            self._save(self._world)

    def _save(self, world: World) -> None:
        keepsake = keepsake_of(world)
        if keepsake == self._saved or not (keepsake.present or keepsake.past or keepsake.trail.edges):
            return
        ids = {stay.entity.id for stay in (*keepsake.present, *keepsake.past)} & self._declared.entities.keys()
        record = _Record(keepsake=keepsake, declared={id: self._checksum(id) for id in ids})
        try:
            name = _RECORD + ("robot" if keepsake.run is None else "simulator")
            self.surroundings.memory.write(name, record.model_dump_json().encode())
            self._saved = keepsake
        except StorageError as error:
            if not self._failed:
                log.warning("what the robot has seen is not being saved: %s", error)
            self._failed = True

    def _current(self, record: _Record) -> Keepsake:
        """Whoever has edited a thing in the world file since knows better than the old evidence."""
        kept = record.keepsake
        present, past = (
            tuple(stay for stay in stays if record.declared.get(stay.entity.id, 0) == self._checksum(stay.entity.id))
            for stays in (kept.present, kept.past)
        )
        return replace(kept, present=present, past=past)

    def _checksum(self, id: str) -> int:
        entity = self._declared.entities.get(id)
        return 0 if entity is None else zlib.crc32(repr(entity).encode())
