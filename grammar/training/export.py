"""Writes a trained parser as ONNX, with its encoder in 8 bits."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from grammar.chart import SETTINGS, TOKENIZER, WEIGHTS


class _OneSentence(torch.nn.Module):
    def __init__(self, parser: Any) -> None:
        super().__init__()
        self.parser = parser

    def forward(self, pieces: torch.Tensor, words: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        batch = {
            "input_ids": pieces,
            "attention_mask": None,
            "words_from_tokens": words,
            "valid_token_mask": words >= 0,
        }
        spans, acts = self.parser({name: _Absent() if value is None else value for name, value in batch.items()})
        return spans[0, :, :, 1:], acts[0, 1:-1].log_softmax(-1)


class _Absent:
    """benepar moves the attention mask to its device. One sentence has no padding, and so needs no mask."""

    def to(self, device: object) -> None:
        return None


def export(parser: Any, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    parser.pretrained_model.set_attn_implementation("eager")
    with TemporaryDirectory() as scratch:
        exact = Path(scratch, WEIGHTS)
        torch.onnx.export(
            _OneSentence(parser).eval(),
            (torch.arange(7)[None], torch.tensor([[0, 1, 3, 4, 6]], dtype=torch.int32)),
            exact,
            input_names=["pieces", "words"],
            output_names=["spans", "acts"],
            dynamic_axes={"pieces": {1: "pieces"}, "words": {1: "words"}},
            opset_version=17,
            dynamo=False,
        )
        head = [node.name for node in onnx.load(exact).graph.node if "pretrained_model" not in node.name]
        # Seven bits of range keep the sums from saturating on processors without VNNI.
        quantize_dynamic(
            exact,
            folder / WEIGHTS,
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            nodes_to_exclude=head,
        )
    vocabulary = parser.retokenizer.tokenizer.get_vocab()
    (folder / TOKENIZER).write_text("\n".join(sorted(vocabulary, key=vocabulary.get)) + "\n", encoding="utf-8")
    write_settings(folder, {"acts": list(parser.tag_vocab), "calibration": [1.0, 0.0]})


def write_settings(folder: Path, settings: dict[str, Any]) -> None:
    (folder / SETTINGS).write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")
