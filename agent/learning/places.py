"""Records the tour from the controller's stream, and learns the places again when there is more to learn from."""

import logging
import math
import pickle
import subprocess
import sys
import threading
from dataclasses import replace

from agent.dialogue.effects import Store
from agent.dialogue.events import Event, Learned, Stored
from agent.errors import StorageError
from agent.learning import Learner, Surroundings
from agent.places.store import MAX_RECORDS, REGIONS, Material, Regions, decoded, tour_record
from agent.robot.protocol import RobotPose
from grounding.places.editing import map_digest, shown_places, with_regions
from grounding.places.tour import Record
from grounding.scene import Scene
from grounding.vision.classes import ImageClasses
from grounding.world.model import World

SPACING = 0.25
"""Metres. The tour keeps one record for each square of this side, and one view for each quarter turn there."""
SETTLE = 2.0
"""Seconds from a teaching to learning, since the next one often follows at once."""
PERIOD = 30.0
"""Seconds of driving that a crash can lose, and that learning can lag behind."""

log = logging.getLogger(__name__)

_Cell = tuple[int, int, int | None]


class PlaceLearner(Learner):
    """The tour is written only once a place has been named in it. The sampler and its compiler run in another process,
    where they cannot hold up a turn.
    """

    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self._world = World()
        self._view: ImageClasses | None = None
        self._driven: dict[_Cell, Record] = {}
        self._written: set[_Cell] = set()
        self._lock = threading.Lock()
        self._taught, self._closed = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None

    def recall(self, world: World) -> World:
        if doubted := sum(place.doubted for place in world.places):
            log.warning(
                'the map has changed since %d of the places were taught: teach again, or say "the places are right"',
                doubted,
            )
        regions = decoded(self.surroundings.memory.read(REGIONS), Regions) if shown_places(world) else None
        return with_regions(world, regions.regions) if regions else world

    def notice(self, happening: Event | Store, scene: Scene) -> None:
        if self.surroundings.dry_run:
            return
        first, self._world = not self._driven and self._thread is None, scene.world
        view = scene.world.learned(ImageClasses)
        if isinstance(happening, RobotPose):
            self._record(Record(happening.point, happening.yaw))
        if view is not self._view and view and view.pose:
            self._view = view
            self._record(Record(view.pose.position, view.pose.yaw, view.counts))
        if (first or isinstance(happening, Stored)) and shown_places(scene.world):
            self._taught.set()
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="deixis-places", daemon=True)
                self._thread.start()

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self._taught.set()
            if self._process is not None:
                self._process.kill()
        if self._thread is not None:
            self._thread.join()

    def _record(self, record: Record) -> None:
        if len(self._driven) < MAX_RECORDS:
            self._driven.setdefault(_cell(record), record)

    def _run(self) -> None:
        while True:
            if taught := self._taught.wait(PERIOD):
                self._closed.wait(SETTLE)
            self._taught.clear()
            last = self._closed.is_set()
            try:
                if self._write_tour() or taught:
                    self._learn()
            except StorageError as error:
                log.warning("the tour is not being saved: %s", error)
            if last:
                return

    def _write_tour(self) -> bool:
        """Whether there was anything new."""
        driven, memory = self._driven.copy(), self.surroundings.memory
        if driven.keys() <= self._written:
            return False
        known = Material.of(self._world, memory).records()
        self._written.update(map(_cell, known))
        new = [record for cell, record in driven.items() if cell not in self._written]
        if new := new[: max(0, MAX_RECORDS - len(known))]:
            memory.write(*tour_record(new, map_digest(self._world.map), driven=True))
        self._written.update(driven)
        return bool(new)

    def _learn(self) -> None:
        if self._closed.is_set():
            return
        memory = self.surroundings.memory
        material = Material.of(self._world, memory)
        regions = decoded(memory.read(REGIONS), Regions)
        if material.places and not material.is_learned_in(regions):
            if not (records := self._sample(material)):
                return
            memory.store(records=records)
            regions = decoded(records[REGIONS], Regions)
        # What has been taught in the meantime would be drawn over. It has its own turn next.
        if regions and material.is_learned_in(regions) and not self._taught.is_set():
            self.surroundings.post(Learned(lambda world: with_regions(world, regions.regions)))

    def _sample(self, material: Material) -> dict[str, bytes]:
        command, pipe = [sys.executable, "-P", "-m", "agent.places.relearn"], subprocess.PIPE
        with self._lock:
            if self._closed.is_set():
                return {}
            process = self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, process_group=0)
        # A copy of the map leaves its cached layers behind.
        result, errors = process.communicate(
            pickle.dumps(replace(material, map=material.map and replace(material.map)))
        )
        if process.returncode and not self._closed.is_set():
            cause = errors.decode(errors="replace").strip().rpartition("\n")[2]
            log.warning("the places could not be learned, and keep their first outlines: %s", cause)
        return {} if process.returncode else pickle.loads(result)


def _cell(record: Record) -> _Cell:
    x, y = record.position
    return (
        round(x / SPACING),
        round(y / SPACING),
        round(4 * (record.yaw or 0) / math.tau) % 4 if record.vision else None,
    )
