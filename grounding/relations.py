"""Pairs targets with landmarks, and has the preposition model judge them."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import cKDTree

from grounding.prepositions import PROJECTIVE, Judgement, Pairs, PrepositionModel
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.world.entities import Entity, Place, Thing
from grounding.world.geometry import Boxes, Indices

NEIGHBOURS = 12
"""Each target is judged against this many of the nearest landmarks, so that the cost grows linearly."""
_WITHIN = frozenset({"in", "on", "at"})


class Relations:
    def __init__(self, scene: Scene, viewpoint: Viewpoint, model: PrepositionModel) -> None:
        self._scene = scene
        self._viewpoint = viewpoint
        self._model = model

    def judge(
        self,
        preposition: str,
        targets: Boxes,
        landmarks: Sequence[Entity],
        seconds: Sequence[Entity] = (),
    ) -> tuple[Judgement, Indices, Indices, Indices]:
        """Each judged pair, with the rows of its target, its landmark and, for "between", its second landmark."""
        boxes = Boxes.of(map(self._scene.box_of, landmarks))
        target_rows, rows = _nearest(targets, boxes)
        second_rows, second_boxes = rows, None
        if preposition == "between":
            second_boxes = Boxes.of(map(self._scene.box_of, seconds))
            pair_rows, second_rows = _nearest(targets[target_rows], second_boxes)
            target_rows, rows, second_boxes = target_rows[pair_rows], rows[pair_rows], second_boxes[second_rows]
        axes = np.zeros((len(landmarks), 2, 2))
        if preposition in PROJECTIVE:
            for row in np.unique(rows):
                axes[row] = self._viewpoint.axes(landmarks[row], preposition)
        hollow = np.array([isinstance(landmark, Thing) and landmark.container for landmark in landmarks])
        front = np.array([(isinstance(landmark, Thing) and landmark.front) or (0, 0) for landmark in landmarks], float)
        pairs = Pairs(
            targets[target_rows],
            boxes[rows],
            axes[rows, 0],
            axes[rows, 1],
            hollow[rows],
            front[rows],
            second_boxes,
            self._viewpoint.robot,
        )
        judgement = self._scene.world.index.taught.get(preposition, self._model).judge(preposition, pairs)
        if preposition in _WITHIN:
            for row, landmark in enumerate(landmarks):
                if isinstance(landmark, Place):
                    judgement.truth[rows == row] = landmark.contains(pairs.targets.xy[rows == row])
        return judgement, target_rows, rows, second_rows


def _nearest(targets: Boxes, landmarks: Boxes) -> tuple[Indices, Indices]:
    count = min(len(landmarks), NEIGHBOURS)
    if count == len(landmarks):
        rows = np.tile(np.arange(count), len(targets))
    else:
        rows = cKDTree(landmarks.xy).query(targets.xy, count)[1].ravel()
    return np.repeat(np.arange(len(targets)), count), rows
