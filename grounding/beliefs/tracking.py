"""From frames of detections to beliefs: temporal confidence reasoning (Lim et al. 2011, sections 4 and 5)."""

from collections import ChainMap
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

import numpy as np

from grounding.beliefs.association import associate, reaches
from grounding.beliefs.confidence import MAX_LIKELIHOOD, MIN_MISS_RATE, Counter, P, change_odds, share_of_frame
from grounding.beliefs.instances import Instances
from grounding.beliefs.likelihood import Detector
from grounding.beliefs.observations import Glance, Observation, Seeable, distance, extent_of, is_nameless, may_name
from grounding.beliefs.tracks import SAME_THING, Track
from grounding.beliefs.view import View, hidden
from grounding.world.entities import Thing
from grounding.world.model import World

MIN_SCORE = 0.25
"""A detection with a lower score and no keypoints is dropped, however often it repeats."""
STEADY = 10
"""Hits after which a candidate is taken to show how its class scores, so that a class that scores low can be found."""
REFRESH = 10
"""Hits after which a believed thing's box and looks are brought up to date."""
VIEW_MARGIN = 0.1
"""Metres from the edge of the view within which a thing may be cut off, so that its absence does not count."""
CANDIDATE_LASTS = 10.0
"""Seconds after its last detection."""
MAX_CANDIDATES = 2000
MAX_INSTANCES = 200_000
"""Beyond these, nothing new is taken in."""


class Tracker:
    """`new_id` makes an id from a name that is not among those taken."""

    def __init__(self, world: World, new_id: Callable[[str, Collection[str]], str]) -> None:
        self.instances = Instances(world)
        self._new_id = new_id
        self._detector = Detector()
        self._candidates: list[Track] = []

    def observe(self, world: World, glance: Glance, now: float) -> World:
        self.instances.follow(world, now)
        found = set()
        for observation, track in self._associated(glance.observations):
            if track is None and len(self.instances.tracks) >= MAX_INSTANCES:
                continue
            if observation.certain:
                track = self._accept(observation, track, now)
            else:
                if track is None:
                    track = Track(observation.name, observation.extent, now, observation.is_person)
                    self._candidates.append(track)
                self._hit(track, observation, glance.stamp, now)
            track.seen, track.stamp, track.absence, track.has_double = now, glance.stamp, Counter(), False
            track.seen_from = glance.view.position if glance.view else None
            found.add(track)
        for track in self._overlooked(world, glance.view, found) if glance.view else ():
            self._miss(track, glance.stamp, now)
        self._candidates = [track for track in self._candidates[-MAX_CANDIDATES:] if _is_open(track, now)]
        return self.instances.applied(world)

    def _associated(self, observations: Iterable[Observation]) -> list[tuple[Observation, Track | None]]:
        """A controller's id holds if it is known or vouched for. Else it may be a tracker's, which comes and goes."""
        known, pairs, anonymous = self.instances.tracks, [], []
        for observation in observations:
            if observation.id in known or (observation.id and observation.certain):
                pairs.append((observation, known.get(observation.id)))
            elif observation.holder:
                theirs = self.instances.held_by(observation.holder)
                pairs.append((observation, next((it for it in theirs if may_name(observation.name, it.name)), None)))
            elif observation.counts or observation.score >= MIN_SCORE:
                anonymous.append(observation)
        if not anonymous:
            return pairs
        believed, rows = self.instances.loose
        tracks, rows = [*believed, *self._candidates], np.concatenate([rows, reaches(self._candidates)])
        if identified := {track for _, track in pairs}:
            rows[[track in identified for track in tracks], 3] = -1
        matched = associate(anonymous, tracks, rows)
        return pairs + [(observation, matched.get(index)) for index, observation in enumerate(anonymous)]

    def _accept(self, observation: Observation, track: Track | None, now: float) -> Track:
        known = track and track.entity
        entity = self._seen_as(observation, known) if known else self._newcomer(observation)
        if track in self._candidates:
            self._candidates.remove(track)
        track = self.instances.put(entity, now)
        track.extent = extent_of(entity)
        return track

    def _hit(self, track: Track, observation: Observation, stamp: float | None, now: float) -> None:
        name, share, known = observation.name, share_of_frame(stamp, track.stamp), track.entity
        moved = track.average(observation)
        agrees = name == track.name or (known is not None and (may_name(name, track.name) or name == "person"))
        if agrees and (known or track.hits >= STEADY):
            self._detector.learn(track.name, observation.score, observation.counts, track.absence.frames, share)
        if known and agrees:
            track.names.clear()
            if moved or track.hits % REFRESH == 0 or distance(track.extent, extent_of(known)) > SAME_THING:
                self.instances.put(track.placed(self._seen_as(observation, known)), now)
            return
        likelihood = self._detector.likelihood(name, observation.score, observation.counts)
        counter = track.names.setdefault(name, Counter())
        counter.count(min(likelihood, MAX_LIKELIHOOD), share)
        if known is None:
            track.name = min(track.names, key=lambda name: track.names[name].doubt)
            if counter.is_confident():
                self.instances.put(track.placed(self._newcomer(observation)), now, track)
                track.names.clear()
                for other in self.instances.tracks.values():
                    other.has_double |= other.name == track.name
        elif counter.is_confident() and (is_nameless(known.name) or known.name == "person"):
            self.instances.put(track.placed(observation.entity(known.id, None)), now)
        elif counter.is_confident(P):
            self.instances.end(track, now)

    def _seen_as(self, observation: Observation, known: Seeable) -> Seeable:
        """A detector's vaguer word does not replace a name, unless the controller says by an id that it means it."""
        seen = observation.entity(known.id, known)
        if seen.name == known.name or (observation.certain and (observation.id or is_nameless(known.name))):
            return seen
        seen = replace(seen, name=known.name)
        return replace(seen, classes=known.classes) if isinstance(seen, Thing) and isinstance(known, Thing) else seen

    def _newcomer(self, observation: Observation) -> Seeable:
        instances = self.instances
        if observation.id:
            last = instances.past.get(observation.id)
            return observation.entity(
                observation.id, last.entity if last and last.entity.name == observation.name else None
            )
        if returned := instances.missing(observation.entity("", None)):
            return observation.entity(returned.id, returned)
        taken = ChainMap[str, object](instances.tracks, instances.past)  # type: ignore[arg-type]
        return observation.entity(self._new_id(observation.name, taken), None)

    def _overlooked(self, world: World, view: View, found: set[Track]) -> list[Track]:
        """Those that the detector should have reported, and did not."""
        believed, rows = self.instances.loose
        tracks = [believed[row] for row in np.flatnonzero(view.covers(rows[:, :3], VIEW_MARGIN))]
        tracks = [track for track in tracks if track not in found and track.entity and view.would_report(track.entity)]
        if tracks:
            familiar = np.array([track.is_familiar_from(view.position) for track in tracks])
            out_of_sight = hidden(world, view.position, reaches(tracks)[:, :3], familiar)
            tracks = [track for track, is_hidden in zip(tracks, out_of_sight, strict=True) if not is_hidden]
        candidates = [track for track in self._candidates if track not in found]
        covered = view.covers(np.nan_to_num(reaches(candidates)[:, :3]))
        return tracks + [track for track, is_covered in zip(candidates, covered, strict=True) if is_covered]

    def _miss(self, track: Track, stamp: float | None, now: float) -> None:
        likelihood = 1 - max(self._detector.miss_rate(track.name), MIN_MISS_RATE)
        track.absence.count(likelihood, share_of_frame(stamp, track.stamp))
        track.stamp = stamp
        odds = change_odds(now - (track.since if track.seen is None else track.seen), track.has_double)
        if track.absence.is_confident(odds) and self.instances.tracks.get(track.id or "") is track:
            self.instances.end(track, now)


def _is_open(candidate: Track, now: float) -> bool:
    """The more often it was detected, the more misses it takes to drop it."""
    refuted = candidate.absence.is_confident(1 / candidate.hits)
    return not (candidate.entity or refuted) and now - (candidate.seen or 0) <= CANDIDATE_LASTS
