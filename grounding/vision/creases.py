"""Cuts a cloud into pieces where its surface jumps or folds inwards.

Most things are nearly convex, so a concave crease is where one of them touches or stands on another.
"""

import math

import numpy as np
from scipy import ndimage

from grounding.world.geometry import Bools, Floats, Indices

SPAN = 0.008
"""Metres to either side of a point over which its bend is measured."""
MIN_BEND = math.radians(32)
"""A crease is sharper than this. The inside of a bowl and the noise on a flat face are not."""
MIN_PIECE = 1.5e-4
"""Square metres, as the camera sees them. A smaller piece is noise, and goes to its neighbours."""
MIN_CREASE = 20
"""Pixels. Fewer in a row are noise, as on a shiny lid."""
MIN_HOLE = 8
"""Pixels without depth. Fewer part nothing."""
_SQUARE = np.ones((3, 3), dtype=bool)
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


def pieces(cloud: Floats, raised: Bools, noise: Floats, focal: float) -> Indices:
    """Numbers the smooth or convex pieces of the `raised` pixels from 1. Creases and the rest are 0."""
    pixel = float(np.median(cloud[raised, 2])) / focal
    creases = _creases(_smoothed(cloud, noise), noise, max(2, round(SPAN / pixel)))
    creases &= ~_specks(creases, MIN_CREASE)
    solid = (raised & ~creases) | _specks(np.isnan(cloud[..., 2]), MIN_HOLE)
    # The opening cuts the thin necks through which two things would join where a crease fades.
    labels = ndimage.label(ndimage.binary_opening(solid, _SQUARE))[0] * raised
    large = np.bincount(labels.ravel()) >= MIN_PIECE / pixel**2
    large[0] = False
    return np.asarray((np.cumsum(large) * large)[labels])


def _specks(pixels: Bools, smaller_than: int) -> Bools:
    groups, _ = ndimage.label(pixels, _SQUARE)
    return np.asarray(pixels & (np.bincount(groups.ravel()) < smaller_than)[groups])


def _shifted(image: Floats, rows: int, columns: int) -> Floats:
    """Each pixel's neighbour at that offset, or NaN beyond the border."""
    margin = max(abs(rows), abs(columns))
    padded = np.pad(image, [(0, 0)] * (image.ndim - 2) + [(margin, margin)] * 2, constant_values=np.nan)
    return padded[..., margin + rows :, margin + columns :][..., : image.shape[-2], : image.shape[-1]]


def _smoothed(cloud: Floats, noise: Floats) -> Floats:
    """Axes first. Neighbours count in opposite pairs, and only where both are on the same surface, so edges stay."""
    depth = cloud[..., 2]
    total, weight, tolerance = depth.copy(), np.ones_like(depth), 4 * noise
    for rows, columns in _DIRECTIONS:
        middle = (_shifted(depth, rows, columns) + _shifted(depth, -rows, -columns)) / 2
        same = np.abs(middle - depth) < tolerance
        total += 2 * np.where(same, middle, 0)
        weight += 2 * same
    return np.ascontiguousarray(np.moveaxis(cloud, 2, 0) * (total / weight / depth))


def _creases(cloud: Floats, noise: Floats, span: int) -> Bools:
    """The far side of a jump in depth bends as a crease does, so one test finds both."""
    found = np.zeros(cloud.shape[1:], dtype=bool)
    for rows, columns in _DIRECTIONS:
        step = max(2, round(span / math.hypot(rows, columns)))
        before, after = _shifted(cloud, -step * rows, -step * columns), _shifted(cloud, step * rows, step * columns)
        # On a plane, inverse depth is linear in the pixel's position.
        sunk = cloud[2] - 2 / (1 / before[2] + 1 / after[2])
        into, out = cloud - before, after - cloud
        cosine = (into * out).sum(axis=0) / np.sqrt((into**2).sum(axis=0) * (out**2).sum(axis=0))
        found |= (sunk > noise) & (cosine < math.cos(MIN_BEND))
    return found
