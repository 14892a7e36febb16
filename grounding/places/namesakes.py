"""Turns the names in a tour into places. One name can be several: "the front of the table" of two rooms."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from grounding.places.breadth import SAME_FURNITURE, is_by_furniture
from grounding.places.levels import ranks
from grounding.places.tour import Record
from grounding.world.entities import Place, Visit
from lexicon.names import name_key


def named_places(tour: Sequence[Record]) -> list[Place]:
    """Names that differ only in their articles are one."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    visits: dict[str, dict[Visit, None]] = defaultdict(dict)
    for record in tour:
        for name in record.names:
            key = name_key(name).replace(" the ", " ")
            spellings[key][name] += 1
            visits[key][Visit(record.position, record.yaw)] = None
    places = [_spelt(said, tuple(visits[key])) for key, said in spellings.items()]
    if not places:
        return []
    found = ranks(places, np.array([record.position for record in tour]))
    parts = []
    for place, rank in zip(places, found, strict=True):
        rooms = [places[holder] for holder in rank.holders if rank.spot and found[holder].level == rank.level - 1]
        for number, group in enumerate(_groups(place, rooms), 1):
            parts.append(replace(place, visits=group, number=number))
    return parts


def _spelt(spellings: Counter[str], visits: tuple[Visit, ...]) -> Place:
    """By its commonest spelling. A place "in front of the door" is also "the front of the door"."""
    names = [name for name, _ in spellings.most_common()]
    names += [name[len("in ") :] for name in names if name.lower().startswith("in front of ")]
    distinct = {name_key(name): name for name in reversed(names)}
    del distinct[name_key(names[0])]
    return Place(name=names[0], aliases=tuple(distinct.values()), visits=visits)


def _groups(place: Place, rooms: Sequence[Place]) -> list[tuple[Visit, ...]]:
    points = np.array([visit.position for visit in place.visits])
    keys = np.zeros((len(points), 2), dtype=int)
    named = {visit.position: index for index, room in enumerate(rooms) for visit in room.visits}
    if known := [visit.position for visit in place.visits if visit.position in named]:
        keys[:, 0] = np.array([named[position] for position in known])[KDTree(known).query(points)[1]]
    if is_by_furniture(place.name):
        # Cells stand in for their points, so that the number of pairs has a bound.
        cells, rows = np.unique(points.round(1), axis=0, return_inverse=True)
        links = KDTree(cells).sparse_distance_matrix(KDTree(cells), SAME_FURNITURE)
        keys[:, 1] = connected_components(links)[1][rows.ravel()]
    groups: dict[tuple[int, ...], list[Visit]] = defaultdict(list)
    for key, visit in zip(keys.tolist(), place.visits, strict=True):
        groups[tuple(key)].append(visit)
    return [tuple(group) for group in groups.values()]
