"""Each stage's share and accuracy, what is lost without it, and a hassil template set beside them.

python -m benchmarks.language [--sentences FILE] [--examples FILE]
"""

import argparse
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import yaml
from hassil import Intents, recognize_best

from agent.files.examples import read_example_file
from agent.skills.catalog import with_builtins
from grammar.cascade import Grammar
from grammar.markov import TASKS, Labelled, confusion
from grammar.meaning import Meaning, Stage, Step
from grammar.semantic_tree import Description
from grammar.symbols import builtin_examples
from grammar.training.checking import Case, checked_cases
from grammar.vocabulary import NO_NAMES
from grounding.results import ACT_THRESHOLD

Parser = Callable[[str], Meaning]
REPEATS = 5


def hassil_parser() -> Parser:
    """hassil matches one command, so the sentence is first split at "and" and "then"."""
    intents = Intents.from_dict(yaml.safe_load(Path(__file__).with_name("hassil.yaml").read_text()))

    def parse(text: str) -> Meaning:
        clauses = []
        for part in re.split(r",? (?:and then|then|and) ", text):
            if (found := recognize_best(part, intents)) is None:
                return Meaning(text)
            roles = {name: Description(str(entity.text), "") for name, entity in found.entities.items()}
            clauses.append((Step(found.intent.name, roles),))
        return Meaning(text, tuple(clauses), confidence=1.0)

    return parse


def milliseconds(parse: Parser, texts: Sequence[str]) -> str:
    """CPU time, after a first pass that loads the models."""
    times = np.zeros((REPEATS, len(texts)))
    for repeat, index in np.ndindex(times.shape):
        start = time.process_time()
        parse(texts[index])
        times[repeat, index] = time.process_time() - start
    median, worst = np.percentile(times[1:] * 1000, [50, 99])
    return f"{median:7.2f} {worst:7.2f}"


def compare(parsers: dict[str, Parser], cases: Sequence[Case]) -> None:
    commands = sum(bool(case.steps) for case in cases)
    print(f"{commands} commands and {len(cases) - commands} other sentences that the parser was not trained on")
    print(f"{'':18} {'commands':>8} {'others':>7} {'rash acts':>10} {'median':>7} {'p99 ms':>7}")
    for name, parse in parsers.items():
        judged = [(case, meaning := parse(case.text), case.is_met_by(meaning)) for case in cases]
        shares = [np.mean([right for case, _, right in judged if bool(case.steps) == kind]) for kind in (True, False)]
        rash = sum(not right and meaning.confidence >= ACT_THRESHOLD for _, meaning, right in judged)
        print(f"{name:18} {shares[0]:8.3f} {shares[1]:7.3f} {rash:10} {milliseconds(parse, [c.text for c in cases])}")


def by_stage(parse: Parser, cases: Sequence[Case]) -> None:
    judged = [(meaning := parse(case.text), case.is_met_by(meaning)) for case in cases]
    print(f"\n{'decided by':18} {'share':>8} {'right':>7} {'confidence':>10}")
    for stage in (*Stage, "nothing"):
        if own := [(meaning.confidence, right) for meaning, right in judged if _decider(meaning) == stage]:
            confidence, right = np.mean(own, axis=0)
            print(f"{stage:18} {len(own) / len(cases):8.3f} {right:7.3f} {confidence:10.3f}")


def symbols(examples: Sequence[Labelled]) -> None:
    matrix = confusion(examples)
    print(
        f"\nsemantic symbols, 10-fold: {matrix.trace() / matrix.sum():.3f} of {matrix.sum()}; rows are what was meant"
    )
    print(" " * 8 + "".join(f"{task:>8}" for task in TASKS))
    for task, row in zip(TASKS, matrix, strict=True):
        print(f"{task:8}" + "".join(f"{count:8}" for count in row))


def _decider(meaning: Meaning) -> str:
    return meaning.stage.value if meaning.clauses else "nothing"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--sentences", type=Path, help="also time these: one a line, or JSON Lines with a text field")
    options.add_argument("--examples", type=Path, help="cross-validate the symbol classifier on these")
    arguments = options.parse_args()
    skills = [skill.to_phrasings() for skill in with_builtins()]
    parsers: dict[str, Parser] = {"cascade": Grammar(skills).parse}
    for stage in Stage:
        parsers[f"without {stage}"] = Grammar(skills, stages=set(Stage) - {stage}).parse
    parsers["hassil"] = hassil_parser()
    cases = checked_cases()[1]
    compare(parsers, cases)
    by_stage(parsers["cascade"], cases)
    symbols(read_example_file(arguments.examples, NO_NAMES) if arguments.examples else builtin_examples())
    if arguments.sentences:
        lines = arguments.sentences.read_text(encoding="utf-8-sig").splitlines()
        texts = [json.loads(line)["text"] if line.startswith("{") else line for line in lines if line.strip()]
        print(f"\n{len(texts)} sentences: median and p99 in ms, and who decided")
        for name in ("cascade", "hassil"):
            deciders = Counter(_decider(parsers[name](text)) for text in texts)
            print(f"{name:18} {milliseconds(parsers[name], texts)}  {dict(deciders)}")


if __name__ == "__main__":
    main()
