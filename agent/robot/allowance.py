"""The time that a link may spend on reading detections, so that poses and results never queue up behind them."""

import math

SHARE = 0.3
"""Of all time."""
BURST = 2.0
"""Seconds that can be saved up: enough for some 50,000 detections at once."""


class Allowance:
    """A token bucket of seconds. It has no clock."""

    def __init__(self) -> None:
        self._left = BURST
        self._at = -math.inf

    def admits(self, now: float) -> bool:
        self._left, self._at = min(BURST, self._left + SHARE * (now - self._at)), now
        return self._left > 0

    def spent(self, now: float) -> None:
        """Charges the time since `admits`."""
        self._left -= now - self._at
