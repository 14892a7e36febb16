"""The likelihood confidence interval of Lim et al. 2011, section 4.2.

A belief persists until a run of observations against it is too long to be chance: until the product of their
(1 - likelihood) falls to P.
"""

from dataclasses import dataclass

P = 0.05
"""The chance of being wrong at which an instance is created or deleted: 95% confidence."""
INDEPENDENT_AFTER = 0.1
"""Seconds. Frames that follow each other faster make the same mistakes, and count as parts of one."""
MAX_LIKELIHOOD = 0.45
"""Of one detection. False detections repeat, so that even the best need six frames."""
MIN_MISS_RATE = 0.2
"""However good a detector has been, someone may be standing in its way."""
USUAL_STAY = 1800.0
"""Seconds for which a thing is expected to stay where it is."""
CHANGE_ODDS = (1e-4, 0.05)
"""The least and the most odds that a believed thing has gone. Without them, two misses in a row would delete it."""
DOUBLE_ODDS = 0.5
"""That it has gone, once a thing like it has turned up elsewhere."""


@dataclass(slots=True)
class Counter:
    """`doubt` is the chance that every observation of the run so far was false, and `frames` is the paper's gamma."""

    doubt: float = 1.0
    frames: float = 0.0

    def count(self, likelihood: float, share: float = 1.0) -> None:
        self.doubt *= (1 - likelihood) ** share
        self.frames += share

    def is_confident(self, odds: float = 1.0) -> bool:
        return self.doubt <= P * odds


def change_odds(unseen_for: float, has_double: bool) -> float:
    """The longer since a thing was seen, the fewer misses show that it has gone."""
    return DOUBLE_ODDS if has_double else min(max(unseen_for / USUAL_STAY, CHANGE_ODDS[0]), CHANGE_ODDS[1])


def share_of_frame(stamp: float | None, previous: float | None) -> float:
    return 1.0 if stamp is None or previous is None else min(abs(stamp - previous) / INDEPENDENT_AFTER, 1.0)
