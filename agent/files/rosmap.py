"""ROS maps, read as Nav2's map_server reads them."""

import warnings
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from PIL import Image
from pydantic import BeforeValidator, Field

from agent.entries import Entry, FileName, Metres
from agent.errors import FileError
from agent.files.documents import read_document
from grounding.world.geometry import Bools, Pose
from grounding.world.occupancy import OccupancyMap

MAX_PIXELS = 25_000_000
BAND = 256
"""Rows that are converted at a time, since each pixel then takes 20 bytes."""
UNKNOWN_GREY = 205
"""What map_saver writes for unexplored cells. Its own default `free_thresh` of 0.25 would load them as free."""


class _MapFile(Entry, extra="ignore"):
    image: FileName
    resolution: Annotated[float, Field(ge=0.005, le=1)]
    origin: tuple[Metres, Metres, float]
    negate: bool
    occupied_thresh: Annotated[float, Field(ge=0, le=1)]
    free_thresh: Annotated[float, Field(ge=0, le=1)]
    mode: Annotated[Literal["trinary", "scale", "raw"], BeforeValidator(lambda mode: str(mode).lower())] = "trinary"


def read_map(path: Path) -> OccupancyMap:
    meta = read_document(path, _MapFile)
    image_path = path.parent / meta.image
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(image_path) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValueError(f"it has more than {MAX_PIXELS:,} pixels")
            bands = ((0, top, image.width, min(top + BAND, image.height)) for top in range(0, image.height, BAND))
            free = np.concatenate([_free_cells(image.crop(band), meta) for band in bands])
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise FileError(
            f"{path}: cannot read its image {image_path}: {getattr(error, 'strerror', None) or error}"
        ) from None
    if not free.any():
        raise FileError(f"{path}: no cell is free; check negate, free_thresh and mode")
    # Row 0 of an image is its top, and the origin is its lower left corner.
    return OccupancyMap(free[::-1], meta.resolution, Pose(meta.origin[:2], meta.origin[2])).cropped()


def _free_cells(image: Image.Image, meta: _MapFile) -> Bools:
    if image.mode.startswith("I"):
        shade = np.asarray(image, dtype=np.float32) / 257
    else:
        shade = np.asarray(image.convert("RGB")).mean(axis=2, dtype=np.float32)
    if meta.mode == "raw":
        return np.asarray(np.round(shade) == 0)
    known = np.round(shade) != UNKNOWN_GREY
    if image.has_transparency_data:
        alpha = np.asarray(image.convert("RGBA"))[..., 3]
        if meta.mode == "trinary":
            shade = (3 * shade + alpha) / 4
        else:
            known &= alpha == 255
    occupancy = shade / 255 if meta.negate else 1 - shade / 255
    return np.asarray(known & (occupancy < meta.free_thresh) & (occupancy <= meta.occupied_thresh))
