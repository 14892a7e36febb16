"""Prepositions as soft geometric rules over whole boxes."""

from collections.abc import Callable

import numpy as np

from grounding.prepositions import Judgement, Pairs
from grounding.world.geometry import Floats
from grounding.world.model import RESTING_TOLERANCE

HALF_CONE = np.radians(42)
"""How far off its axis a thing is only half "left of" another."""
STACK_HEIGHT = 0.3
"""Metres over a surface at which a thing on a pile is only half "on" it."""
TOUCHING = 0.08
"""Metres added to gaps before they are compared, so that a millimetre between two touching things decides nothing."""


class PrepositionRules:
    def judge(self, preposition: str, pairs: Pairs) -> Judgement:
        truth = np.asarray(_RULES[preposition](pairs), dtype=float)
        # The fourth power: a rival at 1.4 times the distance leaves four chances in five.
        power = {"near": -4, "next_to": -4, "far_from": 4}.get(preposition)
        return Judgement(truth, (_distance(pairs) + TOUCHING) ** power if power else np.ones_like(truth))


def _fading(value: Floats, half_at: Floats | float, sharpness: int = 4) -> Floats:
    """One at zero, a half at `half_at`, and then towards zero."""
    return np.asarray(1 / (1 + (np.maximum(value, 0) / half_at) ** sharpness))


def _distance(pairs: Pairs) -> Floats:
    return np.asarray(np.linalg.norm(np.maximum(pairs.targets.separation(pairs.landmarks), 0), axis=1))


def _scale(pairs: Pairs) -> Floats:
    """The length of the larger of the two, up to two metres: what is near for a sofa is far for a cup."""
    return np.asarray(np.minimum(2 * np.maximum(pairs.targets.half.max(axis=1), pairs.landmarks.half.max(axis=1)), 2))


def _apart(pairs: Pairs) -> Floats:
    """Zero for a cup and its own table, which are neither near nor left of each other."""
    return np.asarray(~(pairs.targets.over(pairs.landmarks) | pairs.landmarks.over(pairs.targets)), dtype=float)


def _enclosed(pairs: Pairs) -> Floats:
    target, landmark = pairs.targets, pairs.landmarks
    sunk = target.bottom < landmark.top - np.minimum(RESTING_TOLERANCE, landmark.half[:, 2])
    raised = target.bottom > landmark.bottom + np.where(pairs.hollow, -1e-3, RESTING_TOLERANCE)
    return np.asarray(target.over(landmark) & sunk & raised & (target.area < landmark.area), dtype=float)


def _atop(pairs: Pairs) -> Floats:
    target, landmark = pairs.targets, pairs.landmarks
    resting = target.bottom >= landmark.top - np.minimum(RESTING_TOLERANCE, landmark.half[:, 2])
    return np.asarray(target.over(landmark, 0.02) & resting, dtype=float)


def _on(pairs: Pairs) -> Floats:
    """The box of a sofa or of a set of shelves encloses what is on it."""
    height = pairs.targets.bottom - pairs.landmarks.top
    return np.maximum(_atop(pairs) * _fading(height, STACK_HEIGHT), _enclosed(pairs) * ~pairs.hollow)


def _at(pairs: Pairs) -> Floats:
    sizeable = pairs.targets.half.max(axis=1) > 0.2
    return np.asarray(np.max([_on(pairs), _enclosed(pairs), _next_to(pairs) * sizeable], axis=0))


def _above(pairs: Pairs) -> Floats:
    higher = pairs.targets.bottom >= pairs.landmarks.top - RESTING_TOLERANCE
    higher &= pairs.targets.center[:, 2] > pairs.landmarks.top
    return np.asarray(higher * _fading(pairs.targets.gap(pairs.landmarks), 0.05 + 0.05 * _scale(pairs)))


def _under(pairs: Pairs) -> Floats:
    """Lower than the landmark, or on the floor between its legs."""
    target, landmark = pairs.targets, pairs.landmarks
    sheltered = target.over(landmark) & (target.bottom <= landmark.bottom + RESTING_TOLERANCE) & ~pairs.hollow
    flipped = Pairs(landmark, target, pairs.ahead, pairs.right, pairs.hollow, pairs.front)
    return np.maximum(_above(flipped), sheltered & (target.top < landmark.top))


def _towards(pairs: Pairs, axis: Floats) -> Floats:
    """Within a cone that opens from the landmark's side."""
    across = axis[:, ::-1] * (-1, 1)
    offset, half = pairs.targets.xy - pairs.landmarks.xy, pairs.landmarks.half[:, :2]
    along = (offset * axis).sum(axis=1)
    past = along - (half * np.abs(axis)).sum(axis=1)
    aside = np.abs((offset * across).sum(axis=1)) - (half * np.abs(across)).sum(axis=1)
    angle = np.arctan2(np.maximum(aside, 0), np.maximum(past, 1e-6))
    in_range = _fading(_distance(pairs), 1.2 + _scale(pairs))
    return np.asarray((along > 0) * _apart(pairs) * _fading(angle, HALF_CONE, 8) * in_range)


def _near(pairs: Pairs) -> Floats:
    return _apart(pairs) * _fading(_distance(pairs), 0.45 + _scale(pairs))


def _next_to(pairs: Pairs) -> Floats:
    return _apart(pairs) * _fading(_distance(pairs), 0.4 + 0.25 * _scale(pairs))


def _far_from(pairs: Pairs) -> Floats:
    return 1 - _fading(_distance(pairs), 0.2 + 0.1 * _scale(pairs))


def _between(pairs: Pairs) -> Floats:
    first, second = pairs.landmarks, pairs.seconds
    assert second is not None
    line, offset = second.xy - first.xy, pairs.targets.xy - first.xy
    length = np.maximum(np.linalg.norm(line, axis=1), 1e-6)
    share = (offset * line).sum(axis=1) / length**2
    aside = np.linalg.norm(offset - share[:, None] * line, axis=1)
    width = 0.12 * length + (first.half[:, :2].min(axis=1) + second.half[:, :2].min(axis=1)) / 2
    clear = _apart(pairs) * ~pairs.targets.over(second)
    return np.asarray((share > 0) * (share < 1) * clear * _fading(aside, width))


_RULES: dict[str, Callable[[Pairs], Floats]] = {
    "on": _on,
    "in": _enclosed,
    "at": _at,
    "above": _above,
    "under": _under,
    "left_of": lambda pairs: _towards(pairs, -pairs.right),
    "right_of": lambda pairs: _towards(pairs, pairs.right),
    "in_front_of": lambda pairs: _towards(pairs, -pairs.ahead),
    "behind": lambda pairs: _towards(pairs, pairs.ahead),
    "near": _near,
    "next_to": _next_to,
    "far_from": _far_from,
    "between": _between,
}
