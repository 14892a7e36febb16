"""Image features and ImageNet classes from a pretrained ResNet, which replaces the paper's codebook of patches."""

from pathlib import Path

import numpy as np
import onnxruntime
from PIL import Image, ImageOps
from scipy.special import softmax

from grounding.vision.camera import Pixels
from grounding.vision.classes import class_counts
from grounding.world.geometry import Floats

STAGE_WEIGHTS = {"stage1": 2.0, "stage2": 2.0, "stage3": 2.0, "stage4": 1.0}
"""Early stages hold the texture that tells one mug from another. They vary less, so they count for more."""
HSV_BINS = (16, 4, 4)
"""ImageNet training makes a network nearly blind to colour, so a histogram stands beside its features."""
CENTRE_SPREAD = 0.2
"""Of a view's side: the Gaussian that weights the histogram, so that the background hardly counts."""
SCENE_SIDE = 224
_MEAN, _DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], dtype=np.float32) * 255


class Encoder:
    """`graph` is a file that `resnet_graph` made. It runs on one thread, and leaves the other core to the dialogue."""

    def __init__(self, graph: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def features(self, squares: Pixels) -> Floats:
        """One row for each square image. Each part is a Hellinger embedding: a square root, of unit length."""
        stages = self._run(squares, list(STAGE_WEIGHTS))
        parts = [*zip(STAGE_WEIGHTS.values(), stages, strict=True), (1.0, np.stack([*map(_histogram, squares)]))]
        rows = [weight * np.sqrt(part / (part.sum(axis=1, keepdims=True) + 1e-12)) for weight, part in parts]
        return np.hstack(rows).astype(np.float32)

    def class_counts(self, image: Pixels) -> dict[int, int]:
        square = ImageOps.fit(Image.fromarray(image), (SCENE_SIDE, SCENE_SIDE))
        (logits,) = self._run(np.asarray(square)[None], ["logits"])
        return class_counts(softmax(logits[0]))

    def _run(self, squares: Pixels, outputs: list[str]) -> list[Floats]:
        return list(self._session.run(outputs, {"images": ((squares - _MEAN) / _DEVIATION).transpose(0, 3, 1, 2)}))


def _histogram(square: Pixels) -> Floats:
    hsv = np.asarray(Image.fromarray(square[::2, ::2]).convert("HSV"))
    cells = np.ravel_multi_index(tuple((hsv.reshape(-1, 3).astype(int) * HSV_BINS // 256).T), HSV_BINS)
    bell = np.exp(-0.5 * (np.linspace(-0.5, 0.5, len(hsv)) / CENTRE_SPREAD) ** 2)
    return np.bincount(cells, np.outer(bell, bell).ravel(), int(np.prod(HSV_BINS))).astype(np.float32)
