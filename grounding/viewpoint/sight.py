"""Which way a viewer looks."""

from dataclasses import dataclass

import numpy as np

from grounding.world.geometry import Floats, Point

_ANGLES = np.arange(8) * np.pi / 4
DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]).round(12)
"""The directions in which a viewer whose place is not known may be looking."""
KEPT_DIRECTIONS = 3
_UP_THE_MAP = 1 + 0.1 * DIRECTIONS[:, 1]


@dataclass(frozen=True, eq=False)
class Sight:
    """The directions in which the viewer may be looking, with their probabilities.

    Sides are `mirrored` for a landmark that has sides of its own and faces the viewer.
    """

    aheads: Floats
    weights: Floats
    position: Point | None = None
    mirrored: bool = False

    @staticmethod
    def along(ahead: Point, position: Point | None = None, mirrored: bool = False) -> "Sight":
        return Sight(np.array([ahead], dtype=float), np.ones(1), position, mirrored)

    @staticmethod
    def weighing(weights: Floats, position: Point | None = None) -> "Sight":
        """From a weight for each of `DIRECTIONS`."""
        rows = np.argsort(-weights * _UP_THE_MAP, kind="stable")[:KEPT_DIRECTIONS]
        kept = weights[rows] * _UP_THE_MAP[rows] + 1e-300
        return Sight(DIRECTIONS[rows], kept / kept.sum(), position)

    @property
    def certainty(self) -> float:
        """The probability that the viewer looks within 60 degrees of the likeliest direction."""
        return float(self.weights @ (self.aheads @ self.aheads[0] > 0.5))
