"""Trains benepar's chart parser over a pretrained encoder."""

import logging
from collections.abc import Sequence
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import torch
from benepar.nkutil import HParams
from benepar.parse_chart import ChartParser
from torch.nn.functional import cross_entropy
from transformers import PreTrainedTokenizerFast

from grammar.training.notation import Example
from grammar.trees import DESCRIBING, NO_ACT, SPAN_LABELS, leaves

BATCH = 24
BATCHES_SORTED_TOGETHER = 40
"""Sentences of like length share a batch, so that little of the work is padding."""
ENCODER_RATE, HEAD_RATE = 1.5e-4, 1.5e-3
WARM_UP = 0.05
"""Of all steps. The rates then fall to zero in a straight line."""
ACT_WEIGHT = 4.0
"""The loss of a sentence's mean word, against that of the sum of its spans."""
ACT_SMOOTHING = 0.02
IGNORED = -100

_log = logging.getLogger(__name__)


def new_parser(encoder: str, layers: int, examples: Sequence[Example]) -> Any:
    """With the lowest `layers` of the encoder. Its word vectors stay fixed, so unseen words keep their neighbours."""
    acts = sorted({act for example in examples for act in _acts(example)})
    settings = HParams(
        use_pretrained=True,
        pretrained_model=encoder,
        use_chars_lstm=False,
        use_encoder=False,
        d_model=256,
        d_label_hidden=128,
        predict_tags=True,
        d_tag_hidden=128,
        tag_loss_scale=ACT_WEIGHT,
        force_root_constituent=False,
    )
    # benepar asks the tokenizer where its start and end marks go, by a method that transformers 5 no longer has.
    with patch.object(PreTrainedTokenizerFast, "build_inputs_with_special_tokens", _with_marks, create=True):
        parser = ChartParser(_numbered(acts), _numbered(["", *SPAN_LABELS]), None, settings)
    model = parser.pretrained_model
    model.encoder.layer, model.pooler = model.encoder.layer[:layers], None
    model.embeddings.requires_grad_(False)
    return parser


def fit(parser: Any, examples: Sequence[Example], seed: int) -> None:
    """One pass. Each span is classified on its own, which gives probabilities; benepar's margin loss gives none."""
    batches = _batches(examples, Random(seed))
    encoder = [weight for weight in parser.pretrained_model.parameters() if weight.requires_grad]
    head = [weight for name, weight in parser.named_parameters() if not name.startswith("pretrained_model")]
    groups = [{"params": encoder, "lr": ENCODER_RATE}, {"params": head, "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), 1, (steps - step) / ((1 - WARM_UP) * steps))
    )
    parser.train()
    # No sentence is seen twice, so the encoder's dropout would only cost time.
    parser.pretrained_model.eval()
    total = 0.0
    for step, batch in enumerate(batches, 1):
        loss = _loss(parser, batch)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(encoder + head, 1.0)
        optimizer.step()
        schedule.step()
        total += loss.item()
        if step % 50 == 0:
            _log.info("step %d of %d: loss %.3f", step, steps, total / 50)
            total = 0.0
    parser.eval()


def _loss(parser: Any, batch: Sequence[Example]) -> Any:
    words = [leaves(example.tokens) for example in batch]
    encoded = [parser.encode(SimpleNamespace(words=row, space_after=[True] * len(row), tree=None)) for row in words]
    span_scores, act_scores = parser(parser.pad_encoded(encoded))
    spans = torch.full(span_scores.shape[:3], IGNORED)
    acts = torch.full(act_scores.shape[:2], IGNORED)
    for row, example in enumerate(batch):
        length = len(example.tokens)
        spans[row, :length, :length] = torch.full((length, length), IGNORED).tril(-1)
        for node in example.tree.walk():
            if node.label in DESCRIBING and not node.children:
                spans[row, node.start : node.end, node.start : node.end] = IGNORED
        for (start, end), label in _spans(example).items():
            spans[row, start, end - 1] = parser.label_vocab[label]
        acts[row, 1 : length + 1] = torch.tensor([parser.tag_vocab[act] for act in _acts(example)])
    span_loss = cross_entropy(span_scores.flatten(0, 2), spans.flatten(), reduction="sum") / len(batch)
    act_loss = cross_entropy(act_scores.flatten(0, 1), acts.flatten(), label_smoothing=ACT_SMOOTHING)
    return span_loss + ACT_WEIGHT * act_loss


def _spans(example: Example) -> dict[tuple[int, int], str]:
    """Of nodes over the same words, the outermost; the rewrite rules need no more."""
    return {(node.start, node.end): node.label for node in reversed([*example.tree.walk()][1:])}


def _acts(example: Example) -> list[str]:
    acts = [NO_ACT] * len(example.tokens)
    for clause in example.tree.children:
        acts[clause.start : clause.end] = [clause.act] * (clause.end - clause.start)
    return acts


def _batches(examples: Sequence[Example], random: Random) -> list[Sequence[Example]]:
    batches: list[Sequence[Example]] = []
    size = BATCH * BATCHES_SORTED_TOGETHER
    for start in range(0, len(examples), size):
        alike = sorted(examples[start : start + size], key=lambda example: len(example.tokens))
        batches += [alike[first : first + BATCH] for first in range(0, len(alike), BATCH)]
    random.shuffle(batches)
    return batches


def _numbered(names: Sequence[str]) -> dict[str, int]:
    return {name: index for index, name in enumerate(names)}


def _with_marks(tokenizer: Any, ids: list[int]) -> list[int]:
    return [tokenizer.cls_token_id, *ids, tokenizer.sep_token_id]
