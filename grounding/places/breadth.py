"""What the wording of a name suggests, before a tour shows how far the name reaches."""

from enum import IntEnum

from lexicon.names import endings, name_key
from lexicon.nouns import Trait, kind_of
from lexicon.source import load_data

SAME_FURNITURE = 3.0
"""Metres. A wider gap between mentions of a place by furniture means another piece of furniture."""


class Breadth(IntEnum):
    SPOT = -1
    UNKNOWN = 0
    ROOM = 1
    WHOLE = 2


_WORDS = {
    word: Breadth[kind.upper()]
    for kind, words in load_data("grounding.places", "breadth.yaml", dict[str, list[str]]).items()
    for word in words
}


def breadth_of(name: str) -> Breadth:
    """The head decides: "the back of the house" is no house."""
    if is_by_furniture(name):
        return Breadth.SPOT
    head = name_key(name).partition(" of ")[0]
    return next((_WORDS[ending] for ending in endings(head) if ending in _WORDS), Breadth.UNKNOWN)


def is_by_furniture(name: str) -> bool:
    """Such a name, as "the front of the table" or "the sink", may well be in several rooms."""
    head, of, landmark = name_key(name).rpartition(" of ")
    traits = kind_of(landmark).traits
    fronted = bool(of) and head.endswith("front") and Trait.PLACE not in traits
    return fronted or (Trait.FIXED in traits and Trait.FLOOR not in traits)
