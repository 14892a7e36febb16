"""Teachings about the built-in prepositions."""

from collections.abc import Sequence
from typing import Literal

from agent.dialogue.replies import listed
from agent.teachings import Teaching
from grammar.semantic_tree import Description
from grounding.naming import preposition_text
from grounding.prepositions.model import Prepositions
from grounding.references import Grounder
from grounding.verdicts import Verdict, adapted, from_correction
from grounding.world.entities import Entity
from grounding.world.model import World


class JudgedPairs(Teaching, frozen=True):
    """One judgement in dialogue, or all of a file."""

    kind: Literal["judged_pairs"] = "judged_pairs"
    verdicts: tuple[Verdict, ...]

    @property
    def topic(self) -> str:
        return listed([*dict.fromkeys(f'"{preposition_text(verdict.preposition)}"' for verdict in self.verdicts)])

    def applied(self, world: World) -> World:
        return world.having_learned(adapted(Prepositions.of(world), self.verdicts))


def lesson_of_correction(
    grounder: Grounder, readings: Sequence[Description], wrong: Entity | None, right: Entity
) -> Teaching | None:
    """`grounder` is the one that took the `readings` to mean `wrong`, or nothing."""
    verdicts = from_correction(grounder, readings[0], wrong, right)
    return JudgedPairs(verdicts=tuple(verdicts)) if verdicts else None
