"""Image features and ImageNet classes from pretrained networks, which replace the paper's codebook of patches."""

from pathlib import Path

import numpy as np
import onnxruntime
from PIL import Image, ImageOps
from scipy.special import softmax

from grounding.vision.camera import Pixels
from grounding.vision.classes import class_counts
from grounding.world.geometry import Floats

STAGE_WEIGHTS = {"stage1": 1.0, "stage2": 1.0, "stage3": 1.0, "stage4": 0.5}
"""Beside 1 for DINOv2. Early stages hold the texture that tells one mug from another, but vary less than the last."""
TOKEN_SIDE = 154
"""Pixels, for DINOv2: 11 by 11 patches. At 112 it takes half as long, but knows fewer things from a new side."""
HSV_BINS, HSV_WEIGHT = (16, 4, 4), 0.6
"""ImageNet training makes a network nearly blind to colour, so a histogram stands beside its features."""
CENTRE_SPREAD = 0.2
"""Of a view's side: the Gaussian that weights the histogram, so that the background hardly counts."""
SCENE_SIDE = 224
_MEAN, _DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], dtype=np.float32) * 255


class Network:
    """`graph` is from `resnet_graph` or `dino_graph`. It runs on one thread, and leaves a core to the dialogue."""

    def __init__(self, graph: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def run(self, squares: Pixels, *outputs: str) -> list[Floats]:
        return list(self._session.run(outputs, {"images": ((squares - _MEAN) / _DEVIATION).transpose(0, 3, 1, 2)}))


def view_features(resnet: Network, dino: Network, squares: Pixels) -> Floats:
    """One row for each square image. Each part is as long as its weight. All but the token are square roots."""
    stages = resnet.run(squares, *STAGE_WEIGHTS)
    parts = [*zip(STAGE_WEIGHTS.values(), stages, strict=True), (HSV_WEIGHT, np.stack([*map(_histogram, squares)]))]
    rows = [weight * np.sqrt(part / (part.sum(axis=1, keepdims=True) + 1e-12)) for weight, part in parts]
    return np.hstack([*rows, np.stack([class_token(dino, square) for square in squares])]).astype(np.float32)


def class_token(dino: Network, square: Pixels) -> Floats:
    """Of unit length. Images go one at a time, because 8-bit steps that fit a whole batch would tie them together."""
    small = Image.fromarray(square).resize((TOKEN_SIDE, TOKEN_SIDE), Image.Resampling.BICUBIC)
    ((token,),) = dino.run(np.asarray(small)[None], "token")
    return np.asarray(token / np.linalg.norm(token))


def scene_classes(resnet: Network, image: Pixels) -> dict[int, int]:
    square = ImageOps.fit(Image.fromarray(image), (SCENE_SIDE, SCENE_SIDE))
    (logits,) = resnet.run(np.asarray(square)[None], "logits")
    return class_counts(softmax(logits[0]))


def _histogram(square: Pixels) -> Floats:
    hsv = np.asarray(Image.fromarray(square[::2, ::2]).convert("HSV"))
    cells = np.ravel_multi_index(tuple((hsv.reshape(-1, 3).astype(int) * HSV_BINS // 256).T), HSV_BINS)
    bell = np.exp(-0.5 * (np.linspace(-0.5, 0.5, len(hsv)) / CENTRE_SPREAD) ** 2)
    return np.bincount(cells, np.outer(bell, bell).ravel(), int(np.prod(HSV_BINS))).astype(np.float32)
