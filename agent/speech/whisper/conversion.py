"""Whisper's published weights to CTranslate2's format. CTranslate2's own converter would need torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

TIMESTAMP_STEP = 0.02
"""Seconds between Whisper's timestamp tokens, which older tokenizer files leave out."""

_Weights = dict[str, NDArray[Any]]


def convert(source: Path, target: Path) -> None:
    """Write the Transformers checkpoint in `source` to `target`, in int8, with its tokenizer."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    if config.get("model_type") != "whisper":
        raise ValueError("its config.json does not describe a Whisper model")
    weights = _read_weights(source)

    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill(spec.encoder.conv1, weights, "encoder.conv1")
    _fill(spec.encoder.conv2, weights, "encoder.conv2")
    _fill_stack(spec.encoder, weights, "encoder")
    _fill_stack(spec.decoder, weights, "decoder")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights.get("proj_out.weight", spec.decoder.embeddings.weight)

    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)[: config["vocab_size"]]
    tokens += [f"<|{step * TIMESTAMP_STEP:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = []
    spec.config.suppress_ids_begin = [ids["Ġ"], ids["<|endoftext|>"]]  # No transcript opens with a blank or its end.
    spec.config.lang_ids = list(range(ids["<|startoftranscript|>"] + 1, ids["<|translate|>"]))
    spec.config.alignment_heads = []

    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _read_weights(source: Path) -> _Weights:
    files = [*source.glob("model.safetensors"), *source.glob("model-*.safetensors")]
    if not files:
        raise ValueError("it has no model.safetensors")
    return {
        name.removeprefix("model."): tensor.astype(np.float32, copy=False)
        for file in files
        for name, tensor in load_file(file).items()
    }


def _fill_stack(stack: Any, weights: _Weights, side: str) -> None:
    stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, f"{side}.layer_norm")
    for index, layer in enumerate(stack.layer):
        name = f"{side}.layers.{index}"
        _fill_attention(layer.self_attention, weights, f"{name}.self_attn", [["q", "k", "v"], ["out"]])
        if side == "decoder":
            _fill_attention(layer.attention, weights, f"{name}.encoder_attn", [["q"], ["k", "v"], ["out"]])
        _fill(layer.ffn.linear_0, weights, f"{name}.fc1")
        _fill(layer.ffn.linear_1, weights, f"{name}.fc2")
        _fill_norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")


def _fill_attention(attention: Any, weights: _Weights, name: str, groups: list[list[str]]) -> None:
    """CTranslate2 fuses the projections that share an input; `groups` says which they are."""
    for linear, group in zip(attention.linear, groups, strict=True):
        _fill(linear, weights, *(f"{name}.{part}_proj" for part in group))
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")


def _fill(layer: Any, weights: _Weights, *names: str) -> None:
    """Stack the named layers into one. Whisper's key projections have no bias, which is a bias of zero."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    layer.weight = np.concatenate(list(matrices.values()))
    layer.bias = np.concatenate(
        [weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32)) for name, matrix in matrices.items()]
    )


def _fill_norm(norm: Any, weights: _Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
