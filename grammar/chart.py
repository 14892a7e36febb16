"""Runs the exported benepar model, and decodes its likeliest trees."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from itertools import pairwise
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grammar.trees import DESCRIBING, NO_ACT, SPAN_LABELS, Label, Tree, leaves
from lexicon.tokens import Token

SHIPPED = Path(str(files("grammar").joinpath("model")))
WEIGHTS, TOKENIZER, SETTINGS = "parser.onnx", "vocabulary.txt", "parser.json"

MAX_TREES = 4
MIN_TREE_PROBABILITY = 0.04
MIN_LOG_ODDS = -6.0
"""Spans with worse odds against being no constituent are pruned from the chart."""
MAX_SPANS_PER_WORD = 4
ACT_EVIDENCE = 0.5
"""The weight of a word's log odds of being in a clause. It is below 1 because neighbours err together."""
ROLE_BONUS = 1.0
"""Log odds. Where a role's end is in doubt each span alone is unlikely, though one of them is all but certain."""
MAX_PIECES = 256
"""Word pieces that the encoder is given."""

_PARTS = (Label.NP, Label.PP, Label.REL)
_CHILDREN: dict[Label, tuple[Label, ...]] = {
    Label.S: (Label.VP,),
    Label.VP: (*DESCRIBING, Label.MSG, Label.AMT),
    Label.PP: (Label.NP,),
    **dict.fromkeys(DESCRIBING, _PARTS),
}
Scores = NDArray[np.float32]
_Scored = list[tuple[float, tuple[Tree, ...]]]


@dataclass(frozen=True)
class Parse:
    """`probability` is among the trees found; `act_probability` is that of the least sure clause's act."""

    tree: Tree
    probability: float
    act_probability: float


class ChartParser:
    def __init__(self, folder: Path = SHIPPED) -> None:
        # Imported here because a dialogue that templates cover never needs them.
        from onnxruntime import InferenceSession, SessionOptions
        from tokenizers import BertWordPieceTokenizer

        options = SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = InferenceSession(folder / WEIGHTS, options, providers=["CPUExecutionProvider"])
        self._tokenizer = BertWordPieceTokenizer(str(folder / TOKENIZER))
        self.settings: dict[str, Any] = json.loads((folder / SETTINGS).read_text(encoding="utf-8"))

    def parse(self, tokens: Sequence[Token]) -> list[Parse]:
        """The likeliest trees, best first."""
        scores = self.scores(tokens)
        return Chart(*scores, self.settings["acts"]).parses() if scores else []

    def scores(self, tokens: Sequence[Token]) -> tuple[Scores, Scores] | None:
        """Log odds by first word, last word and label; and log P(act) by word. A word is read at its last piece."""
        encoding = self._tokenizer.encode(leaves(tokens), is_pretokenized=True)
        last_pieces = {word: piece for piece, word in enumerate(encoding.word_ids) if word is not None}
        if len(last_pieces) < len(tokens) or len(encoding.ids) > MAX_PIECES:
            return None
        words = np.array([[0, *last_pieces.values(), len(encoding.ids) - 1]], dtype=np.int32)
        spans, acts = self._session.run(None, {"pieces": np.array([encoding.ids]), "words": words})
        return spans, acts


@cache
def shipped_parser() -> ChartParser:
    return ChartParser()


class Chart:
    """k-best CKY over the pruned chart, held to the treebank's rules of what may stand inside what."""

    def __init__(self, spans: Scores, acts: Scores, names: Sequence[str]) -> None:
        self._length = length = len(acts)
        self._names, self._acts = names, acts
        odds = acts - acts[:, [names.index(NO_ACT)]]
        odds[:, names.index(NO_ACT)] = -1e3
        self._evidence = np.vstack([np.zeros(len(names)), odds.cumsum(axis=0)]) * ACT_EVIDENCE
        firsts, lasts, labels = np.nonzero(spans > MIN_LOG_ODDS)
        values = spans[firsts, lasts, labels]
        kept = [index for index in np.argsort(-values) if firsts[index] <= lasts[index]][
            : MAX_SPANS_PER_WORD * length + 4
        ]
        self._spans = {
            (SPAN_LABELS[labels[index]], int(firsts[index]), int(lasts[index]) + 1): float(values[index])
            for index in kept
        }
        # Each run of words with one act may be a clause, whatever the chart says of its ends.
        best = acts.argmax(axis=1)
        cuts = [0, *(np.flatnonzero(np.diff(best)) + 1).tolist(), length]
        for start, end in [*pairwise(cuts), (0, length)]:
            self._spans.setdefault((Label.VP, start, end), MIN_LOG_ODDS)
        by_end = sorted(self._spans, key=lambda span: span[2])
        self._within = {parent: [span for span in by_end if span[0] in labels] for parent, labels in _CHILDREN.items()}
        self._nodes = cache(self._scored_nodes)

    def parses(self) -> list[Parse]:
        rows = self._rows(Label.S, 0, self._length)
        weights = [math.exp(score - rows[0][0]) for score, _ in rows]
        return [
            Parse(
                self._filled(Tree(Label.S, 0, self._length, row)),
                weight / sum(weights),
                min(map(self._sureness, row), default=1),
            )
            for (_, row), weight in zip(rows, weights, strict=True)
            if weight / sum(weights) >= MIN_TREE_PROBABILITY
        ]

    def _rows(self, parent: Label, start: int, end: int) -> _Scored:
        """The best rows of children. Below a role only one is kept, since its attachment is the scene's to settle."""
        keep = MAX_TREES if parent in (Label.S, Label.VP) else 1
        best: list[tuple[int, _Scored]] = [(start, [(0.0, ())])]
        for label, first, last in self._within.get(parent, ()):
            if start <= first and last <= end and (parent is Label.S or last - first < end - start):
                before = next(rows for reach, rows in reversed(best) if reach <= first)
                nodes = self._nodes(label, first, last)
                longer = [(score + own, (*row, node)) for score, row in before for own, node in nodes]
                best.append((last, sorted(best[-1][1] + longer, key=itemgetter(0), reverse=True)[:keep]))
        return best[-1][1]

    def _scored_nodes(self, label: Label, start: int, end: int) -> list[tuple[float, Tree]]:
        own, act = self._spans[label, start, end], ""
        if label in _CHILDREN[Label.VP]:
            return [(own + ROLE_BONUS, Tree(label, start, end))]
        if label is Label.VP:
            evidence = self._evidence[end] - self._evidence[start]
            own, act = own + float(evidence.max()), self._names[evidence.argmax()]
        return [(own + score, Tree(label, start, end, row, act)) for score, row in self._rows(label, start, end)]

    def _filled(self, tree: Tree) -> Tree:
        """The inside of a role is chosen last, so that it has no say in where the role ends."""
        if tree.label in DESCRIBING:
            return replace(tree, children=self._rows(tree.label, tree.start, tree.end)[0][1])
        return replace(tree, children=tuple(map(self._filled, tree.children)))

    def _sureness(self, clause: Tree) -> float:
        return float(np.exp(self._acts[clause.start : clause.end, self._names.index(clause.act)]).mean())
