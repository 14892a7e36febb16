"""Which detection is of which thing, without track ids: the closest pairs first, and a wrong name costs extra."""

import math
from collections.abc import Sequence

import numpy as np

from grounding.beliefs.observations import Observation, is_nameless, may_name
from grounding.beliefs.tracks import SAME_THING, Track
from grounding.world.geometry import Floats
from grounding.world.model import World

SAME_SPOT = 0.15
"""Metres within which a detection of another name, or of none, can still be of a thing."""
SIMILAR_SIZE = 2.0
"""The factor by which its longest side may then differ."""

# A pair costs its distance in metres, plus these.
CANDIDATE_COST = 0.1
"""So that a stray detection does not take the next ones away from a believed thing."""
OTHER_NAME_COST = 1.0


def reaches(tracks: Sequence[Track]) -> Floats:
    """A row of x, y, z and gate for each."""
    return np.array([(*track.extent[:3], track.gate) for track in tracks], dtype=float).reshape(-1, 4)


def associate(observations: Sequence[Observation], tracks: Sequence[Track], rows: Floats) -> dict[int, Track]:
    """The track of each observation that has one, by the observation's index. `rows` is `reaches(tracks)`."""
    if not observations:
        return {}
    centers = np.array([observation.extent[:3] for observation in observations])
    low, high = centers[:, :2].min(axis=0), centers[:, :2].max(axis=0)
    near = np.flatnonzero(((rows[:, :2] >= low - rows[:, 3:]) & (rows[:, :2] <= high + rows[:, 3:])).all(axis=1))
    east, north, up = (np.subtract.outer(centers[:, axis], rows[near, axis]) for axis in range(3))
    distances = np.sqrt(east**2 + north**2 + np.fmax(up**2, 0))
    indices, columns = np.nonzero(distances <= rows[near, 3])
    pairs = [
        (cost, index, row)
        for index, row, metres in zip(
            indices.tolist(), near[columns].tolist(), distances[indices, columns].tolist(), strict=True
        )
        if (cost := _cost(observations[index], tracks[row], metres)) < math.inf
    ]
    matched: dict[int, Track] = {}
    taken = set()
    for _, index, row in sorted(pairs):
        if index not in matched and row not in taken:
            matched[index] = tracks[row]
            taken.add(row)
    return matched


def thing_at(world: World, position: tuple[float, ...]) -> str | None:
    """The id of the thing that a position of two or three numbers stands for."""
    gaps = {it.id: math.dist(it.box.center[: len(position)], position) for it in world.things if not it.holder}
    return min((id for id in gaps if gaps[id] <= SAME_THING), key=gaps.__getitem__, default=None)


def _cost(observation: Observation, track: Track, metres: float) -> float:
    if observation.is_person != track.is_person:
        return math.inf
    cost = metres + CANDIDATE_COST * (track.entity is None)
    if observation.name == track.name:
        return cost
    if not is_nameless(observation.name) and may_name(observation.name, track.name):
        return cost + CANDIDATE_COST
    if track.is_person:
        return cost + OTHER_NAME_COST if "person" in (observation.name, track.name) else math.inf
    if metres > SAME_SPOT or (observation.certain and not (is_nameless(observation.name) or is_nameless(track.name))):
        return math.inf
    seen, known = max(observation.extent[3:]), max(track.extent[3:])
    return math.inf if seen > SIMILAR_SIZE * known or known > SIMILAR_SIZE * seen else cost + OTHER_NAME_COST
