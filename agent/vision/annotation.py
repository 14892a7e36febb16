"""Draws what was found on the colour image."""

import colorsys
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from grounding.vision.camera import Pixels
from grounding.vision.tabletop import Tabletop

TINT = 0.35
_GOLDEN_RATIO = 0.618
"""Steps of this much around the hue circle keep any number of neighbours apart."""


def annotated(color: Pixels, tabletop: Tabletop, names: Sequence[str]) -> Image.Image:
    hues = _GOLDEN_RATIO * np.arange(len(names) + 1) % 1
    palette = (255 * np.array([colorsys.hsv_to_rgb(hue, 0.75, 1) for hue in hues])).astype(np.uint8)
    tinted = (color * (1 - TINT) + palette[tabletop.mask] * TINT).astype(np.uint8)
    picture = Image.fromarray(np.where(tabletop.mask[..., None] > 0, tinted, color))
    draw, size = ImageDraw.Draw(picture), max(10, picture.width // 45)
    for number, found in enumerate(tabletop.objects, 1):
        draw.rectangle(found.bounds, outline=tuple(palette[number].tolist()), width=size // 7)
    for number, (found, name) in enumerate(zip(tabletop.objects, names, strict=True), 1):
        corner, text = (found.bounds[0], max(0, found.bounds[1] - size - 2)), f"{number} {name}"
        draw.rectangle(draw.textbbox(corner, text, font_size=size), fill=tuple(palette[number].tolist()))
        draw.text(corner, text, fill="black", font_size=size)
    return picture
