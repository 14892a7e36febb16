"""The instances that are believed, with their existence intervals (Lim et al. 2011, section 5)."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from grounding.beliefs.association import reaches
from grounding.beliefs.history import DECLARED, Stay
from grounding.beliefs.intervals import Interval
from grounding.beliefs.observations import Seeable, distance, extent_of
from grounding.beliefs.tracks import Track
from grounding.beliefs.view import View
from grounding.world.entities import ROBOT, Entity, Person, Place, Thing
from grounding.world.geometry import Floats
from grounding.world.model import World

MAX_PAST = 1000
"""Things whose last stay is remembered. The oldest are forgotten."""
ONE_ABSENCE = 2.0
"""Seconds in which no thing goes away and comes back: a stay that begins again so soon meets the last one."""


class Instances:
    """Keeps in step with a world that actions and teachings change too. Its own changes wait for `applied`."""

    def __init__(self, world: World) -> None:
        self.tracks: dict[str, Track] = {}
        self.past: dict[str, Stay] = {}
        self._held: dict[str, Track] = {}
        self._changes: dict[str, Seeable | None] = {}
        self._entities: Mapping[str, Entity] = {}
        self._loose: tuple[list[Track], Floats] | None = None
        self.follow(world, DECLARED)

    @property
    def loose(self) -> tuple[list[Track], Floats]:
        """Those that nobody holds, and their `reaches`."""
        if self._loose is None:
            tracks = [track for id, track in self.tracks.items() if id not in self._held]
            self._loose = tracks, reaches(tracks)
        return self._loose

    def held_by(self, holder: str) -> list[Track]:
        return [track for track in self._held.values() if getattr(track.entity, "holder", None) == holder]

    def follow(self, world: World, now: float) -> bool:
        """Takes over what others have changed, and tells whether they have."""
        if world.entities is self._entities:
            return False
        for id in self.tracks.keys() - world.entities.keys():
            self.end(self.tracks[id], now)
        for id, entity in world.entities.items():
            if entity is not self._entities.get(id) and not isinstance(entity, Place):
                self.put(entity, now).extent = extent_of(entity)
        self._changes, self._entities = {}, world.entities
        return True

    def applied(self, world: World) -> World:
        if self._changes:
            changes, self._changes = self._changes, {}
            world = world.updated(filter(None, changes.values())).without(id for id in changes if not changes[id])
            self._entities = world.entities
        return world

    def put(self, entity: Seeable, now: float, candidate: Track | None = None) -> Track:
        """Believes in an entity, which may be new, changed or somewhere else."""
        track = self.tracks.get(entity.id)
        if track and track.entity == entity:
            return track
        held = witnessed = isinstance(entity, Thing) and entity.holder is not None
        if track and track.entity and _has_left(track.entity, entity, track.gate):
            self.end(track, now)
            track, witnessed = None, True
        if track is None:
            track = self.tracks[entity.id] = candidate or Track.of(entity, now, now if witnessed else None)
            self._resume(track, entity)
        track.id, track.name, track.entity = entity.id, entity.name, entity
        self._changes[entity.id], self._loose = entity, None
        if held:
            self._held[entity.id] = track
        return track

    def end(self, track: Track, now: float) -> None:
        assert track.entity is not None
        del self.tracks[track.entity.id]
        self._held.pop(track.entity.id, None)
        self._changes[track.entity.id], self._loose = None, None
        self.remember(Stay(track.entity, Interval(track.since, max(now, track.since)), track.seen))

    def remember(self, stay: Stay) -> None:
        self.past.pop(stay.entity.id, None)
        self.past[stay.entity.id] = stay
        if len(self.past) > MAX_PAST:
            del self.past[next(iter(self.past))]

    def missing(self, like: Seeable) -> Seeable | None:
        """The nearest entity that has gone, or was given to someone, and that may have turned up as this one."""
        if isinstance(like, Person) and like.name == "person":
            return None
        gone = [stay.entity for id, stay in self.past.items() if id not in self.tracks]
        if isinstance(like, Thing):
            things = (track.entity for track in self._held.values() if isinstance(track.entity, Thing))
            gone += [replace(thing, holder=None) for thing in things if thing.holder != ROBOT]
        alike = [
            entity
            for entity in gone
            if (type(entity), entity.name) == (type(like), like.name)
            and len({getattr(entity, "color", None), getattr(like, "color", None)} - {None}) < 2
        ]
        return min(alike, key=lambda entity: distance(extent_of(entity), extent_of(like)), default=None)

    def seen_since(self, time: float, view: View | None) -> tuple[str, ...]:
        """The ids of those that have been seen since, and that the camera has not turned away from."""
        tracks, rows = self.loose
        covered = np.flatnonzero(view.covers(rows[:, :3])) if view else range(len(tracks))
        recent = (tracks[row] for row in covered)
        return tuple(track.id for track in recent if track.id and track.seen is not None and track.seen >= time)

    def _resume(self, track: Track, entity: Seeable) -> None:
        last = self.past.get(entity.id)
        if last is None or _has_left(last.entity, entity, track.gate):
            return
        if merged := last.during.merged(Interval(max(track.since - ONE_ABSENCE, last.during.start))):
            track.since, track.seen = merged.start, track.seen or last.seen
            del self.past[entity.id]


def _has_left(before: Seeable, after: Seeable, gate: float) -> bool:
    if isinstance(before, Person) or isinstance(after, Person):
        return type(before) is not type(after)
    return before.holder != after.holder or (not after.holder and distance(extent_of(before), extent_of(after)) > gate)
