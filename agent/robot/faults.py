"""The faults that `deixis sim` can act out. Users of rosbridge and Nav2 have met each."""

from enum import StrEnum


class Fault(StrEnum):
    DROP = "drop"
    """The connections close during the first goal."""
    SILENT_DROP = "silent-drop"
    """They go dead during the first goal, and nothing says so."""
    RESTART = "restart"
    """As `DROP`, and at first the bridge ignores subscriptions."""
    BLOCKING = "blocking"
    """A socket does nothing else while its goal runs."""
    SLOW_ACCEPT = "slow-accept"
    """Each goal takes a moment to register, and cancels until then are lost."""
    IGNORE_CANCEL = "ignore-cancel"
    REJECT = "reject"
    """The first goal is rejected, and the bridge says so."""
    UNANSWERED = "unanswered"
    """The first goal never runs, and never gets a reply."""
    LATE_START = "late-start"
    """The first goal starts after its sender has given up."""
    ABORT = "abort"
    """The first goal aborts."""
    NESTED_STATUS = "nested-status"
    NO_STATUS = "no-status"


OUTAGES = frozenset({Fault.DROP, Fault.SILENT_DROP, Fault.RESTART})
"""The faults of the network, which apply to either protocol."""
OUTAGE_AFTER = 1.0
"""Seconds into the first goal."""
OUTAGE_LASTS = 1.5
"""Seconds for which new connections are refused."""
