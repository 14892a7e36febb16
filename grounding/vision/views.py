"""A view of one object, as the encoder takes it, and jittered copies of it to learn from."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from grounding.vision.camera import Pixels

SIDE = 160
"""Pixels. At 224 a view takes twice as long, and few things on a table are that large in the image."""
BLANK = (128, 128, 128)
"""What stands behind an object that was cut out."""
JITTERS = 3
MAX_TURN = math.radians(12)
ZOOMS = (0.85, 1.05)
MAX_SHIFT = 0.04
"""Of the side."""
GAINS = (0.85, 1.15)
"""Of the brightness."""


@dataclass(frozen=True, eq=False)
class View:
    """`pixels` is a square of `SIDE`. What was learned from a `cut_out` view holds on any table."""

    pixels: Pixels
    cut_out: bool = False


def view_of(image: Pixels) -> View:
    """The image, padded to a square. A fourth channel, if it hides anything, cuts the object out."""
    color, opacity = image[..., :3], image[..., 3:] / np.float32(255)
    if cut_out := bool(opacity.size and opacity.min() < 0.5):
        color = np.rint(color * opacity + (1 - opacity) * BLANK).astype(np.uint8)
    height, width = (max(1, round(SIDE * length / max(color.shape[:2]))) for length in color.shape[:2])
    small = np.asarray(Image.fromarray(color).resize((width, height), Image.Resampling.BILINEAR))
    border = np.median(np.vstack([small[0], small[-1], small[:, 0], small[:, -1]]), axis=0)
    square = np.full((SIDE, SIDE, 3), BLANK if cut_out else border, dtype=np.uint8)
    square[(SIDE - height) // 2 :, (SIDE - width) // 2 :][:height, :width] = small
    return View(square, cut_out)


def jittered(pixels: Pixels) -> Pixels:
    """The view itself, then copies that are mirrored, turned, scaled, shifted and lit differently."""
    random, margin = np.random.default_rng(int(pixels.sum())), SIDE // 4
    padded = Image.fromarray(np.pad(pixels, [(margin, margin), (margin, margin), (0, 0)], mode="edge"))
    copies = [pixels]
    for number in range(JITTERS):
        turn, mirror = random.uniform(-MAX_TURN, MAX_TURN), 1 if number % 2 else -1
        cosine, sine = math.cos(turn), math.sin(turn)
        linear = random.uniform(*ZOOMS) * np.array([[mirror * cosine, -sine], [mirror * sine, cosine]])
        shift = margin + SIDE * (0.5 + random.uniform(-MAX_SHIFT, MAX_SHIFT, 2)) - linear.sum(axis=1) * SIDE / 2
        affine = np.column_stack([linear, shift]).ravel().tolist()
        copy = padded.transform((SIDE, SIDE), Image.Transform.AFFINE, affine, Image.Resampling.BILINEAR)
        copies.append(np.clip(np.asarray(copy) * random.uniform(*GAINS), 0, 255).astype(np.uint8))
    return np.stack(copies)
