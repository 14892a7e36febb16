"""A viewpoint that is stated before the command: "facing the window, bring me the cup on the left"."""

from collections.abc import Sequence
from dataclasses import replace

from grammar.descriptions import DescriptionParser
from grammar.meaning import Clause, Filler
from grammar.phrases import Sentence
from grammar.semantic_tree import Description, Determiner
from grammar.views import View, views
from grammar.vocabulary import Names
from lexicon.tokens import Token

_OPENINGS = {
    "facing",
    "looking",
    "standing",
    "sitting",
    "entering",
    "seen",
    "viewed",
    "from",
    "with",
    "if",
    "when",
    "as",
}
"""No imperative is among them: "look at the window, then go left" is two commands."""
_SIDES = {"left", "right", "leftmost", "rightmost", "front", "behind"}


def may_state_view(tokens: Sequence[Token]) -> bool:
    return bool(tokens) and tokens[0].word in _OPENINGS and any(token.word in _SIDES for token in tokens)


def leading_view(sentence: Sentence, names: Names) -> tuple[View, int]:
    """The view, and where the command begins. With no pause to tell, that is after the fewest words."""
    parser = DescriptionParser(sentence, names)
    found = [(end, view) for end, view in views(parser.words, parser.things, 0, bare=True) if end < len(sentence)]
    end, view = min(found, key=lambda it: (not sentence.tokens[it[0]].after_pause, it[0]), default=(0, ()))
    return view, end


def seen_from(view: View, clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    def seen(filler: Filler) -> Filler:
        described = isinstance(filler, Description) and filler.determiner is not Determiner.PRONOUN
        return replace(filler, view=view) if isinstance(filler, Description) and described else filler

    if not view:
        return clauses
    return tuple(
        tuple(replace(step, roles={role: seen(filler) for role, filler in step.roles.items()}) for step in clause)
        for clause in clauses
    )
