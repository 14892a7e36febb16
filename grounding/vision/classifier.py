"""A linear classifier of nouns that can also say "unknown".

It is linear discriminant analysis: each noun is a Gaussian about its mean, and all share one covariance, which says
how views of one thing differ. Unlike the paper's SVM it learns from a single noun, and it measures how far a view is
from all that was taught.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from scipy.spatial.distance import cdist
from scipy.special import expit, softmax

from grounding.world.geometry import Floats, Indices

RIDGE = 1e-4
"""The variance of a feature in directions in which the taught views do not vary. Distances are in this unit."""
FOLDS = 5
SAME_VIEW = 0.08
"""The squared distance between features within which two views are one: a still camera adds nothing."""
REACH = 2.7
"""A view is unknown if it is this many times as far from every noun as a held-out view typically is from its own."""
FIRST_RADIUS = 0.12
FIRST_RADIUS_VIEWS = 5
"""That typical squared distance before any view can be held out, and how many held-out views this guess counts for."""
EDGE_SOFTNESS = 0.08
"""In log distance: how gradually a view turns from known to unknown."""
SHARPNESS = 20.0
"""Of the softmax over log distances. The Gaussians' own posterior is 0 or 1 in so many dimensions."""


@dataclass(frozen=True)
class Naming:
    """`nouns` is a distribution, likeliest first. What it lacks of 1 is the chance of a noun that was never taught."""

    nouns: tuple[tuple[str, float], ...] = ()

    @property
    def unknown(self) -> float:
        return max(0.0, 1 - sum(probability for _, probability in self.nouns))

    @property
    def name(self) -> str | None:
        return self.nouns[0][0] if self.unknown < 0.5 else None


class Classifier:
    """`examples` holds, for each view, the features of itself and then of its jittered copies. `nouns` names each."""

    def __init__(self, nouns: Sequence[str], examples: Floats) -> None:
        names, labels = np.unique(nouns, return_inverse=True)
        self._nouns: list[str] = names.tolist()
        kept = _distinct(labels, examples[:, 0])
        labels, examples = labels[kept], examples[kept]
        self._gaussians = _Gaussians(labels, examples)
        distances = np.log(_held_out(labels, examples) + 1e-6)
        typical = (distances.sum() + FIRST_RADIUS_VIEWS * np.log(FIRST_RADIUS)) / (len(distances) + FIRST_RADIUS_VIEWS)
        self._limit = typical + np.log(REACH)

    def name(self, features: Floats) -> Naming:
        """`features` has a row for each way to show one object. The row that is nearest to any noun counts."""
        rows = np.log(self._gaussians.distances(features) + 1e-6)
        distances = rows[rows.min(axis=1).argmin()]
        strangeness = distances.min() - np.log(self._gaussians.widths[distances.argmin()])
        chances = expit((self._limit - strangeness) / EDGE_SOFTNESS) * softmax(-SHARPNESS * distances)
        return Naming(tuple((self._nouns[index], float(chances[index])) for index in np.argsort(distances)))


class _Gaussians:
    """`labels` holds every number from 0 to its greatest."""

    def __init__(self, labels: Indices, examples: Floats) -> None:
        counts = np.bincount(labels)
        means = np.stack([examples[labels == label].mean(axis=(0, 1)) for label in range(len(counts))])
        spread = (examples - means[labels, None]).reshape(-1, means.shape[1])
        covariance = spread.T @ spread / np.float32(len(spread) * RIDGE) + np.eye(means.shape[1], dtype=np.float32)
        self._root = cholesky(covariance, lower=True, check_finite=False)
        self._means = self._whitened(means)
        # The mean of n views is itself uncertain, which widens the Gaussian by 1 + 1/n.
        self.widths = 1 + 1 / counts

    def distances(self, features: Floats) -> Floats:
        """Squared Mahalanobis distances, a row for each view and a column for each noun."""
        return np.asarray(cdist(self._whitened(features), self._means, "sqeuclidean"))

    def _whitened(self, features: Floats) -> Floats:
        return np.asarray(solve_triangular(self._root, features.T, lower=True, check_finite=False).T)


def _distinct(labels: Indices, features: Floats) -> Indices:
    kept: dict[int, list[int]] = {label: [] for label in labels.tolist()}
    for index, label in enumerate(labels.tolist()):
        if (((features[kept[label]] - features[index]) ** 2).sum(axis=1) > SAME_VIEW).all():
            kept[label].append(index)
    return np.concatenate(list(kept.values()))


def _held_out(labels: Indices, examples: Floats) -> Floats:
    """How far each view lies from its noun when that is learned without it. A noun's views are consecutive."""
    folds = np.where(np.bincount(labels)[labels] > 1, np.arange(len(labels)) % FOLDS, -1)
    distances = [np.empty(0)]
    for fold in np.unique(folds[folds >= 0]):
        out = folds == fold
        others = _Gaussians(labels[~out], examples[~out])
        found = others.distances(examples[out, 0]) / others.widths
        distances.append(found[np.arange(len(found)), labels[out]])
    return np.concatenate(distances)
