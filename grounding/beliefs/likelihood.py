"""The beta measurement likelihood of Lim et al. 2011, section 4.1: how much a detection looks like a true one.

With keypoints it is I_r(s + 1, n - s + 1): r is the share that matched now, s and n are the class's mean counts. With
only a score, the beta is fitted to the class's scores by their moments.
"""

from dataclasses import dataclass, field

from scipy.special import betainc

BORROWED = 5.0
"""Detections' worth of weight that all classes together have in each class's fit, and the prior has in theirs."""
REMEMBERED = 500.0
"""Detections over which a mean is taken, so that it follows a change of lighting."""
MAX_FITTED_CLASSES = 2000
MIN_VARIANCE = 0.05**2
"""Of scores, so that a detector whose score never varies is not judged by its last digit."""
USUAL_SCORE = (0.7, 0.2)
"""The mean and the standard deviation of true scores, until they have been measured."""
USUAL_MISS_RATE = 0.3
"""The share of frames in which a detector is taken to overlook a thing, until that has been measured."""

Pair = tuple[float, float]


@dataclass
class _Mean:
    count: float = 0.0
    first: float = 0.0
    second: float = 0.0

    def add(self, values: Pair) -> None:
        self.count = min(self.count + 1, REMEMBERED)
        self.first += (values[0] - self.first) / self.count
        self.second += (values[1] - self.second) / self.count

    def shrunk(self, prior: Pair) -> Pair:
        own = self.count / (self.count + BORROWED)
        return own * self.first + (1 - own) * prior[0], own * self.second + (1 - own) * prior[1]


@dataclass
class _Means:
    """Two running means for each class. A class that is seldom seen borrows from the others."""

    prior: Pair
    pooled: _Mean = field(default_factory=_Mean)
    classes: dict[str, _Mean] = field(default_factory=dict)

    def add(self, name: str, values: Pair) -> None:
        self.pooled.add(values)
        if name not in self.classes and len(self.classes) < MAX_FITTED_CLASSES:
            self.classes[name] = _Mean()
        if name in self.classes:
            self.classes[name].add(values)

    def of(self, name: str) -> Pair:
        pooled = self.pooled.shrunk(self.prior)
        return self.classes[name].shrunk(pooled) if name in self.classes else pooled


def keypoint_likelihood(ratio: float, matches: float, keypoints: float) -> float:
    return float(betainc(matches + 1, keypoints - matches + 1, ratio))


def score_likelihood(score: float, mean: float, variance: float) -> float:
    strength = max(mean * (1 - mean) / max(variance, MIN_VARIANCE) - 1, 2.0)
    return float(betainc(mean * strength, (1 - mean) * strength, score))


class Detector:
    """What has been learned about a detector from the things that proved to be real."""

    def __init__(self) -> None:
        self._counts = _Means(prior=(0.0, 0.0))
        self._scores = _Means(prior=(USUAL_SCORE[0], USUAL_SCORE[0] ** 2 + USUAL_SCORE[1] ** 2))
        self._gaps = _Means(prior=(USUAL_MISS_RATE, 1 - USUAL_MISS_RATE))

    def likelihood(self, name: str, score: float, counts: tuple[int, int] | None) -> float:
        """`counts` is the matches and the keypoints."""
        if counts:
            return keypoint_likelihood(counts[0] / counts[1], *self._counts.of(name))
        mean, square = self._scores.of(name)
        return score_likelihood(score, mean, square - mean**2)

    def miss_rate(self, name: str) -> float:
        misses, hits = self._gaps.of(name)
        return misses / (misses + hits)

    def learn(self, name: str, score: float, counts: tuple[int, int] | None, misses: float, hits: float) -> None:
        """From a true detection, worth `hits` frames, that came after so many `misses`."""
        if counts:
            self._counts.add(name, counts)
        else:
            self._scores.add(name, (score, score**2))
        self._gaps.add(name, (misses, hits))
