"""The built-in skills, and the grammar of a set of skills."""

import pkgutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from agent.errors import SkillError
from agent.skills.definition import Planner, Skill
from agent.skills.entries import SkillEntry
from grammar.cascade import STOP as STOP
from grammar.cascade import Grammar
from grammar.markov import Labelled
from grammar.templates import PhrasingError
from lexicon.source import load_folder

REPLYING = YES, NO, CANCEL, CONTINUE, EITHER, BOTH = "yes", "no", "cancel", "continue", "either", "both"
"""These and `STOP` are about the dialogue itself, which deals with them before anything is planned."""


class _BuiltinEntry(SkillEntry):
    """`plan` is module:function in this package. A world file may not name code, and so is safe to take from anyone."""

    plan: str | None = None

    def check_phrasings(self) -> None:
        """Building the grammar does that, and once is enough."""

    def planner(self) -> Planner:
        planner: Planner = pkgutil.resolve_name(f"agent.skills.{self.plan}") if self.plan else super().planner()
        return planner


@cache
def _builtins() -> tuple[Skill, ...]:
    """Where two fit the same words, the earlier one is the likelier reading; hence the numbers of the files."""
    files = load_folder("agent.skills", "builtin", list[_BuiltinEntry])
    return tuple(replace(entry.to_skill(), builtin=True) for file in files for entry in file)


def with_builtins(own: Iterable[Skill] = ()) -> list[Skill]:
    """A user's skill outranks a built-in one that fits the same words, but none outranks "stop"."""
    skills = sorted([*own, *_builtins()], key=lambda skill: not (skill.builtin and skill.name in (STOP, *REPLYING)))
    names = [skill.name for skill in skills]
    if len(set(names)) < len(names):
        raise SkillError(f"there is already a skill named '{max(names, key=names.count)}'")
    return skills


@dataclass(frozen=True, eq=False)
class SymbolExamples:
    """A world's own examples for the semantic-symbol classifier."""

    examples: Sequence[Labelled]


def grammar_of(skills: Sequence[Skill], examples: SymbolExamples | None = None) -> Grammar:
    return _grammar(tuple(skills), examples)


@lru_cache(maxsize=4)
def _grammar(skills: tuple[Skill, ...], own: SymbolExamples | None) -> Grammar:
    try:
        return Grammar((skill.to_phrasings() for skill in skills), own.examples if own else ())
    except PhrasingError as error:
        raise SkillError(str(error)) from None
