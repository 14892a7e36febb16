"""What our place learning is compared with. Each is told every name's level, which ours has to find."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy import sparse
from scipy.cluster.vq import kmeans2
from scipy.special import softmax
from scipy.stats import multivariate_normal

from grounding.places.concepts import VISION_WEIGHT
from grounding.places.gibbs import Prior
from grounding.places.hmlda import Chain, Modality
from grounding.places.learning import ALPHA, GAMMA, LEAF_STRENGTH, LEAF_VARIANCE, PI, VISION_ETA, tabulated
from grounding.places.tour import Record
from grounding.world.geometry import Floats

POSITION_ETA, WORD_ETA, SPLITS = 1e-3, 1e-2, 6
"""The paper's values."""
FIRST_CLUSTERS = 16


class NearestNeighbour:
    def __init__(self, tour: Sequence[Record], levels: Mapping[str, int]) -> None:
        self._mentions = [(record.position, name) for record in tour for name in record.names]
        self._levels = [[said for said in self._mentions if levels[said[1]] == n] for n in sorted({*levels.values()})]

    def name(self, record: Record) -> list[str]:
        def distance(mention: tuple[tuple[float, float], str]) -> float:
            return float(np.hypot(*np.subtract(mention[0], record.position)))

        return [min(mentions, key=distance, default=(0, ""))[1] for mentions in self._levels]

    def positions_of(self, name: str) -> Floats:
        return np.array([position for position, said in self._mentions if said == name]).reshape(-1, 2)


class PositionHistograms:
    """The paper's position feature: six splits by k-means, and a count for each leaf below each node on the way."""

    def __init__(self, positions: Floats) -> None:
        self._centers: dict[tuple[int, ...], Floats] = {}
        waiting = [((), positions)]
        while waiting:
            path, points = waiting.pop()
            if len(path) < SPLITS and len(np.unique(points, axis=0)) > 1:
                self._centers[path], sides = kmeans2(points, 2, minit="++", seed=0)
                waiting += [((*path, side), points[sides == side]) for side in (0, 1)]

    def of(self, position: tuple[float, float]) -> np.ndarray:
        counts, path, start = np.zeros(2**SPLITS, dtype=int), (), 0
        for width in 2 ** np.arange(SPLITS)[::-1]:
            centers = self._centers.get(path, np.zeros((1, 2)))
            side = int(np.linalg.norm(centers - position, axis=1).argmin())
            path, start = (*path, side), start + side * width
            counts[start : start + width] += 1
        return counts


class Mixture:
    """With `flat`, a Dirichlet process mixture with Gaussian positions. Without, hMLDA just as the paper has it."""

    def __init__(self, tour: Sequence[Record], levels: Mapping[str, int], flat: bool, depth: int = 3) -> None:
        self._flat, self._positions = flat, np.array([record.position for record in tour])
        self._names = sorted({name for record in tour for name in record.names})
        self._levels = [np.array([levels[name] == n for name in self._names]) for n in sorted({*levels.values()})]
        classes, views = tabulated([record.vision for record in tour])
        self._columns = {index: column for column, index in enumerate(classes.tolist())}
        words = tabulated([{self._names.index(name): 1 for name in record.names} for record in tour])[1]
        if flat:
            depth, modalities = 2, [Modality(views, VISION_ETA, VISION_WEIGHT, np.ones(len(classes), dtype=int))]
            modalities.append(Modality(words, WORD_ETA, levels=np.ones(len(self._names), dtype=int)))
        else:
            self._histograms = PositionHistograms(self._positions)
            places = sparse.csr_array(np.array([self._histograms.of(record.position) for record in tour]))
            modalities = [Modality(views, VISION_ETA), Modality(words, WORD_ETA), Modality(places, POSITION_ETA)]
        clusters = np.unique(kmeans2(self._positions, FIRST_CLUSTERS, minit="++", seed=0)[1], return_inverse=True)[1]
        paths = (1 + clusters[:, None] + (clusters.max() + 1) * (np.arange(depth) - 1)) * (np.arange(depth) > 0)
        log_area = float(np.log(np.ptp(self._positions, axis=0)).sum())
        prior = Prior(ALPHA, PI, GAMMA, float(flat), LEAF_VARIANCE, LEAF_STRENGTH, log_area, local=False)
        nobody = np.zeros((len(tour), 0), dtype=np.intp), np.zeros((len(tour), 0, depth))
        self.chain = Chain(modalities, self._positions, nobody, paths, prior, seed=0)

    def learn(self, sweeps: int) -> "Mixture":
        for _ in range(sweeps):
            self.chain.sweep()
        leaves, self._members = np.unique(self.chain.tree.paths[:, -1], return_inverse=True)
        paths = self.chain.tree.ancestors[leaves]
        self._words = self.chain.counts(1)[paths].sum(axis=1) + WORD_ETA
        self._log_views = np.log(self.chain.mixtures(0, paths))
        if self._flat:
            groups = [self._positions[self._members == leaf] for leaf in range(len(leaves))]
            self._gaussians = [
                multivariate_normal(g.mean(axis=0), np.cov(g.T, ddof=0) + 0.05 * np.eye(2)) for g in groups
            ]
        else:
            self._log_places = np.log(self.chain.mixtures(2, paths))
        return self

    def name(self, record: Record) -> list[str]:
        seen = {self._columns[index]: count for index, count in record.vision.items() if index in self._columns}
        view = self._log_views[:, list(seen)] @ np.array(list(seen.values()))
        if self._flat:
            scores = VISION_WEIGHT * view + [gaussian.logpdf(record.position) for gaussian in self._gaussians]
        else:
            scores = view + self._log_places @ self._histograms.of(record.position)
        words = softmax(scores + np.log(np.bincount(self._members))) @ (self._words / self._words.sum(1, keepdims=True))
        return [self._names[np.argmax(words * level)] if level.any() else "" for level in self._levels]

    def positions_of(self, name: str) -> Floats:
        """Those of every node that has produced the name."""
        said = self.chain.counts(1)[:, self._names.index(name)] > 0
        return self._positions[said[self.chain.tree.paths].any(axis=1)]
