"""From nothing to a parser's folder: the treebank, training, export and calibration."""

from collections.abc import Sequence
from pathlib import Path

import torch

from grammar.cascade import Grammar
from grammar.chart import ChartParser
from grammar.meaning import Stage
from grammar.templates import Phrasings
from grammar.training.checking import checked_cases, platt
from grammar.training.export import export, write_settings
from grammar.training.fitting import fit, new_parser
from grammar.training.treebank import treebank


def build(folder: Path, skills: Sequence[Phrasings], encoder: str, layers: int, sentences: int, seed: int) -> None:
    torch.manual_seed(seed)
    examples = treebank(sentences, seed)
    parser = new_parser(encoder, layers, examples)
    fit(parser, examples, seed)
    export(parser, folder)
    calibrate(folder, skills)


def calibrate(folder: Path, skills: Sequence[Phrasings]) -> None:
    parser = ChartParser(folder)
    grammar = Grammar(skills, stages=[Stage.PARSER], parser=lambda: parser)
    scores, right = [], []
    for case in checked_cases()[0]:
        meaning, why = grammar.explain(case.text)
        if meaning.stage is Stage.PARSER and why.verdict:
            scores.append(why.verdict.score)
            right.append(case.is_met_by(meaning))
    write_settings(folder, parser.settings | {"calibration": platt(scores, right)})
