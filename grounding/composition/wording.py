"""What can be told of a description without a world."""

from grammar.semantic_tree import ONE, ROOM, Description, Determiner, Relation
from lexicon.nouns import Trait, lookup
from lexicon.tokens import tokenize
from lexicon.words import COLORS

RANKING = {"closest_to": "near", "farthest_from": "far_from"}
"""The prepositions that compare, each with the one whose superlative it is."""


def views_of(description: Description) -> list[Relation]:
    return [said for part in description.walk() for said in part.view]


def is_floor(description: Description) -> bool:
    noun = lookup(description.noun)
    return noun is not None and Trait.FLOOR in noun.traits


def is_robot(description: Description) -> bool:
    return description.determiner is Determiner.PRONOUN and description.noun == "robot"


def is_room(description: Description) -> bool:
    """The room that the thing is in, and none by name."""
    return description.noun == ROOM and not description.modifiers


def bare_noun(description: Description) -> str | None:
    """The word of "the orange" or "the cream", which was taken for a quality but may well be a thing."""
    said = {token.word for token in tokenize(description.text)}
    if description.noun != ONE or not description.modifiers or not said or said & {ONE, "ones"}:
        return None
    word = description.modifiers[-1]
    return word if word in COLORS or lookup(word) else None
