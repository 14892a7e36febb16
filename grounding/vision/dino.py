"""Builds an ONNX graph of DINOv2 (Oquab et al. 2023) from its published weights, so that running it needs no torch."""

import math
from collections.abc import Mapping

import numpy as np

from grounding.vision.graph import RUNTIME_DOMAIN, Graph
from grounding.world.geometry import Floats

_NORM_EPSILON = 1e-6
_HEAD_WIDTH = 64
_MAX_WEIGHT = 63
"""Of an 8-bit weight. Seven bits keep the sums from saturating on processors without VNNI."""


def dino_graph(weights: Mapping[str, Floats], side: int) -> bytes:
    """`weights` are named as in transformers. Any other raises a KeyError.

    The graph takes `images`, which holds one square of `side` pixels, and gives its class `token`.
    """
    graph = _Transformer(weights)
    flow, layer = graph.tokens("images", side), 0
    while not layer or f"encoder.layer.{layer}.norm1.weight" in weights:
        flow = graph.block(flow, f"encoder.layer.{layer}")
        layer += 1
    graph.node("Gather", graph.norm(flow, "layernorm"), graph.integers(0), output="token")
    return graph.serialised(1, 3, side, side)


class _Transformer(Graph):
    """What flows through it has a row for each token."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        super().__init__()
        self._weights = weights
        self._width = weights["embeddings.cls_token"].shape[-1]

    def integers(self, *values: int) -> str:
        return self.constant(values, np.int64)

    def tokens(self, images: str, side: int) -> str:
        """The class token, then the patches. The positions were learned on a larger grid, and are resampled."""
        kernel, bias = (self._weights[f"embeddings.patch_embeddings.projection.{it}"] for it in ("weight", "bias"))
        positions, patch = self._weights["embeddings.position_embeddings"][0], kernel.shape[-1]
        grid = self.constant(positions[1:].T.reshape(1, self._width, math.isqrt(len(positions) - 1), -1))
        grid = self.node("Resize", grid, "", "", self.integers(1, self._width, *[side // patch] * 2), mode="cubic")
        patches = self.node("Conv", images, self.constant(kernel), self.constant(bias), strides=[patch] * 2)
        rows = self.node("Transpose", self._reshaped(self.node("Add", patches, grid), self._width, -1))
        return self.node("Concat", self.constant(self._weights["embeddings.cls_token"][0] + positions[0]), rows, axis=0)

    def block(self, flow: str, name: str) -> str:
        attended = self._attention(self.norm(flow, f"{name}.norm1"), f"{name}.attention.attention")
        first, second = (self._weights[f"{name}.layer_scale{number}.lambda1"] for number in (1, 2))
        flow = self.node("Add", flow, self._linear(attended, f"{name}.attention.output.dense", first))
        hidden = self._gelu(self._linear(self.norm(flow, f"{name}.norm2"), f"{name}.mlp.fc1"))
        return self.node("Add", flow, self._linear(hidden, f"{name}.mlp.fc2", second))

    def norm(self, flow: str, name: str) -> str:
        gain, bias = (self.constant(self._weights[f"{name}.{part}"]) for part in ("weight", "bias"))
        return self.node("LayerNormalization", flow, gain, bias, epsilon=_NORM_EPSILON)

    def _attention(self, flow: str, name: str) -> str:
        def heads(part: str, order: list[int], gain: float = 1.0) -> str:
            rows = self._linear(flow, f"{name}.{part}", gain)
            return self.node("Transpose", self._reshaped(rows, 0, -1, _HEAD_WIDTH), perm=order)

        scores = self.node("MatMul", heads("query", [1, 0, 2], _HEAD_WIDTH**-0.5), heads("key", [1, 2, 0]))
        mixed = self.node("MatMul", self.node("Softmax", scores), heads("value", [1, 0, 2]))
        return self._reshaped(self.node("Transpose", mixed, perm=[1, 0, 2]), -1, self._width)

    def _linear(self, flow: str, name: str, gain: Floats | float = 1.0) -> str:
        """In 8 bits, with a step for each output, and with the gain of the outputs folded in."""
        matrix, bias = (self._weights[f"{name}.{part}"].T * gain for part in ("weight", "bias"))
        steps = np.abs(matrix).max(axis=0) / _MAX_WEIGHT + np.finfo(np.float32).tiny
        quantised = self.constant(np.rint(matrix / steps), np.int8), self.constant(steps)
        return self.node("DynamicQuantizeMatMul", flow, *quantised, "", self.constant(bias), domain=RUNTIME_DOMAIN)

    def _gelu(self, flow: str) -> str:
        """x (1 + erf(x / √2)) / 2, in the order that the runtime fuses into one step."""
        gate = self.node("Add", self.node("Erf", self.node("Div", flow, self.constant(math.sqrt(2)))), self.constant(1))
        return self.node("Mul", self.node("Mul", flow, gate), self.constant(0.5))

    def _reshaped(self, flow: str, *shape: int) -> str:
        return self.node("Reshape", flow, self.integers(*shape))
