"""What one prepositional phrase says about each candidate (Guadarrama et al. 2013, section III-A).

    p(o | P NP) ~ sum over landmarks l of p(l | NP) truth(P, o, l) aptness(P, o, l)

That is the paper's rule, and gives the weights. The truth takes the maximum instead, which keeps it comparable with 1,
so that a false description shows as false.
"""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from grammar.semantic_tree import WITH, Relation
from grounding.composition import comparisons
from grounding.composition.relations import Pairing, Relations, Rows, fronts_of, paired
from grounding.fit import Fit
from grounding.prepositions import PROJECTIVE, Judgement, Pairs
from grounding.viewpoint.sight import Sight
from grounding.world.entities import Place, Thing
from grounding.world.geometry import Boxes, Floats

ON_THE_FLOOR = 0.15
"""Metres above which a thing's underside is more likely off the floor than on it."""
MAX_RANKED_LANDMARKS = 8
ROUGHLY = 0.1
"""How true a preposition of closeness is at least, in rough speech, of a thing that touches its landmark."""
ROUGH_DISTANCE = 0.5
"""Metres at which half of that is left."""
_DISTANT = frozenset({"far_from", "across_from", "facing_away"})


class JudgedPairs:
    """Judges each candidate against its nearest landmarks, once for all the readings and levels that ask.

    Where words and boxes are `rough`, a thing that is merely close to the landmark may be the one that is meant.
    """

    def __init__(self, relations: Relations, rough: bool) -> None:
        self.rough = rough
        self._relations = relations
        self._judged: dict[Hashable, tuple[Rows, Judgement]] = {}

    def of(
        self, relation: Relation, fit: Fit, landmarks: list[Fit], stated: Sight | None, generic: bool
    ) -> tuple[Rows, Judgement]:
        key = replace(relation, landmarks=()), stated, generic, *(part.ids for part in (fit, *landmarks))
        if key not in self._judged:
            between = landmarks[-1] if relation.preposition == "between" else None
            rows = paired(fit.boxes, landmarks[0].boxes, between.boxes if between else None)
            judged = self._judge(relation, fit, landmarks[0], between, rows, stated)
            if generic and relation.preposition in PROJECTIVE:
                # With no noun to go by, "the thing left of the cup" is the next thing that way.
                near = self._relations.judge("near", Pairing(fit.boxes, landmarks[0].entities, rows))
                judged = replace(judged, aptness=near.aptness)
            self._judged[key] = rows, judged
        return self._judged[key]

    def _judge(
        self, relation: Relation, fit: Fit, first: Fit, second: Fit | None, rows: Rows, stated: Sight | None
    ) -> Judgement:
        preposition = relation.preposition
        if relation.converse:
            swapped = Rows(rows.landmarks, rows.targets, rows.targets)
            pairing = Pairing(first.boxes, fit.entities, swapped, None, fronts_of(first.entities))
        else:
            fronts = fronts_of(fit.entities) if preposition.startswith("facing") else None
            pairing = Pairing(fit.boxes, first.entities, rows, second.boxes if second else None, fronts)
        judged = self._relations.judge(preposition, pairing, stated)
        truth = judged.truth
        if self.rough and not relation.negated and preposition not in _DISTANT:
            distance = fit.boxes[rows.targets].distance(first.boxes[rows.landmarks])
            truth = truth + ROUGHLY * (1 - truth) / (1 + (distance / ROUGH_DISTANCE) ** 2)
        ids, firsts = np.array(fit.ids)[rows.targets], np.array(first.ids)[rows.landmarks]
        if preposition == WITH:
            holders = np.array([(isinstance(entity, Thing) and entity.holder) or "" for entity in first.entities])
            truth = np.maximum(truth, holders[rows.landmarks] == ids)
            for row, entity in enumerate(fit.entities):
                if isinstance(entity, Place):
                    truth[rows.targets == row] = entity.contains(first.boxes.xy[rows.landmarks[rows.targets == row]])
        if second:
            seconds = np.array(second.ids)[rows.seconds]
            truth = truth * (ids != seconds) * (seconds != firsts)
        return Judgement(truth * (ids != firsts), judged.aptness)


def related(
    pairs: JudgedPairs, relation: Relation, fit: Fit, landmarks: list[Fit], stated: Sight | None, generic: bool
) -> Judgement:
    """Sums the pairs over their landmarks."""
    first, second, preposition = landmarks[0], landmarks[-1], relation.preposition
    rows, judged = pairs.of(relation, fit, landmarks, stated, generic)
    truth, aptness = judged.truth, judged.aptness
    meant, likely = _meant(first)[rows.landmarks], first.weights[rows.landmarks]
    if preposition == "between":
        meant, likely = meant * _meant(second)[rows.seconds], likely * second.weights[rows.seconds]
    best = (truth * meant).reshape(len(fit.entities), -1).max(axis=1)
    if (count := relation.landmarks[0].count) and (relation.converse or preposition == WITH) and not relation.negated:
        # "With two cups" is false of a table with one, and less apt of one with three.
        excess = (truth * meant).reshape(len(best), -1).sum(axis=1) - count
        return Judgement(best * np.exp(-3 * np.minimum(excess, 0) ** 2), 0.2 ** np.maximum(excess, 0))
    if preposition == "far_from" and not relation.negated and pairs.rough:
        best = np.where(meant >= meant.max() / 2, truth, 1).reshape(len(best), -1).min(axis=1) * meant.max()
        return Judgement(best, aptness.reshape(len(best), -1).min(axis=1))
    if relation.negated:
        alone = np.array([first.entities == [entity] for entity in fit.entities])
        return Judgement((1 - best) * ~alone, np.ones(len(best)))
    likelihood = (truth * aptness * likely).reshape(len(best), -1)
    # A cup on one of two stacked plates is no likelier for being over both.
    total = likelihood.max(axis=1) if aptness.min() == aptness.max() else likelihood.sum(axis=1)
    return Judgement(best, total / (best + 1e-300))


def in_room(relations: Relations, relation: Relation, fit: Fit, rooms: Boxes) -> Judgement:
    """Each candidate against the room that it is in: "in the corner"."""
    up = np.tile([0.0, 1.0], (len(rooms), 1))
    pairs = Pairs(fit.boxes, rooms, up, up[:, ::-1], np.zeros(len(rooms), dtype=bool), 0 * up)
    truth = relations.model.judge(relation.preposition, pairs).truth
    return Judgement(1 - truth if relation.negated else truth, np.ones(len(truth)))


def on_floor(relation: Relation, fit: Fit, floor: float, generic: bool) -> Judgement:
    """`floor` is its height in metres."""
    low = 1 / (1 + (np.maximum(fit.boxes.bottom - floor, 0) / ON_THE_FLOOR) ** 4) * (fit.handy | (not generic))
    return Judgement(1 - low if relation.negated else low, np.ones(len(low)))


def ranked(relation: Relation, fit: Fit, landmarks: Fit, rank: int) -> Judgement:
    """The closest or the farthest. Of several landmarks, one that something is close to is the likelier."""
    farthest = relation.preposition == "farthest_from"
    gaps = _gaps(fit, landmarks)
    likely = landmarks.weights / (1 if farthest else gaps + 0.3)
    chances, rows = np.zeros(len(fit.entities)), np.argsort(-likely)[:MAX_RANKED_LANDMARKS]
    for row in rows:
        landmark = landmarks.boxes[np.array([row])]
        # Neither the landmark itself nor the table that it stands on is "closest to" it.
        beneath = landmark.over(fit.boxes) & (fit.boxes.top <= landmark.bottom + 0.05) & landmarks.handy[row]
        apart = np.array([entity is not landmarks.entities[row] for entity in fit.entities])
        apart &= ~beneath | (len({entity.name for entity in fit.entities}) == 1)
        if apart.any():
            chances[apart] += likely[row] * comparisons.by_distance(fit.only(apart), landmark, farthest, rank)
    truth = comparisons.relative(chances / likely[rows].sum(), fit.membership)
    return Judgement((1 - truth if relation.negated else truth) * landmarks.best_truth, np.ones(len(truth)))


def _gaps(fit: Fit, landmarks: Fit) -> Floats:
    """From each landmark to the nearest candidate that takes part."""
    members = fit.boxes[fit.members]
    pairing = paired(landmarks.boxes, members)
    gaps = landmarks.boxes[pairing.targets].distance(members[pairing.landmarks])
    return np.asarray(gaps.reshape(len(landmarks.entities), -1).min(axis=1))


def _meant(landmarks: Fit) -> Floats:
    """The truth of each landmark, less for those that a rival is much more apt than."""
    aptness = landmarks.weights / (landmarks.truth + 1e-9)
    return np.asarray(landmarks.truth * np.minimum(4 * aptness / aptness[landmarks.weights.argmax()], 1))
