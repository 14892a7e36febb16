"""From a tour and its names to place concepts."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from grounding.places.concepts import POSITION_WEIGHT, UNNAMED, VISION_WEIGHT, Concepts, voted
from grounding.places.gibbs import Prior
from grounding.places.glimpses import unmixed
from grounding.places.hmlda import Chain, Modality
from grounding.places.levels import Rank, ranks
from grounding.places.neighbours import Neighbours
from grounding.places.tour import TILE, Record, Settings
from grounding.places.walls import Walls
from grounding.world.entities import SPOT_RADIUS, Place
from grounding.world.geometry import Floats, Indices

ALPHA, PI, GAMMA, VISION_ETA = 0.5, 100.0, 1.0, 0.1
"""The paper's values."""
PINNED_ETA = 1e-6
"""So small that a node keeps to one name, and to one chamber."""
NAME_WEIGHT = 4.0
"""Enough that no crowd of neighbours draws a named record into the place of another name."""
LEAF_VARIANCE = 0.8
"""Square metres along each axis: a spot is about three metres across."""
LEAF_STRENGTH = 10.0
"""The number of records that this belief is worth."""
ROOM_REACH = 2.0
"""A room's records start out in it up to this many times the tour's own reach from its mentions."""
SAMPLES = 10
BURN_IN = 0.2
"""The share of the sweeps before the first sample. The chain starts from the names, so it needs few."""
PAPER_DEPTH = 3
"""The whole, its rooms and their spots."""

_VISION, _WORDS = 0, 1


def learn(
    places: Sequence[Place],
    tour: Sequence[Record],
    walls: Walls,
    settings: Settings,
    progress: Callable[[range], Iterable[int]] = iter,
) -> Concepts:
    """The names are in the `visits` of the places. A visit that is no record of the tour counts as one."""
    visited = {record.position for record in tour}
    extra = dict.fromkeys(visit.position for place in places for visit in place.visits if visit.position not in visited)
    records = [*tour, *map(Record, extra)]
    positions = np.array([record.position for record in records], dtype=float)
    found = ranks(places, positions)
    name_levels = np.array([rank.level for rank in found])
    depth = settings.depth or max(PAPER_DEPTH, int(name_levels.max()) + 1)
    said = _said(places, found, records)
    classes, views = tabulated([record.vision for record in records])
    chambers = np.unique(walls.chambers(positions), return_inverse=True)[1]
    rows = np.arange(len(records))
    within = sparse.csr_array((np.ones_like(rows), (rows, chambers)))
    modalities = [
        Modality(views, VISION_ETA, VISION_WEIGHT),
        Modality(said, PINNED_ETA, NAME_WEIGHT, levels=np.minimum(name_levels, depth - 1)),
        Modality(within, PINNED_ETA, levels=np.full(within.shape[1], depth - 1)),
    ]
    log_area = float(np.log(np.ptp(positions, axis=0) + 2 * SPOT_RADIUS).sum())
    prior = Prior(ALPHA, PI, GAMMA, POSITION_WEIGHT, LEAF_VARIANCE, LEAF_STRENGTH, log_area, local=True)
    center = positions.mean(axis=0)
    paths = _first_paths(positions, walls, said, found, depth)
    named = np.arange(depth) == (said * np.minimum(name_levels, depth - 1)).max(axis=1).toarray().reshape(-1, 1)
    named[:, 0] = False
    near, gains = Neighbours(positions, named, walls).around(positions)
    # A record is no neighbour of itself. One that is missing adds nothing and offers no path of its own.
    near = np.where(gains.any(axis=2), near, rows[:, None])
    gains[near == rows[:, None]] = 0
    chain = Chain(modalities, positions - center, (near, gains), paths, prior, settings.seed)

    kept = set(np.linspace(settings.sweeps - 1, int(BURN_IN * settings.sweeps), SAMPLES).round().tolist())
    samples: list[dict[str, np.ndarray]] = []
    for sweep in progress(range(settings.sweeps)):
        chain.sweep()
        if sweep in kept:
            samples.append(_leaves(chain, name_levels, positions, sum(len(sample["paths"]) for sample in samples)))
    members = np.column_stack([sample.pop("members") for sample in samples])
    leaves = {name: np.concatenate([sample[name] for sample in samples]) for name in samples[0]}
    siblings, shares = unmixed(views, voted(leaves["labels"][members]))
    return Concepts(
        ids=np.array([place.id for place in places]),
        spots=np.array([rank.spot for rank in found]),
        positions=positions,
        named=named,
        classes=classes,
        members=members,
        siblings=siblings,
        shares=shares,
        **leaves,
    )


def tabulated(histograms: Sequence[Mapping[int, int]]) -> tuple[Indices, sparse.csr_array]:
    """The features that occur, and a row of their counts for each histogram."""
    keys = np.array([key for histogram in histograms for key in histogram], dtype=int)
    counts = np.array([count for histogram in histograms for count in histogram.values()], dtype=int)
    features, columns = np.unique(keys, return_inverse=True)
    starts = np.cumsum([0, *map(len, histograms)])
    return features, sparse.csr_array((counts, columns, starts), (len(histograms), len(features)))


def _said(places: Sequence[Place], found: Sequence[Rank], records: Sequence[Record]) -> sparse.csr_array:
    """Who names a spot names its room too, where that is known."""
    rows = {record.position: row for row, record in enumerate(records)}
    names: list[dict[int, int]] = [{} for _ in records]
    for index, place in enumerate(places):
        for visit in place.visits:
            names[rows[visit.position]][index] = 1
    for row in filter(None, names):
        for index in (inner := list(row)):
            for holder in found[index].holders:
                if all(found[other].level != found[holder].level for other in row):
                    row[holder] = 1
                    inner.append(holder)
    return tabulated(names)[1]


def _first_paths(positions: Floats, walls: Walls, said: sparse.csr_array, found: Sequence[Rank], depth: int) -> Indices:
    """A record starts with the nearest name of each level. Those beyond every name's reach start in unnamed nodes."""
    (rows, names), points = said.nonzero(), walls.apart(positions)
    levels = np.array([rank.level for rank in found])
    reaches = np.array([SPOT_RADIUS if rank.spot else ROOM_REACH * walls.reach for rank in found])
    # A name that was said over a wide area also reaches farther beyond it.
    reaches += np.array([math.sqrt(points[rows[names == n], :2].var(axis=0).sum()) for n in range(len(found))])
    paths = np.zeros((len(points), depth), dtype=np.intp)
    for level in range(1, depth):
        # A tree that is too shallow for the names has its leaves at the finest of them.
        here = levels[names] == (level if level < depth - 1 else max(level, levels.max()))
        label = np.full(len(points), UNNAMED)
        within = np.column_stack([points, 1e3 * paths[:, level - 1]])
        if here.any():
            distances, nearest = KDTree(within[rows[here]]).query(within)
            label = np.where(distances <= reaches[names[here][nearest]], names[here][nearest], UNNAMED)
        side = TILE if level == depth - 1 else math.inf
        tiles = np.floor(points[:, :2] / side) * (label == UNNAMED)[:, None]
        keys = np.column_stack([paths[:, level - 1], label, tiles + 0.0, points[:, 2] * (level == depth - 1)])
        paths[:, level] = paths.max() + 1 + np.unique(keys, axis=0, return_inverse=True)[1].ravel()
    return paths


def _leaves(chain: Chain, name_levels: Indices, positions: Floats, earlier: int) -> dict[str, np.ndarray]:
    """One sample's part of `Concepts`, after the `earlier` leaves of other samples."""
    leaves, members, sizes = np.unique(chain.tree.paths[:, -1], return_inverse=True, return_counts=True)
    paths = chain.tree.ancestors[leaves]
    words = chain.counts(_WORDS)[paths].sum(axis=1)
    at_levels = words[:, None, :] * (name_levels == np.arange(name_levels.max() + 1)[:, None])
    means, scatters = np.zeros((len(leaves), 2)), np.zeros((len(leaves), 2, 2))
    np.add.at(means, members, positions / sizes[members, None])
    offsets = positions - means[members]
    np.add.at(scatters, members, offsets[:, :, None] * offsets[:, None, :])
    scales = (1 + 1 / sizes) / (LEAF_STRENGTH + sizes)
    covariances = scales[:, None, None] * (LEAF_STRENGTH * LEAF_VARIANCE * np.eye(2) + scatters)
    return {
        "members": (earlier + members).astype(np.int32),
        "paths": paths,
        "labels": np.where(at_levels.any(axis=2), at_levels.argmax(axis=2), UNNAMED),
        "log_priors": np.log(sizes) - 0.5 * POSITION_WEIGHT * np.linalg.slogdet(covariances)[1],
        "means": means,
        "precisions": np.linalg.inv(covariances),
        "log_views": np.log(chain.mixtures(_VISION, paths)).astype(np.float16),
    }
