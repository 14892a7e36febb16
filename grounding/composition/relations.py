"""Pairs targets with landmarks, and has the right model judge them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.spatial import cKDTree

from grammar.semantic_tree import OWN_SIDES
from grounding.prepositions import LEARNED, PROJECTIVE, Judgement, Pairs
from grounding.prepositions.model import Prepositions
from grounding.rascam.words import SpatialWords
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.viewpoint.sight import Sight
from grounding.world.entities import Entity, Place, Thing
from grounding.world.geometry import Boxes, Floats, Indices

NEIGHBOURS = 12
"""Each target is judged against at most this many of the nearest landmarks, so that the cost grows linearly."""
FEWEST_NEIGHBOURS = 4
MAX_PAIRS = 3000
"""Where there would be more pairs than this, fewer neighbours are taken."""
_ANY_SIGHT = Sight.along((0.0, 1.0))
_WITHIN = frozenset({"in", "on", "at", "around"})


class Rows(NamedTuple):
    """For each pair, the rows of its target, its landmark and, for "between", its second landmark."""

    targets: Indices
    landmarks: Indices
    seconds: Indices


@dataclass(frozen=True)
class Pairing:
    """What is to be judged. `seconds` are the other landmarks of "between", and `fronts` what each target faces."""

    targets: Boxes
    landmarks: Sequence[Entity]
    rows: Rows
    seconds: Boxes | None = None
    fronts: Floats | None = None


class Relations:
    def __init__(self, scene: Scene, viewpoint: Viewpoint) -> None:
        self._scene = scene
        self._viewpoint = viewpoint
        self.model = Prepositions.of(scene.world)

    def judge(self, preposition: str, pairing: Pairing, stated: Sight | None = None) -> Judgement:
        """Where the viewpoint is uncertain, the truth is its expectation."""
        targets, rows = pairing.targets[pairing.rows.targets], pairing.rows.landmarks
        if preposition not in LEARNED and preposition not in OWN_SIDES:
            taught = SpatialWords.of(self._scene.world)
            return taught.judge(preposition, self._scene, targets, pairing.landmarks, rows)
        pairs, repeats, weights = self.pairs(preposition, pairing, stated)
        judged = self.model.judge(OWN_SIDES.get(preposition, preposition), pairs)
        truth, aptness = (
            np.bincount(repeats, weights * part, len(rows)).astype(float) for part in (judged.truth, judged.aptness)
        )
        for row, landmark in enumerate(pairing.landmarks):
            if isinstance(landmark, Place) and preposition in _WITHIN:
                truth[rows == row] = landmark.contains(targets.xy[rows == row])
                aptness[rows == row] = 1
        return Judgement(truth, aptness)

    def pairs(self, preposition: str, pairing: Pairing, stated: Sight | None = None) -> tuple[Pairs, Indices, Floats]:
        """Each pair once for each direction that it may be seen in, with its row and that direction's weight."""
        used, rows = np.unique(pairing.rows.landmarks, return_inverse=True)
        landmarks = [pairing.landmarks[row] for row in used.tolist()]
        sights = [_ANY_SIGHT] * len(landmarks)
        if preposition in PROJECTIVE or preposition in OWN_SIDES:
            sights = [self._viewpoint.of_landmark(landmark, preposition, stated) for landmark in landmarks]
        counts = np.array([len(sight.weights) for sight in sights])
        repeats, nth = np.nonzero(np.arange(counts.max()) < counts[rows, None])
        rows, target_rows = rows[repeats], pairing.rows.targets[repeats]
        directions = (np.cumsum(counts) - counts)[rows] + nth
        ahead = np.concatenate([sight.aheads for sight in sights])[directions]
        handedness = np.array([[-1 if sight.mirrored else 1] for sight in sights])[rows]
        pairs = Pairs(
            pairing.targets[target_rows],
            Boxes.of(map(self._scene.box_of, landmarks))[rows],
            ahead,
            ahead[:, ::-1] * (1, -1) * handedness,
            np.array([isinstance(landmark, Thing) and landmark.container for landmark in landmarks])[rows],
            np.zeros((len(rows), 2)) if pairing.fronts is None else pairing.fronts[target_rows],
            None if pairing.seconds is None else pairing.seconds[pairing.rows.seconds[repeats]],
        )
        return pairs, repeats, np.concatenate([sight.weights for sight in sights])[directions]


def paired(targets: Boxes, landmarks: Boxes, seconds: Boxes | None = None) -> Rows:
    """Equally many pairs for each target, in the order of the targets."""
    target_rows, rows = _nearest(targets, landmarks)
    if seconds is None:
        return Rows(target_rows, rows, rows)
    pair_rows, second_rows = _nearest(targets[target_rows], seconds)
    return Rows(target_rows[pair_rows], rows[pair_rows], second_rows)


def fronts_of(entities: Sequence[Entity]) -> Floats:
    fronts = [
        entity.front
        if isinstance(entity, Thing)
        else entity.yaw is not None and (np.cos(entity.yaw), np.sin(entity.yaw))
        for entity in entities
    ]
    return np.array([front or (0, 0) for front in fronts], dtype=float).reshape(-1, 2)


def _nearest(targets: Boxes, landmarks: Boxes) -> tuple[Indices, Indices]:
    count = min(len(landmarks), int(np.clip(MAX_PAIRS // len(targets), FEWEST_NEIGHBOURS, NEIGHBOURS)))
    if count == len(landmarks):
        rows = np.tile(np.arange(count), len(targets))
    else:
        rows = cKDTree(landmarks.xy).query(targets.xy, count)[1].ravel()
    return np.repeat(np.arange(len(targets)), count), rows
