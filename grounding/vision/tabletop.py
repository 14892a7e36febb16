"""From an RGB-D frame to the objects on its table (Guadarrama et al. 2013, section III-B)."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.spatial import KDTree

from grounding.vision.camera import RGBD, Pixels, Transform
from grounding.vision.creases import pieces
from grounding.vision.joining import TOUCHING, joined
from grounding.vision.table import Table, beyond, find_table
from grounding.world.entities import color_word
from grounding.world.geometry import Bools, Box, Floats, Indices

MIN_SIZE = 0.03
"""Metres along an object's longest side. What is smaller is noise."""
MAX_SIZE = 0.7
"""Metres, across or above the table. What is larger is a wall, furniture or a person."""
MAX_OBJECTS = 255
"""What an 8-bit mask can number."""
OVERHANG = 0.25
"""Metres by which an object may reach beyond the visible table."""
EDGE = 0.01
EDGE_NOISES = 7
"""Metres, and deviations of depth on top. A wall or a chair that touches the table lies within this of its outline."""
MIN_OVER_TABLE = 0.1
"""The share of an object's points that must lie over the table."""
PIXEL = 0.0026
"""Metres: the spacing at which creases are sought. A finer one shows only more noise."""
MAX_WORK = 100_000
"""Pixels in which creases are sought, which bounds the time that a frame takes."""
TABLE_PIXELS = 20_000
"""Pixels among which the table is sought: several for each voxel."""
CROP_MARGIN = 0.1
"""Of an object's width and height, on each side."""
COLOR_SAMPLE = 150
"""Pixels that vote on an object's colour."""


@dataclass(frozen=True, eq=False)
class Segment:
    """`bounds` is left, top, right and bottom in pixels. `crop` has a margin, and the mask as a fourth channel."""

    box: Box
    color: str
    bounds: tuple[int, int, int, int]
    crop: Pixels


@dataclass(frozen=True, eq=False)
class Tabletop:
    """`mask` numbers the `objects` from 1, left to right. Boxes are in the map, or without a pose in the table's frame.

    `outline` is the visible table's, in the same frame.
    """

    objects: tuple[Segment, ...]
    mask: NDArray[np.uint8]
    outline: Floats


def segment(frame: RGBD) -> Tabletop | None:
    """None if there is no table."""
    cloud = frame.cloud()
    stride = max(1, round(math.sqrt(frame.depth.size / TABLE_PIXELS)))
    sparse = cloud[::stride, ::stride][np.isfinite(frame.depth[::stride, ::stride])]
    if table := find_table(sparse, frame.to_map):
        return _objects_on(table, frame, cloud)
    # A table from straight above looks like a wall, but for the things on it.
    if frame.to_map is None and (table := find_table(sparse, None, overhead=True)):
        found = _objects_on(table, frame, cloud)
        return found if found.objects else None
    return None


def _objects_on(table: Table, frame: RGBD, cloud: Floats) -> Tabletop:
    points = table.from_camera(cloud)
    raised = (points[..., 2] > table.thickness(frame.depth)) & (points[..., 2] < MAX_SIZE + TOUCHING)
    for axis, low, high in zip(range(2), table.outline.min(axis=0), table.outline.max(axis=0), strict=True):
        raised &= (points[..., axis] > low - OVERHANG) & (points[..., axis] < high + OVERHANG)
    labels = _labels(cloud, raised, table, frame.intrinsics.fx)
    to_output = frame.to_map or table.from_camera
    found = []
    for label, window in enumerate(ndimage.find_objects(labels), 1):
        if window is not None and _is_object(points[window][own := labels[window] == label], table):
            own |= _bottom(own, points[window], labels[window])
            found.append((window, own))
    found = sorted(found, key=lambda item: -item[1].sum())[:MAX_OBJECTS]
    found.sort(key=lambda item: item[0][1].start + item[0][1].stop)
    mask = np.zeros(labels.shape, dtype=np.uint8)
    for number, (window, own) in enumerate(found, 1):
        mask[window][own] = number
    corners = np.column_stack([table.outline, np.zeros(len(table.outline))])
    objects = tuple(_described(frame, cloud, window, own, table, to_output) for window, own in found)
    return Tabletop(objects, mask, to_output(table.from_camera.inverse(corners)))


def _labels(cloud: Floats, raised: Bools, table: Table, focal: float) -> Indices:
    """Pieces are found in a coarser image. Each pixel that they leave open goes to the nearest one in space."""
    labels = np.zeros(raised.shape, dtype=np.intp)
    if not raised.any():
        return labels
    (window,) = ndimage.find_objects(raised.astype(np.int8))
    cloud, raised = cloud[window], raised[window]
    stride = max(round(PIXEL * focal / np.median(cloud[raised, 2])), math.ceil(math.sqrt(raised.size / MAX_WORK)))
    coarse, chosen = cloud[::stride, ::stride], raised[::stride, ::stride]
    if not chosen.any() or not (cores := pieces(coarse, chosen, table.noise(coarse[..., 2]), focal / stride)).any():
        return labels
    cores = joined(cores, coarse, table, focal / stride)
    parent = np.ix_(*(np.arange(length) // stride for length in raised.shape))
    fine = cores[parent] * (raised & (np.abs(cloud[..., 2] - coarse[..., 2][parent]) < 2 * PIXEL))
    undecided = raised & (fine == 0)
    tree = KDTree(coarse[cores > 0], balanced_tree=False, compact_nodes=False)
    fine[undecided] = np.append(cores[cores > 0], 0)[tree.query(cloud[undecided], distance_upper_bound=TOUCHING)[1]]
    labels[window] = fine
    return labels


def _is_object(points: Floats, table: Table) -> bool:
    points = points[:: len(points) // 1000 + 1]
    if not MIN_SIZE <= np.ptp(points, axis=0).max() <= MAX_SIZE or points[:, 2].max() > MAX_SIZE:
        return False
    edge = EDGE + EDGE_NOISES * table.noise(table.from_camera.inverse(points)[:, 2])
    return bool(np.mean(beyond(table.outline, points) < -edge) > MIN_OVER_TABLE)


def _bottom(own: Bools, points: Floats, labels: Indices) -> Bools:
    """The bottom of a bowl lies as low as the table, but is ringed by the bowl both in the image and from above."""
    holes = ndimage.label(~np.pad(own, 1))[0][1:-1, 1:-1] > 1
    holes &= (labels == 0) & np.isfinite(points[..., 2])
    if holes.any():
        holes[holes] = beyond(points[own][:: own.sum() // 1000 + 1], points[holes]) < 0
    return np.asarray(holes)


def _described(
    frame: RGBD, cloud: Floats, window: tuple[slice, ...], own: Bools, table: Table, to_output: Transform
) -> Segment:
    points = cloud[window][own][:: own.sum() // 2000 + 1]
    low, high = np.quantile(to_output(points), [0.002, 0.998], axis=0)
    # The lowest strip of a thing cannot be told from the table.
    if (lowest := table.from_camera(points)[:, 2].min()) < 2 * table.thickness(points[:, 2].mean()):
        low[2] -= lowest
    (x, y, z), (length, width, height) = ((low + high) / 2).tolist(), (high - low).tolist()
    colors = frame.color[window][own]
    words = [color_word(rgb) for rgb in colors[:: len(colors) // COLOR_SAMPLE + 1].tolist()]
    bounds = window[1].start, window[0].start, window[1].stop, window[0].stop
    return Segment(
        Box((x, y, z), (length, width, height)),
        max(sorted(set(words)), key=words.count),
        bounds,
        _crop(frame.color, window, own),
    )


def _crop(color: Pixels, window: tuple[slice, ...], own: Bools) -> Pixels:
    shown = np.zeros(color.shape[:2], dtype=bool)
    shown[window] = own
    margins = [round(CROP_MARGIN * length) + 2 for length in own.shape]
    wider = tuple(
        slice(max(0, it.start - margin), it.stop + margin) for it, margin in zip(window, margins, strict=True)
    )
    # Shiny and dark spots return no depth, and the outline of the depth is ragged.
    whole = ndimage.binary_fill_holes(ndimage.binary_dilation(shown[wider], iterations=2))
    return np.dstack([color[wider], whole.astype(np.uint8) * 255])
