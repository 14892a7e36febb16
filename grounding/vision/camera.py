"""A pinhole camera. Its optical frame is that of ROS: x right, y down, z ahead, in metres."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grounding.world.geometry import Floats

Pixels = NDArray[np.uint8]
"""Rows, columns, and red, green and blue."""


class Intrinsics(NamedTuple):
    """Focal lengths and principal point, in pixels."""

    fx: float
    fy: float
    cx: float
    cy: float


@dataclass(frozen=True, eq=False)
class Transform:
    """From the optical frame to one whose z is up."""

    rotation: Floats
    translation: Floats

    def __call__(self, points: Floats) -> Floats:
        return points @ self.rotation.T.astype(points.dtype) + self.translation.astype(points.dtype)

    def inverse(self, points: Floats) -> Floats:
        return (points - self.translation) @ self.rotation


@dataclass(frozen=True, eq=False)
class RGBD:
    """`depth` is in metres, registered to `color`, and NaN where nothing was measured."""

    color: Pixels
    depth: Floats
    intrinsics: Intrinsics
    to_map: Transform | None = None

    def cloud(self) -> Floats:
        """The point of each pixel, in the optical frame."""
        fx, fy, cx, cy = self.intrinsics
        rows, columns = (np.arange(length, dtype=np.float32) for length in self.depth.shape)
        return np.dstack([self.depth * ((columns - cx) / fx), self.depth * ((rows[:, None] - cy) / fy), self.depth])


def depth_noise(depth: Floats) -> Floats:
    """The standard deviation of a Kinect's depth, which grows with the square of the distance."""
    return 0.0005 + 0.0015 * depth**2


def voxels(points: Floats, edge: float) -> tuple[Floats, Floats]:
    """The mean of the points in each cube that holds any, and how many it holds."""
    cells = np.floor(points / edge).astype(np.int64)
    cells -= cells.min(axis=0)
    keys = np.ravel_multi_index(tuple(cells.T), tuple(cells.max(axis=0) + 1))
    _, cell, counts = np.unique(keys, return_inverse=True, return_counts=True)
    sums = np.column_stack([np.bincount(cell, axis) for axis in points.T])
    return sums / counts[:, None], counts.astype(float)
