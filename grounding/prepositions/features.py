"""What the network sees of a pair of boxes. Lengths are compressed, so that a cup and a wall share one scale."""

import numpy as np

from grounding.prepositions import Pairs
from grounding.world.geometry import Boxes, Floats

THINNEST = 0.002
"""Metres: half the thickness that a flat box is given."""
LONGEST = 12.0
"""Metres. Longer lengths are all alike, which keeps a huge box within what training saw."""
FINE = 0.04
"""Metres below which a signed length is taken as it is; above, by its logarithm."""


def features(pairs: Pairs) -> Floats:
    target, landmark = _solid(pairs.targets), _solid(pairs.landmarks)
    offset = target.center - landmark.center
    separation = np.abs(offset) - target.half - landmark.half
    gaps = np.maximum(separation, 0)
    shared = np.minimum(np.maximum(-separation, 0) / 2, np.minimum(target.half, landmark.half))
    covered, covering = shared / target.half, shared / landmark.half
    flat, half = offset[:, :2], landmark.half[:, :2]
    wide = half[:, 0] >= half[:, 1]
    within = np.minimum(np.abs(flat) / half, 3)
    beyond = flat - np.clip(flat, -0.8 * half, 0.8 * half)
    to_corner = np.maximum(np.abs(np.abs(flat) - half) - target.half[:, :2], 0)
    from_side, from_center = _unit(beyond), _unit(flat)
    lengths = [
        *(_norm(gaps[:, :2]), _norm(gaps), _norm(flat), _norm(to_corner), separation[:, :2].max(axis=1)),
        (np.abs(flat) - half).max(axis=1),
        (np.abs(flat) - target.half[:, :2]).max(axis=1),
        *(target.bottom - landmark.top, target.top - landmark.bottom, offset[:, 2]),
        *(target.bottom - landmark.bottom, target.top - landmark.top, target.bottom, landmark.bottom),
        *(_dot(flat, axis) for axis in (pairs.ahead, pairs.right)),
    ]
    sizes = [size for box in (target, landmark) for size in (*np.sort(box.half[:, :2]).T, box.half[:, 2])]
    shares = [
        *(covered[:, 0] * covered[:, 1], covering[:, 0] * covering[:, 1], covered[:, 2], covering[:, 2]),
        *(np.where(wide, within[:, 0], within[:, 1]), np.where(wide, within[:, 1], within[:, 0])),
        np.abs(np.where(wide, from_side[:, 1], from_side[:, 0])),
        *(_dot(way, axis) for way in (from_side, from_center) for axis in (pairs.ahead, pairs.right)),
        *(np.tanh(_dot(flat, axis) / (_dot(half, np.abs(axis)) + THINNEST)) for axis in (pairs.ahead, pairs.right)),
        *(_dot(pairs.front, from_center), _dot(pairs.front, from_side), _norm(pairs.front), pairs.hollow),
        *_between(target, landmark, pairs.seconds),
    ]
    compressed = np.arcsinh(np.clip(np.array(lengths), -LONGEST, LONGEST) / FINE) / 2
    return np.vstack([compressed, np.log(np.minimum(sizes, LONGEST / 2)) + 2, shares], dtype=np.float32).T


def _between(target: Boxes, first: Boxes, second: Boxes | None) -> list[Floats]:
    if second is None:
        return [np.zeros(len(target))] * 5
    line, offset = second.xy - first.xy, target.xy - first.xy
    length = _norm(line) + THINNEST
    share = _dot(offset, line) / length**2
    aside = _norm(offset - share[:, None] * line)
    width = (first.half[:, :2].min(axis=1) + second.half[:, :2].min(axis=1)) / 2 + THINNEST
    return [
        np.minimum(np.abs(2 * share - 1), 2) * 2 - 2,
        np.tanh(2 * aside / length) * 2,
        np.arcsinh(np.minimum(aside / width, 30)),
        target.over(second) * 1.0,
        second.over(target) * 1.0,
    ]


def _solid(boxes: Boxes) -> Boxes:
    return Boxes(boxes.center, np.maximum(boxes.half, THINNEST))


def _dot(first: Floats, second: Floats) -> Floats:
    return first[:, 0] * second[:, 0] + first[:, 1] * second[:, 1]


def _norm(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", vectors, vectors)))


def _unit(vectors: Floats) -> Floats:
    return vectors / (_norm(vectors)[:, None] + 1e-3)
