"""What a whole image shows, as counts of ImageNet classes: the vision input of place learning."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from grounding.world.geometry import Floats, Pose

COUNTS_PER_IMAGE = 100
"""Hagiwara et al. turn a network's class probabilities into a bag of features by this factor."""


@dataclass(frozen=True)
class ImageClasses:
    """`counts` maps a class index to a count. `pose` is the robot's when the image came."""

    counts: Mapping[int, int]
    pose: Pose | None = None


def class_counts(probabilities: Floats) -> dict[int, int]:
    counts = np.rint(COUNTS_PER_IMAGE * probabilities).astype(int)
    return {int(index): int(counts[index]) for index in np.flatnonzero(counts)}
