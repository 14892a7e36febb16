"""Finds each name's level, which nobody says: names of one position nest, and the broader one holds the other."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy.spatial import Delaunay, QhullError

from grounding.places.breadth import Breadth, breadth_of
from grounding.world.entities import Place
from grounding.world.geometry import Floats
from lexicon.names import name_key

MAX_DEPTH = 5
SPOT_LEVEL = 2
"""Below the whole building and its rooms."""
HINT_WEIGHT = 3.0
"""What a name's wording adds to its log size when it was said once. It fades as mentions add up."""
CLEARLY_BROADER = 0.7
"""The difference in log size that counts as one, about a factor of two."""
MIN_TOGETHER = 0.15
"""The share of a name's mentions that must come with another for the two to nest. Less is a slip of the tongue."""
MIN_SURROUNDED = 0.5
"""The share of a name's mentions that must lie amid those of one that is never said with it."""
MIN_WHOLE_SPREAD = 0.6
"""The share of the tour's spread over which the name of the whole is said."""
MIN_SPREAD = 0.5
"""Metres added to each spread, since a name said once has none."""


@dataclass(frozen=True)
class Rank:
    """Level 0 is the whole tour. A `spot` holds no other place. `holders` are known to hold it, by index."""

    level: int
    spot: bool
    holders: tuple[int, ...]


def ranks(places: Sequence[Place], tour: Floats) -> list[Rank]:
    """`tour` holds every position that was visited."""
    points = [np.array([visit.position for visit in place.visits]) for place in places]
    hints = np.array([breadth_of(place.name) for place in places])
    counts = np.array([len(own) for own in points])
    sizes = np.log(counts * (np.array([_spread(own) for own in points]) + MIN_SPREAD)) + HINT_WEIGHT * hints / counts
    together, told = _together(places), _told(places)
    order = sizes + np.log1p([len(others) for others in together])
    for _ in range(MAX_DEPTH):
        for inner, outer in told.items():
            order[outer] = max(order[outer], order[inner] + 1e-6)
    whole = _whole(order, hints, points, tour)

    holders: list[list[int]] = [[] for _ in places]
    for inner, others in enumerate(together):
        often = [other for other, times in others.most_common() if times >= MIN_TOGETHER * counts[inner]]
        for outer in dict.fromkeys([told.get(inner, inner), *often]):
            if outer != whole and (order[outer], inner) > (order[inner], outer):
                holders[inner].append(outer)
    # Where names were never said together, one that is said all around another holds it.
    holding = {outer for above in holders for outer in above}
    alone = np.array([index not in holding and not holders[index] for index in range(len(places))])
    for outer, others in enumerate(together):
        if outer != whole and hints[outer] > Breadth.SPOT and (outer in holding or not others):
            candidates = np.flatnonzero(alone & (order < order[outer] - CLEARLY_BROADER))
            for inner in _surrounded(points[outer], points, candidates):
                holders[inner].append(outer)

    holding = {outer for above in holders for outer in above}
    levels = np.zeros(len(places), dtype=int)
    for index in np.argsort(-order, kind="stable"):
        levels[index] = index != whole and 1 + max((levels[outer] for outer in holders[index]), default=0)
    # A name that holds nothing may lie deeper than its holders show: it joins the level whose names are of its size.
    nested = np.array([index in holding or bool(holders[index]) for index in range(len(places))])
    peers = {level: sizes[nested & (levels == level)] for level in set(levels[nested].tolist())}
    found = []
    for index, level in enumerate(levels.tolist()):
        spot = index not in holding and index != whole
        if spot and hints[index] <= Breadth.UNKNOWN:
            deeper = (other for other in peers if other >= level)
            level = max(deeper, key=lambda other: _log_belonging(sizes[index], peers[other]), default=level)
            level = max(level, SPOT_LEVEL) if hints[index] == Breadth.SPOT else level
        spot &= hints[index] <= Breadth.UNKNOWN or bool(holders[index] and counts[index] > 1)
        found.append(Rank(min(level, MAX_DEPTH - 1), bool(spot), tuple(holders[index])))
    return found


def _log_belonging(size: float, peers: Floats) -> float:
    """A level's names have Gaussian log sizes, and a level with more names is likelier to have one more."""
    return float(np.log(len(peers)) - 0.5 * ((size - np.median(peers)) / CLEARLY_BROADER) ** 2)


def _spread(points: Floats) -> float:
    return float(np.sqrt(points.var(axis=0).sum()))


def _together(places: Sequence[Place]) -> list[Counter[int]]:
    """How often each place was named at the same position as each other one."""
    said = defaultdict(set)
    for index, place in enumerate(places):
        for visit in place.visits:
            said[visit.position].add(index)
    together: list[Counter[int]] = [Counter() for _ in places]
    for indices in said.values():
        for one, other in permutations(sorted(indices), 2):
            together[one][other] += 1
    return together


def _told(places: Sequence[Place]) -> dict[int, int]:
    indices = {name_key(place.name): index for index, place in enumerate(places)}
    outers = (indices.get(name_key(place.told_inside or "")) for place in places)
    return {inner: outer for inner, outer in enumerate(outers) if outer is not None}


def _whole(order: Floats, hints: np.ndarray, points: Sequence[Floats], tour: Floats) -> int | None:
    first, *rest = np.argsort(-order, kind="stable").tolist()
    if hints[first] == Breadth.WHOLE and np.sum(hints == Breadth.WHOLE) == 1:
        return int(first)
    alone = bool(rest) and order[first] - order[rest[0]] >= CLEARLY_BROADER
    return first if alone and _spread(points[first]) > max(MIN_WHOLE_SPREAD * _spread(tour), MIN_SPREAD) else None


def _surrounded(around: Floats, points: Sequence[Floats], candidates: np.ndarray) -> list[int]:
    try:
        hull = Delaunay(around)
    except QhullError:
        return []
    return [index for index in candidates.tolist() if np.mean(hull.find_simplex(points[index]) >= 0) >= MIN_SURROUNDED]
