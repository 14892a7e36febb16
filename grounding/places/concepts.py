"""What hMLDA learned, and the two questions that it answers: what is this place called, and where is that one?"""

import io
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from grounding.places import glimpses
from grounding.places.neighbours import Neighbours
from grounding.places.tour import Record
from grounding.places.walls import Walls
from grounding.world.entities import SPOT_RADIUS
from grounding.world.geometry import Bools, Floats, Indices

UNNAMED = -1
VISION_WEIGHT = 0.1
"""The classes of one image are far from independent, so each counts for this much of an observation."""
POSITION_WEIGHT = 1.3
"""A place ends more sharply than a Gaussian does."""
MIN_NAMED = 0.1
"""The probability that a position lies in any named place of a level, below which that level gives no name."""


@dataclass(frozen=True, eq=False)
class Concepts:
    """The leaves of several samples of the tree. Places are indices into `ids`.

    `members[record, sample]` is a leaf. For each leaf, `paths` holds its nodes, `labels` its place at each level,
    `log_priors` its log share with the Gaussian's constant, and `log_views` the log probability of each of `classes`.
    `named` is as in `Neighbours`, and `siblings` and `shares` are as in `glimpses`.
    """

    ids: np.ndarray
    spots: Bools
    positions: Floats
    named: Bools
    members: Indices
    paths: Indices
    labels: Indices
    log_priors: Floats
    means: Floats
    precisions: Floats
    classes: Indices
    log_views: Floats
    siblings: Indices
    shares: Floats

    def to_bytes(self) -> bytes:
        np.savez(buffer := io.BytesIO(), **{field.name: getattr(self, field.name) for field in fields(self)})
        return buffer.getvalue()

    @staticmethod
    def from_bytes(content: bytes) -> "Concepts":
        return Concepts(**np.load(io.BytesIO(content), allow_pickle=False))

    @cached_property
    def record_labels(self) -> Indices:
        return voted(self.labels[self.members])

    def positions_of(self, id: str) -> Floats:
        """Formula 12: the positions of the records in the categories that a name stands for."""
        return self.positions[np.isin(self.record_labels, np.flatnonzero(self.ids == id)).any(axis=1)]


class Namer:
    def __init__(self, concepts: Concepts, walls: Walls) -> None:
        self._concepts = concepts
        self._neighbours = Neighbours(concepts.positions, concepts.named, walls)
        self._columns = {index: column for column, index in enumerate(concepts.classes.tolist())}

    def name(self, record: Record) -> list[str]:
        """Formula 11, level by level: the ids of the places that hold a record, broadest first."""
        concepts, point = self._concepts, np.array([record.position])
        (distances,), (nearby,) = self._neighbours.nearest(point, glimpses.NEARBY)
        if np.isinf(distances[0]):
            return []
        (rows,), (gains,) = self._neighbours.around(point)
        leaves, gains = concepts.members[rows[gains.any(axis=1)]].T, gains[gains.any(axis=1)]
        offsets = record.position - concepts.means[leaves]
        shared = concepts.paths[leaves][:, :, None] == concepts.paths[leaves][:, None, :]
        scores = concepts.log_priors[leaves] + np.einsum("smnl,nl->sm", shared, gains)
        scores -= 0.5 * POSITION_WEIGHT * np.einsum("sni,snij,snj->sn", offsets, concepts.precisions[leaves], offsets)
        scores += VISION_WEIGHT * self._log_view(record.vision, leaves)
        spots, each = np.unique(concepts.labels[leaves, -1], return_inverse=True)
        seen = glimpses.log_evidence(spots, concepts.siblings[nearby], concepts.shares[nearby], distances)
        scores += seen[each.reshape(leaves.shape)]
        # A leaf is listed once for each neighbour in it.
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)) / shared[..., -1].sum(axis=2)
        odds /= odds.sum(axis=1, keepdims=True)
        labels = _agreed(concepts.labels[leaves].reshape(1, leaves.size, -1), odds.reshape(1, -1))
        return [
            str(concepts.ids[label]) for label in self._in_reach(labels, distances[None, :1])[0] if label != UNNAMED
        ]

    def label(self, points: Floats) -> Indices:
        """Each point's place at each level: that of the nearest record."""
        distances, rows = self._neighbours.nearest(points)
        return self._in_reach(self._concepts.record_labels[rows[:, 0]], distances)

    def _in_reach(self, labels: Indices, distances: Floats) -> Indices:
        return np.where(
            np.isinf(distances) | (self._concepts.spots[labels] & (distances > SPOT_RADIUS)), UNNAMED, labels
        )

    def _log_view(self, vision: Mapping[int, int], leaves: Indices) -> Floats:
        known = [index for index in vision if index in self._columns]
        columns = np.array([self._columns[index] for index in known], dtype=int)
        counts = np.array([vision[index] for index in known], dtype=float)
        return np.asarray(self._concepts.log_views[leaves[..., None], columns] @ counts)


def voted(labels: Indices) -> Indices:
    """Each record's place at each level, from `labels[record, sample, level]`."""
    return _agreed(labels, np.ones(labels.shape[:2]))


def _agreed(labels: Indices, weights: Floats) -> Indices:
    """For each row of weighted paths, the likeliest place at each level among those that agree on the levels above."""
    chosen = []
    for level in np.moveaxis(labels, 2, 0):
        named = weights * (level != UNNAMED)
        support = ((level[:, :, None] == level[:, None, :]) * named[:, None, :]).sum(axis=2)
        best = level[np.arange(len(level)), support.argmax(axis=1)]
        chosen.append(np.where(named.sum(axis=1) > MIN_NAMED * weights.sum(axis=1), best, UNNAMED))
        weights = weights * ((level == chosen[-1][:, None]) | (level == UNNAMED))
    return np.column_stack(chosen)
