"""The kinds of slot that a skill can have, and how the grammar reads each."""

from collections.abc import Mapping
from enum import StrEnum

from grammar.templates import Choices, GapKind


class SlotKind(StrEnum):
    """What a slot's words are grounded to before the planner sees them."""

    THING = "thing"
    """One entity."""
    PORTABLE = "portable"
    """One entity, one that can be picked up if any fits."""
    SWITCHABLE = "switchable"
    PERSON = "person"
    NEARBY = "nearby"
    """One entity, one near the robot if any fits."""
    PLACE = "place"
    """One entity, a place if any fits, or an `Area`."""
    THINGS = "things"
    """The list of all that fit."""
    WORDS = "words"
    """The `Description` itself."""
    TEXT = "text"
    """Any words, as the `text` of a `Description`."""
    AMOUNT = "amount"
    """A `Quantity`."""
    NUMBER = "number"
    """A `Quantity` with no unit."""


VERBATIM = SlotKind.WORDS, SlotKind.TEXT
"""The kinds that are not grounded."""
NUMERIC = SlotKind.AMOUNT, SlotKind.NUMBER

_GAPS = {
    SlotKind.WORDS: GapKind.WORDS,
    SlotKind.TEXT: GapKind.TEXT,
    SlotKind.AMOUNT: GapKind.AMOUNT,
    SlotKind.NUMBER: GapKind.NUMBER,
}


def roles_of(slots: Mapping[str, SlotKind | Choices]) -> dict[str, GapKind | Choices]:
    return {
        name: _GAPS.get(kind, GapKind.THING) if isinstance(kind, SlotKind) else kind for name, kind in slots.items()
    }
