"""The second stage: the chart parser's trees to steps, with corrections applied and all that is no command left out."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from grammar.acts import QUESTIONS, ActReader, action_of, narrowed
from grammar.chart import ChartParser, Parse
from grammar.descriptions import DescriptionParser
from grammar.guards import doubts, is_set_aside, veto
from grammar.matching import CORRECTION
from grammar.meaning import Clause, Step
from grammar.phrases import Phrases, Sentence
from grammar.revisions import STATEMENTS, corrected, with_antecedents, with_role
from grammar.rewriting import Rewriter
from grammar.semantic_tree import Description
from grammar.tails import is_area
from grammar.template_stage import MAX_CLAUSE_READINGS
from grammar.templates import Phrasings
from grammar.trees import Label, Tree
from grammar.vocabulary import Names

CHAT, NEGATED, CONDITION = "chat", "negated", "condition"
_HINT, _FIX, _RETRACT, _OTHER = "hint", "fix", "retract", "other"
_ODDS_LIMIT = 1e-4


@dataclass(frozen=True)
class Reading:
    """What a tree says. With no clauses, `why_not` names the reason."""

    clauses: tuple[Clause, ...] = ()
    skipped: tuple[str, ...] = ()
    negated: bool = False
    why_not: str = field(default="", compare=False)


@dataclass(frozen=True)
class Verdict:
    """`score` is the model's own belief in the reading, and `confidence` how often such a score proves right."""

    reading: Reading
    tree: Tree
    words: Sequence[str]
    score: float
    confidence: float


class ParserStage:
    def __init__(
        self,
        parser: Callable[[], ChartParser],
        skills: Sequence[Phrasings],
        phrases: Phrases,
        implied: Callable[[str], Description],
    ) -> None:
        self._parser, self._phrases, self._implied = parser, phrases, implied
        self._skills: Mapping[str, Phrasings] = {skill.action: skill for skill in skills if not skill.custom}

    def knows(self, action: str) -> bool:
        return action in self._skills and action in map(action_of, self._parser().settings["acts"])

    def judge(self, descriptions: DescriptionParser, names: Names) -> Verdict | None:
        sentence = descriptions.words.sentence
        parses = self._parser().parse(sentence.tokens)
        if not parses:
            return None
        rewriter = Rewriter(descriptions, self._phrases, names)
        acts = ActReader(sentence, rewriter, self._skills, self._implied)
        best, *others = (self._read(parse.tree, sentence, names, rewriter, acts) for parse in parses)
        score = parses[0].probability
        for parse, other in zip(parses[1:], others, strict=True):
            score += parse.probability * (outline(other.clauses) == outline(best.clauses))
            best = _with_alternatives(best, other, parse)
        score *= parses[0].act_probability
        return Verdict(
            best, parses[0].tree, sentence.words, score, calibrated(score, *self._parser().settings["calibration"])
        )

    def _read(self, tree: Tree, sentence: Sentence, names: Names, rewriter: Rewriter, acts: ActReader) -> Reading:
        nodes = _in_order_of_doing(tree, sentence)
        if any(node.act == CONDITION for node in nodes):
            return Reading(why_not="it depends on a time or a condition")
        clauses: list[Clause] = []
        skipped: list[str] = []
        negated = False
        for node in nodes:
            said = sentence.said(node.start, node.end)
            if node.act == NEGATED:
                negated = True
                skipped += [] if is_set_aside(sentence, node) else [said]
            elif node.act == _RETRACT:
                # A retraction with nothing after it withdraws the whole sentence.
                negated, clauses = node is nodes[-1], [] if node is nodes[-1] else clauses[:-1]
            elif node.act in (_FIX, _HINT) and clauses:
                if revised := _revised(clauses, node, sentence, rewriter):
                    clauses, cropped = revised
                    skipped += cropped
                else:
                    return Reading(why_not=f'"{said}" changes the command in a way that is not clear')
            elif node.act != CHAT:
                if clauses and _follows_correction(node, tree, sentence):
                    clauses.pop()
                asked = acts.read(node)
                clauses += asked.clauses
                skipped += asked.cropped if asked.clauses else [said]
        if not clauses:
            return Reading(
                negated=negated, why_not="it is negated" if negated else "it asks for nothing that a skill does"
            )
        asides = [node for node in nodes if node.act == CHAT]
        commands = [node for node in nodes if node.act not in (CHAT, NEGATED, _RETRACT, _FIX)]
        if word := veto(sentence, tree, commands, asides):
            return Reading(negated=word in ("not", "never"), why_not=f'"{word}" shows that it is no command')
        errands = [node for node in commands if node.act not in (*QUESTIONS, *STATEMENTS, _HINT, _OTHER)]
        skipped += doubts(sentence, tree, errands, asides)
        return Reading(
            with_antecedents(clauses, names, self._implied),
            tuple(part for part in dict.fromkeys(skipped) if not _within_another(part, skipped)),
        )


def _within_another(part: str, parts: Sequence[str]) -> bool:
    return any(part != other and f" {part} " in f" {other} " for other in parts)


def calibrated(score: float, slope: float, offset: float) -> float:
    """Platt scaling."""
    return 1 / (1 + math.exp(-slope * log_odds(score) - offset))


def log_odds(score: float) -> float:
    return math.log((score + _ODDS_LIMIT) / (max(1 - score, 0) + _ODDS_LIMIT))


def outline(clauses: Sequence[Clause]) -> list[tuple[str, dict[str, object]]]:
    """Each clause's action and the noun or value of each role: what two readings must share to be the same command."""
    return [(clause[0].action, _heads(clause[0])) for clause in clauses]


def _heads(step: Step) -> dict[str, object]:
    heads: dict[str, object] = {}
    for role, filler in step.roles.items():
        if isinstance(filler, Description):
            heads[role] = (filler.relations[0].landmarks[0] if is_area(filler) else filler).noun
        else:
            heads[role] = filler
    return heads


def _with_alternatives(best: Reading, other: Reading, parse: Parse) -> Reading:
    """Another tree's split of the same commands into roles is one more reading, for the scene to choose from."""
    if other.skipped or [clause[0].action for clause in other.clauses] != [c[0].action for c in best.clauses]:
        return best
    clauses = tuple(
        (*own, *(step for step in more if step not in own and len(step.roles) >= len(own[0].roles)))[
            :MAX_CLAUSE_READINGS
        ]
        for own, more in zip(best.clauses, other.clauses, strict=True)
    )
    return replace(best, clauses=clauses)


def _revised(
    clauses: list[Clause], node: Tree, sentence: Sentence, rewriter: Rewriter
) -> tuple[list[Clause], tuple[str, ...]] | None:
    role = node.children[-1] if node.children else node
    if node.act == _FIX:
        is_destination = role.label is Label.DST or not rewriter.thing(role).readings
        new = rewriter.destination(role) if is_destination else rewriter.thing(role)
        clause = corrected(clauses[-1], new.readings, is_destination)
        # "Go to the hall and then to the office" has the form of a correction, but no word of one.
        marked = any(sentence.ends(CORRECTION, index) for index in range(node.start, role.start))
        adds = not marked and sentence.words[node.start - 1] in ("and", "then")
        return ([*(clauses if adds else clauses[:-1]), clause], new.cropped) if clause else None
    more = rewriter.narrowing(role)
    for index, clause in reversed(list(enumerate(clauses))):
        thing = clause[0].roles.get("object")
        if isinstance(thing, Description) and (index == 0 or len(thing.text.split()) > 1):
            narrower = with_role(clause, "object", narrowed([thing], [more]))
            return [*clauses[:index], narrower, *clauses[index + 1 :]], more.cropped
    return clauses, ()


def _follows_correction(node: Tree, tree: Tree, sentence: Sentence) -> bool:
    """As in "go to the hall actually go to the office"."""
    between = (index for index in tree.own_words() if index < node.start)
    return any(node.start in sentence.ends(CORRECTION, index) for index in between)


def _in_order_of_doing(tree: Tree, sentence: Sentence) -> list[Tree]:
    """Both "B after you A" and "before you B, A" are A and then B."""
    nodes = list(tree.children)
    for index, node in enumerate(tree.children):
        link = sentence.words[max(node.start - 2, 0) : node.start]
        if link == ["after", "you"] and index == len(nodes) - 1 > 0:
            nodes[-2:] = nodes[:-3:-1]
        elif link == ["before", "you"] and index == 0 and len(nodes) > 1:
            nodes[:2] = nodes[1::-1]
    return nodes
