"""Pairs targets with landmarks, and has the right model judge them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from grammar.semantic_tree import OWN_SIDES
from grounding.prepositions import LEARNED, PROJECTIVE, Judgement, Pairs
from grounding.prepositions.model import Prepositions
from grounding.rascam.words import SpatialWords
from grounding.scene import Scene
from grounding.viewpoint import Sight, Viewpoint
from grounding.world.entities import Entity, Place, Thing
from grounding.world.geometry import Boxes, Floats, Indices

NEIGHBOURS = 12
"""Each target is judged against at most this many of the nearest landmarks, so that the cost grows linearly."""
FEWEST_NEIGHBOURS = 4
MAX_PAIRS = 3000
"""Where there would be more pairs than this, fewer neighbours are taken."""
_WITHIN = frozenset({"in", "on", "at", "around"})


@dataclass(frozen=True)
class Pairing:
    """For each pair, the rows of its target, its landmark and, for "between", its second landmark."""

    targets: Indices
    landmarks: Indices
    seconds: Indices


class Relations:
    def __init__(self, scene: Scene, viewpoint: Viewpoint) -> None:
        self._scene = scene
        self._viewpoint = viewpoint
        self.model = Prepositions.of(scene.world)

    def judge(
        self,
        preposition: str,
        targets: Boxes,
        landmarks: Sequence[Entity],
        pairing: Pairing,
        seconds: Boxes | None = None,
        stated: Sight | None = None,
        fronts: Floats | None = None,
    ) -> Judgement:
        """`fronts` holds what each target faces. Where the viewpoint is uncertain, the truth is its expectation."""
        rows = pairing.landmarks
        if preposition not in LEARNED and preposition not in OWN_SIDES:
            taught = SpatialWords.of(self._scene.world)
            return taught.judge(preposition, self._scene, targets[pairing.targets], landmarks, rows)
        pairs, repeats, weights = self.pairs(preposition, targets, landmarks, pairing, seconds, stated, fronts)
        judged = self.model.judge(OWN_SIDES.get(preposition, preposition), pairs)
        truth, aptness = (
            np.bincount(repeats, weights * part, len(rows)).astype(float) for part in (judged.truth, judged.aptness)
        )
        for row, landmark in enumerate(landmarks):
            if isinstance(landmark, Place) and preposition in _WITHIN:
                truth[rows == row] = landmark.contains(targets.xy[pairing.targets[rows == row]])
                aptness[rows == row] = 1
        return Judgement(truth, aptness)

    def pairs(
        self,
        preposition: str,
        targets: Boxes,
        landmarks: Sequence[Entity],
        pairing: Pairing,
        seconds: Boxes | None = None,
        stated: Sight | None = None,
        fronts: Floats | None = None,
    ) -> tuple[Pairs, Indices, Floats]:
        """Each pair once for each direction that it may be seen in, with its row and that direction's weight."""
        rows = pairing.landmarks
        repeats, weights = np.arange(len(rows)), np.ones(len(rows))
        ahead, handedness = np.tile([0.0, 1.0], (len(rows), 1)), np.ones((len(rows), 1))
        if preposition in PROJECTIVE or preposition in OWN_SIDES:
            sights = {
                row: self._viewpoint.of_landmark(landmarks[row], preposition, stated) for row in set(rows.tolist())
            }
            seen = [sights[row] for row in rows.tolist()]
            repeats = repeats.repeat([len(sight.weights) for sight in seen])
            ahead, weights = (np.concatenate([getattr(s, name) for s in seen]) for name in ("aheads", "weights"))
            handedness = np.array([[-1 if sight.mirrored else 1] for sight in seen])[repeats]
        hollow = np.array([isinstance(landmark, Thing) and landmark.container for landmark in landmarks])
        target_rows, rows = pairing.targets[repeats], rows[repeats]
        pairs = Pairs(
            targets[target_rows],
            Boxes.of(map(self._scene.box_of, landmarks))[rows],
            ahead,
            ahead[:, ::-1] * (1, -1) * handedness,
            hollow[rows],
            np.zeros((len(rows), 2)) if fronts is None else fronts[target_rows],
            None if seconds is None else seconds[pairing.seconds[repeats]],
        )
        return pairs, repeats, weights


def paired(targets: Boxes, landmarks: Boxes, seconds: Boxes | None = None) -> Pairing:
    """Equally many pairs for each target, in the order of the targets."""
    target_rows, rows = _nearest(targets, landmarks)
    if seconds is None:
        return Pairing(target_rows, rows, rows)
    pair_rows, second_rows = _nearest(targets[target_rows], seconds)
    return Pairing(target_rows[pair_rows], rows[pair_rows], second_rows)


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
