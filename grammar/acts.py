"""One clause of a tree to the steps that it asks for."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, product

from grammar.matching import combined, verbatim
from grammar.meaning import Amount, Clause, Filler, Step
from grammar.phrases import Sentence
from grammar.rewriting import REWRITES, Rewriter, Rewritten
from grammar.semantic_tree import Description
from grammar.template_stage import MAX_CLAUSE_READINGS
from grammar.templates import Choices, GapKind, Phrasings
from grammar.trees import Label, Tree
from lexicon.nouns import Trait, kind_of
from lexicon.numbers import read_quantity

QUESTIONS = {"whom": "name"} | {
    act: act for act in ("what", "which", "where", "holding", "pose", "gesture", "color", "weight")
}
"""The acts that are questions to the skill `describe`."""
_OBJECT_ROLES, _DESTINATION_ROLES = ("object", "name"), ("destination", "place")
_UNSAID_OBJECTS = {"what": "everything", "which": "everything", "whom": "everyone", "count": "them"}


@dataclass(frozen=True)
class Asked:
    """One clause for each object, as in "bring the cup and the plate". With none, no skill does what was asked."""

    clauses: tuple[Clause, ...] = ()
    cropped: tuple[str, ...] = ()


def action_of(act: str) -> str:
    return "describe" if act in QUESTIONS else act


class ActReader:
    def __init__(
        self,
        sentence: Sentence,
        rewriter: Rewriter,
        skills: Mapping[str, Phrasings],
        implied: Callable[[str], Description],
    ) -> None:
        self._sentence, self._rewriter, self._skills, self._implied = sentence, rewriter, skills, implied

    def read(self, clause: Tree) -> Asked:
        skill = self._skills.get(action_of(clause.act))
        if skill is None:
            return Asked()
        object_role = next((role for role in _OBJECT_ROLES if role in skill.roles), None)
        goal_role = next((role for role in _DESTINATION_ROLES if role in skill.roles), None)
        objects, goals, narrowings = (
            [child for child in clause.children if child.label is label] for label in (Label.OBJ, Label.DST, Label.LOC)
        )
        if not object_role:
            objects, goals = [], goals + objects
        if not goal_role and not objects:
            objects, goals = goals, []
        things = [self._rewriter.thing(node) for node in self._separate(objects, clause.act)]
        goal = self._rewriter.destination(goals[0]) if goals and goal_role else None
        if clause.act == "inform" and goal and not goal.readings:
            goal = None
        more = [self._rewriter.narrowing(node) for node in narrowings]
        parts = [*things, *([goal] if goal else [])]
        if not all(part.readings for part in parts):
            return Asked()
        cropped = [words for part in parts + more for words in part.cropped]
        unused = (self._sentence.said(node.start, node.end) for node in (goals[1:] if goal else goals))
        cropped += [words for words in unused if words.lower() not in REWRITES.idle]

        if not things and clause.act in _UNSAID_OBJECTS:
            things = [Rewritten((self._implied(_UNSAID_OBJECTS[clause.act]),))]
        shared: dict[str, Sequence[Filler]] = {role: [filler] for role, filler in self._plain_roles(clause, skill)}
        if goal and goal_role:
            shared[goal_role] = goal.readings if things else narrowed(goal.readings, more)
        tables = [{object_role: narrowed(thing.readings, more), **shared} for thing in things if object_role]
        return Asked(tuple(_steps(skill.action, table) for table in tables or [shared]), tuple(cropped))

    def _separate(self, objects: list[Tree], act: str) -> list[Tree]:
        """Only "and" makes two objects, and the robot follows one person: "the man with a hat and a red bag"."""
        if len(objects) > 1 and (act == "follow" or self._sentence.words[objects[0].end] == "or"):
            parts = (node.children or (replace(node, label=Label.NP),) for node in objects)
            return [Tree(Label.OBJ, objects[0].start, objects[-1].end, tuple(chain(*parts)))]
        return objects

    def _plain_roles(self, clause: Tree, skill: Phrasings) -> Iterator[tuple[str, Filler]]:
        words = [self._sentence.words[index] for index in clause.own_words()]
        for role, kind in skill.roles.items():
            if role == "question":
                yield role, QUESTIONS[clause.act]
            elif (
                role in REWRITES.cues
                and not isinstance(kind, GapKind)
                and (value := _chosen(words, kind, REWRITES.cues[role]))
            ):
                yield role, value
        for child in clause.children:
            if child.label is Label.MSG and "message" in skill.roles:
                yield "message", verbatim(self._sentence, child.start, child.end)
            quantity = child.label is Label.AMT and read_quantity(self._sentence.words[child.start : child.end])
            if quantity and "amount" in skill.roles:
                yield "amount", Amount(self._sentence.said(child.start, child.end), quantity)


def narrowed(readings: Sequence[Description], more: Sequence[Rewritten]) -> list[Description]:
    for narrowing in more:
        pairs = product(readings, narrowing.readings)
        readings = [_in_one(*pair) for pair in islice(pairs, MAX_CLAUSE_READINGS)] or readings
    return list(readings)


def _in_one(thing: Description, narrowing: Description) -> Description:
    is_wildcard = Trait.ANYTHING in kind_of(narrowing.noun).traits
    merged = combined(narrowing, thing) if is_wildcard else combined(thing, narrowing)
    text = f"{thing.text} {narrowing.text}".strip()
    return replace(merged, text=text, count=thing.count or narrowing.count)


def _steps(action: str, table: Mapping[str, Sequence[Filler]]) -> Clause:
    combinations = islice(product(*table.values()), MAX_CLAUSE_READINGS)
    return tuple(Step(action, dict(zip(table, fillers, strict=True))) for fillers in combinations)


def _chosen(words: Sequence[str], choices: Choices, cues: Choices) -> str | None:
    """The value that the words say. "Right away" and "turn back on" say none."""
    for table in (choices, cues):
        found = [value for word in words for value, said in table.items() if word in said and value in choices]
        if found:
            return found[0]
    return None
