"""Builds an ONNX graph of a ResNet from its published weights, so that running it needs no torch."""

from collections.abc import Mapping

import numpy as np

from grounding.vision.graph import Graph
from grounding.world.geometry import Floats

_NORM_EPSILON = 1e-5


def resnet_graph(weights: Mapping[str, Floats]) -> bytes:
    """`weights` are named as in timm and torchvision, for basic or bottleneck blocks. Any other raises a KeyError.

    The graph takes `images`, and gives `logits` and the mean of each stage's channels, `stage1` to `stage4`.
    """
    graph = _ResNet(weights)
    flow = graph.node("Relu", graph.convolution("images", "conv1", "bn1", stride=2))
    flow = graph.node("MaxPool", flow, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for stage in range(1, 5):
        block = 0
        while not block or f"layer{stage}.{block}.conv1.weight" in weights:
            flow = graph.block(flow, f"layer{stage}.{block}", stride=2 if stage > 1 and not block else 1)
            block += 1
        graph.node("Flatten", graph.node("GlobalAveragePool", flow), output=f"stage{stage}")
    head = graph.constant(weights["fc.weight"]), graph.constant(weights["fc.bias"])
    graph.node("Gemm", "stage4", *head, transB=1, output="logits")
    return graph.serialised("batch", 3, "height", "width")


class _ResNet(Graph):
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        super().__init__()
        self._weights = weights

    def convolution(self, flow: str, name: str, norm: str, stride: int) -> str:
        """With its batch normalisation folded in."""
        kernel = self._weights[f"{name}.weight"]
        gain, bias, mean, variance = (
            self._weights[f"{norm}.{part}"] for part in ("weight", "bias", "running_mean", "running_var")
        )
        gain = gain / np.sqrt(variance + _NORM_EPSILON)
        folded = self.constant(kernel * gain[:, None, None, None]), self.constant(bias - gain * mean)
        return self.node("Conv", flow, *folded, strides=[stride] * 2, pads=[kernel.shape[-1] // 2] * 4)

    def block(self, entry: str, name: str, stride: int) -> str:
        """The stride belongs to the block's first 3 by 3 convolution."""
        depth = 3 if f"{name}.conv3.weight" in self._weights else 2
        flow = entry
        for layer in range(1, depth + 1):
            flow = self.convolution(
                flow, f"{name}.conv{layer}", f"{name}.bn{layer}", stride if layer == depth - 1 else 1
            )
            flow = self.node("Relu", flow) if layer < depth else flow
        if f"{name}.downsample.0.weight" in self._weights:
            entry = self.convolution(entry, f"{name}.downsample.0", f"{name}.downsample.1", stride)
        return self.node("Relu", self.node("Add", flow, entry))
