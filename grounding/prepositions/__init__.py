"""Prepositions as learned models over the geometry of whole boxes (Guadarrama et al. 2013, section III-C)."""

from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from grounding.world.geometry import Bools, Boxes, Floats

SIDES = {
    "left_side_of": "left_of",
    "right_side_of": "right_of",
    "front_side_of": "in_front_of",
    "back_side_of": "behind",
}
"""These hold on that half of the landmark too, and not only beyond it."""
PROJECTIVE = frozenset({*SIDES, *SIDES.values()})
"""The prepositions that depend on a point of view."""
RESTING = frozenset({"on", "in", "at"})
"""The prepositions that name what holds a thing."""
WEIGHTS = files(__package__) / "weights.npz"
with WEIGHTS.open("rb") as _file, np.load(_file) as _arrays:
    LEARNED: tuple[str, ...] = tuple(_arrays["names"].tolist())
    """The network's outputs, in order: one for each verdict of the judges that it was trained on."""


@dataclass(frozen=True)
class Pairs:
    """Targets and landmarks, one pair a row.

    `ahead` is the unit vector along which each landmark is looked at, so "behind" lies that way; `right` is the one
    that "right of" follows. `hollow` tells the landmarks that are containers. `front` is the unit vector that each
    target faces, or zero. `seconds` holds the other landmark of "between".
    """

    targets: Boxes
    landmarks: Boxes
    ahead: Floats
    right: Floats
    hollow: Bools
    front: Floats
    seconds: Boxes | None = None


@dataclass(frozen=True)
class Judgement:
    """`truth` is the probability that the relation holds.

    `aptness` compares the pairs of which it does hold, and only its ratios count: two cups can both be near the
    kettle, and still "the cup near the kettle" is the one that touches it.
    """

    truth: Floats
    aptness: Floats
