"""`deixis parse`: one meaning for each line."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text
from rich.tree import Tree as Drawing

from agent.cli.lines import input_lines, print_json
from agent.files.examples import read_example_file
from agent.files.world import read_world
from agent.skills.catalog import SymbolExamples, grammar_of, with_builtins
from grammar.decision import Explanation
from grammar.meaning import Meaning
from grammar.semantic_tree import Description
from grammar.trees import Tree
from grammar.vocabulary import NO_NAMES

MAX_SHOWN_CHARACTERS = 200


def parse_lines(world: Path | None, examples: Path | None, pointed: str, explain: bool) -> None:
    setting = read_world(world) if world else None
    names = setting.scene.world.index if setting else NO_NAMES
    own = setting.scene.world.learned(SymbolExamples) if setting else None
    if examples:
        own = SymbolExamples(read_example_file(examples, names))
    grammar = grammar_of(with_builtins(setting.skills if setting else ()), own)
    console = Console(stderr=True)
    for line in input_lines():
        meaning, explanation = grammar.explain(line, names, pointed)
        record = meaning.to_json()
        if explain:
            console.print(_drawing(meaning, explanation))
            record["why"] = [f"{stage}: {remark}" for stage, remark in explanation.remarks]
        print_json(record)


def _drawing(meaning: Meaning, explanation: Explanation) -> Drawing:
    root = Drawing(_text(meaning.text, "bold"))
    for stage, remark in explanation.remarks:
        root.add(_text(f"{stage}: {remark}"))
    if explanation.verdict:
        _draw_syntax(root.add("syntax"), explanation.verdict.tree, explanation.verdict.words)
    if not meaning.clauses:
        root.add("not understood")
        return root
    decided = root.add(f"decided by the {meaning.stage} stage, with confidence {meaning.confidence:.2f}")
    for step, *others in meaning.clauses:
        branch = decided.add(_text(step.action + (f" (other readings: {len(others)})" if others else ""), "bold"))
        for role, filler in step.roles.items():
            if isinstance(filler, Description):
                _draw_description(branch.add(_text(role)), filler)
            else:
                branch.add(_text(f"{role}: {filler if isinstance(filler, str) else filler.text}"))
    return root


def _draw_syntax(parent: Drawing, tree: Tree, words: Sequence[str]) -> None:
    position = tree.start
    for child in tree.children:
        if position < child.start:
            parent.add(_text(" ".join(words[position : child.start])))
        label = f"{child.label} {child.act}".strip()
        if child.children:
            _draw_syntax(parent.add(label), child, words)
        else:
            parent.add(_text(f"{label}: {' '.join(words[child.start : child.end])}"))
        position = child.end
    if position < tree.end:
        parent.add(_text(" ".join(words[position : tree.end])))


def _draw_description(parent: Drawing, description: Description) -> None:
    qualities = [*description.modifiers, *(f"not {word}" for word in description.excluded)]
    noun = parent.add(_text(f"N {description.noun}" + (f" ({', '.join(qualities)})" if qualities else "")))
    for relation in description.relations:
        preposition = noun.add(_text(f"P {'not ' * relation.negated}{relation.preposition}"))
        for landmark in relation.landmarks:
            _draw_description(preposition, landmark)


def _text(words: str, style: str = "") -> Text:
    """Never markup, and with no control characters for the terminal."""
    return Text("".join(c if c.isprintable() else " " for c in words[:MAX_SHOWN_CHARACTERS]), style)
