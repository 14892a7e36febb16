"""One small network with an output for each preposition, and its adaptation to a user's own judgements.

    truth(P, o, l) = sigmoid(w_P . h(features(o, l)))

Adapting keeps h, and finds the most probable w_P under a Gaussian prior around the shipped one. That prior is wide
along the directions in which generated pairs hardly vary, so a judgement changes pairs like its own and few others.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from grounding.prepositions import LEARNED, PROJECTIVE, SIDES, WEIGHTS, Judgement, Pairs
from grounding.prepositions.features import features
from grounding.world.geometry import Floats
from grounding.world.model import World

PRIOR_SPREAD = 1.5
"""The standard deviation, before any judgement, of how far a user's logit is from the shipped one."""
JUDGEMENT_WEIGHT = 25.0
"""How many observations one judgement counts for: enough to overturn a shipped verdict of 999 in 1,000."""
NEWTON_STEPS = 30
TOUCHING = 0.06
"""Metres added to gaps before they are compared, so that a millimetre between two touching things decides nothing."""
_NEARNESS = {"near": 4, "next_to": 4, "against": 2, "around": 2, "with": 1, "far_from": -4}
"""The power by which distance makes a pair less apt. With the fourth, a rival at 1.4 times the gap has 1 in 5."""


@dataclass(frozen=True, eq=False)
class Network:
    """`spread` maps a standard normal vector to a change of one output's weights that moves its logit by about 1."""

    layers: tuple[Floats, ...]
    outputs: Floats
    spread: Floats

    def hidden(self, inputs: Floats) -> Floats:
        """Each layer's last row is its bias. The result ends in a column of ones."""
        for layer in self.layers:
            inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
        return np.column_stack([inputs, np.ones(len(inputs), inputs.dtype)])


@cache
def shipped() -> Network:
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        return Network((arrays["first"], arrays["second"]), arrays["outputs"], arrays["spread"])


@dataclass(frozen=True, eq=False)
class Prepositions:
    """`judged` holds, for each preposition, the features of the pairs that users judged, with their verdicts."""

    network: Network = field(default_factory=shipped)
    judged: Mapping[str, Mapping[bytes, bool]] = field(default_factory=dict)
    _adapted: dict[str, Floats] = field(default_factory=dict, init=False)

    @staticmethod
    def of(world: World) -> "Prepositions":
        return world.learned(Prepositions) or Prepositions()

    def judge(self, preposition: str, pairs: Pairs) -> Judgement:
        logits = self.network.hidden(features(pairs)) @ self._weights(preposition)
        return Judgement(sigmoid(logits.astype(float)), _aptness(preposition, pairs))

    def taught(self, preposition: str, pairs: Pairs, verdicts: list[bool]) -> "Prepositions":
        """A later verdict on a pair replaces an earlier one."""
        news = {row.tobytes(): holds for row, holds in zip(features(pairs), verdicts, strict=True)}
        return replace(self, judged={**self.judged, preposition: {**self.judged.get(preposition, {}), **news}})

    def _weights(self, preposition: str) -> Floats:
        weights = self.network.outputs[:, LEARNED.index(preposition)]
        if preposition in self.judged and preposition not in self._adapted:
            judged = self.judged[preposition]
            hidden = self.network.hidden(np.frombuffer(b"".join(judged), np.float32).reshape(len(judged), -1))
            basis = PRIOR_SPREAD * self.network.spread
            change = _most_probable(hidden @ weights, hidden @ basis, np.array(list(judged.values())))
            self._adapted[preposition] = weights + basis @ change
        return self._adapted.get(preposition, weights)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -logits)))


def _most_probable(offset: Floats, design: Floats, verdicts: Floats) -> Floats:
    """Logistic regression under a standard normal prior, by Newton's method with step halving."""
    weight = max(JUDGEMENT_WEIGHT / np.sqrt(len(verdicts)), 1)
    sign, change = 2.0 * verdicts - 1, np.zeros(design.shape[1])

    def loss(trial: Floats) -> float:
        return float(weight * np.logaddexp(0, -sign * (offset + design @ trial)).sum() + trial @ trial / 2)

    for _ in range(NEWTON_STEPS):
        truth = sigmoid(offset + design @ change)
        curvature = weight * (design.T * (truth * (1 - truth))) @ design + np.eye(len(change))
        step = np.linalg.solve(curvature, weight * design.T @ (truth - verdicts) + change)
        if np.abs(step).max() < 1e-4:
            break
        change = min((change - step / 2**halvings for halvings in range(12)), key=loss)
    return change


def _aptness(preposition: str, pairs: Pairs) -> Floats:
    distance, length = pairs.targets.distance(pairs.landmarks), 2 * pairs.targets.half.max(axis=1)
    if preposition in SIDES:
        way = pairs.right if preposition.startswith(("left", "right")) else pairs.ahead
        extent = (pairs.landmarks.half[:, :2] * np.abs(way)).sum(axis=1) + TOUCHING
        outwards = np.minimum(np.abs(((pairs.targets.xy - pairs.landmarks.xy) * way).sum(axis=1)) / extent, 1)
        return np.asarray((0.7 + outwards) ** 1.5 / (distance + 1))
    if preposition in PROJECTIVE:
        return np.asarray(1 / (distance + 1))
    return np.asarray((distance + TOUCHING + 0.2 * np.minimum(length, 1)) ** -float(_NEARNESS.get(preposition, 0)))
