"""Stretches of time, and the thirteen relations of Allen between them."""

import math
from dataclasses import dataclass
from enum import StrEnum


class Allen(StrEnum):
    BEFORE = "before"
    MEETS = "meets"
    OVERLAPS = "overlaps"
    STARTS = "starts"
    DURING = "during"
    FINISHES = "finishes"
    EQUALS = "equals"
    FINISHED_BY = "finished by"
    CONTAINS = "contains"
    STARTED_BY = "started by"
    OVERLAPPED_BY = "overlapped by"
    MET_BY = "met by"
    AFTER = "after"


_BY_END_POINTS = (
    (Allen.OVERLAPS, Allen.FINISHED_BY, Allen.CONTAINS),
    (Allen.STARTS, Allen.EQUALS, Allen.STARTED_BY),
    (Allen.DURING, Allen.FINISHES, Allen.OVERLAPPED_BY),
)
"""By whether the first interval starts earlier, at the same time or later; then by how it ends."""


@dataclass(frozen=True)
class Interval:
    """Seconds. One that has not ended yet ends at infinity."""

    start: float
    end: float = math.inf

    def relation(self, other: "Interval") -> Allen:
        if self.end <= other.start and self.start < other.start:
            return Allen.MEETS if self.end == other.start else Allen.BEFORE
        if other.end <= self.start and other.start < self.start:
            return Allen.MET_BY if other.end == self.start else Allen.AFTER
        return _BY_END_POINTS[_order(self.start, other.start)][_order(self.end, other.end)]

    def shares_time(self, other: "Interval") -> bool:
        return self.relation(other) not in (Allen.BEFORE, Allen.MEETS, Allen.MET_BY, Allen.AFTER)

    def merged(self, other: "Interval") -> "Interval | None":
        """One interval for two that meet or overlap (Lim et al. 2011, table 2)."""
        if self.relation(other) in (Allen.BEFORE, Allen.AFTER):
            return None
        return Interval(min(self.start, other.start), max(self.end, other.end))


def _order(first: float, second: float) -> int:
    return (first >= second) + (first > second)
