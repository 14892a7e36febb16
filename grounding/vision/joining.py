"""Joins the pieces of one thing: a container's inside and outside, the parts around what hides it, and scraps."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from grounding.vision.table import Table, beyond
from grounding.world.geometry import Floats, Indices

SAME_TOP = 0.012
"""Metres by which the tops of two pieces of one thing may differ. It is also the depth of a rim."""
TOUCHING = 0.02
"""Metres between two pieces with only a crease between them."""
RIM_GAP = 0.05
"""Metres. A thin rim returns no depth where it is seen edge-on."""
MAX_HIDDEN = 0.25
"""Metres of a thing that may be hidden between two of its pieces."""
SCRAP = 8e-4
"""Square metres, as the camera sees them: a handle, a lid's edge. A cube of 3 cm shows more."""
SAMPLE = 400
"""Points that stand for a piece."""
CHORD_STEPS = np.linspace(0, 1, 40)


@dataclass(frozen=True, eq=False)
class _Piece:
    """`points` are in the table's frame."""

    label: int
    pixels: Indices
    points: Floats
    area: float

    @cached_property
    def top(self) -> float:
        return float(np.quantile(self.points[:, 2], 0.98))

    @cached_property
    def rim(self) -> Floats:
        return self.points[self.points[:, 2] > self.top - SAME_TOP]


def joined(labels: Indices, cloud: Floats, table: Table, focal: float) -> Indices:
    """The same pixels, with one number for each thing."""
    random = np.random.default_rng(0)
    found = []
    for label in range(1, labels.max() + 1):
        pixels = np.argwhere(labels == label)
        sample = random.permutation(pixels)[:SAMPLE]
        points = cloud[tuple(sample.T)]
        area = len(pixels) * float(points[:, 2].mean() / focal) ** 2
        found.append(_Piece(label, sample, table.from_camera(points), area))
    gaps = _gaps(found)
    same = np.zeros((len(found) + 1,) * 2, dtype=bool)
    for one, other in combinations(found, 2):
        gap = gaps[one.label, other.label]
        if gap < MAX_HIDDEN and abs(one.top - other.top) < SAME_TOP:
            same[one.label, other.label] = (gap < RIM_GAP and _are_one_container(one, other, table)) or (
                gap > TOUCHING and _continue_unseen(one, other, labels, cloud[..., 2], table)
            )
    for piece in found:
        if piece.area < SCRAP and gaps[piece.label].min() < TOUCHING:
            same[piece.label, gaps[piece.label].argmin()] = True
    return np.asarray(connected_components(same, directed=False)[1][labels])


def _gaps(found: list[_Piece]) -> Floats:
    gaps = np.full((len(found) + 1,) * 2, np.inf)
    for index, piece in enumerate(found):
        tree = KDTree(piece.points)
        for other in found[:index]:
            apart = np.maximum(tree.mins - other.points.max(axis=0), other.points.min(axis=0) - tree.maxes).max()
            gap = apart if apart > RIM_GAP else tree.query(other.points)[0].min()
            gaps[piece.label, other.label] = gaps[other.label, piece.label] = gap
    return gaps


def _are_one_container(one: _Piece, other: _Piece, table: Table) -> bool:
    """Their rims meet and ring an opening, through which the camera sees one of them and not the other."""
    rim, eye = np.vstack([one.rim, other.rim]), table.from_camera.translation
    level = max(one.top, other.top)
    if len(rim) < 3 or level >= eye[2] or KDTree(one.rim).query(other.rim)[0].min() > RIM_GAP:
        return False

    def seen_through(piece: _Piece) -> float:
        crossings = eye + (piece.points - eye) * ((level - eye[2]) / (piece.points[:, 2:] - eye[2]))
        return float(np.mean((beyond(rim, crossings) < 0) & (piece.points[:, 2] < level - SAME_TOP)))

    outer, inner = sorted([seen_through(one), seen_through(other)])
    return inner > 0.5 > outer


def _continue_unseen(one: _Piece, other: _Piece, labels: Indices, depth: Floats, table: Table) -> bool:
    """Chords from one to the other never pass in front of what the camera sees, and some run along a shared face."""
    count = min(len(one.pixels), len(other.pixels))
    starts, ends = one.pixels[:count], other.pixels[:count]
    path = tuple(np.rint(starts.T[..., None] + (ends - starts).T[..., None] * CHORD_STEPS).astype(int))
    seen, owners = depth[path], labels[path]
    chord = 1 / ((1 - CHORD_STEPS) / seen[:, :1] + CHORD_STEPS / seen[:, -1:])
    behind = (seen - chord) / table.noise(chord)
    ours = (owners == one.label) | (owners == other.label)
    long = np.minimum((owners == one.label).sum(axis=1), (owners == other.label).sum(axis=1)) >= 3
    along = long & ~(ours & (np.abs(behind) > 2.5)).any(axis=1)
    return bool((behind > 8).any(axis=1).mean() < 0.1 and along.sum() > 0.1 * max(long.sum(), count / 4))
