"""tf: a tree of frames whose edges change with time."""

import math
from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from agent.robot.ros.messages import Json, Quaternion, TransformStamped, Vector

HISTORY = 1000
"""Samples kept of each edge: 10 s, as in tf2, at 100 Hz."""
TOLERANCE = 1.0
"""Seconds beyond either end of an edge's history for which the nearest sample still holds."""
MAX_FRAMES = 1000

Matrix = NDArray[np.float64]
"""A rigid motion, 4 by 4."""
_Sample = Sequence[float]
"""The time, x, y, z and the quaternion, as a bare array: a message takes twenty times the memory."""


def matrix_of(position: Vector, orientation: Quaternion) -> Matrix:
    return _matrix(_sample(0.0, position, orientation))


def yaw_of(matrix: Matrix) -> float:
    return math.atan2(matrix[1, 0], matrix[0, 0])


def planar_pose(x: float, y: float, yaw: float, z: float = 0.0) -> Json:
    orientation = {"x": 0.0, "y": 0.0, "z": math.sin(yaw / 2), "w": math.cos(yaw / 2)}
    return {"position": {"x": x, "y": y, "z": z}, "orientation": orientation}


@dataclass
class _Edge:
    parent: str
    static: bool
    samples: deque[_Sample]

    def at(self, time: float) -> Matrix | None:
        first, last = self.samples[0], self.samples[-1]
        if self.static or not time:
            return _matrix(last)
        if not _time(first) - TOLERANCE <= time <= _time(last) + TOLERANCE:
            return None
        index = bisect_left(self.samples, time, key=_time)
        if index in (0, len(self.samples)):
            return _matrix(last if index else first)
        earlier, later = self.samples[index - 1], self.samples[index]
        share = (time - _time(earlier)) / (_time(later) - _time(earlier))
        matrix, end = _matrix(earlier), _matrix(later)
        # Slerp: R(s) = R0 (R0' R1)^s.
        matrix[:3, :3] @= Rotation.from_rotvec(
            share * Rotation.from_matrix(matrix[:3, :3].T @ end[:3, :3]).as_rotvec()
        ).as_matrix()
        matrix[:3, 3] += share * (end[:3, 3] - matrix[:3, 3])
        return matrix


class Transforms:
    def __init__(self) -> None:
        self._edges: dict[str, _Edge] = {}

    def add(self, stamped: TransformStamped, static: bool) -> None:
        child, parent, motion = stamped.child_frame_id, stamped.header.frame_id, stamped.transform
        edge, sample = self._edges.get(child), _sample(stamped.header.seconds, motion.translation, motion.rotation)
        if edge is None and len(self._edges) >= MAX_FRAMES:
            return
        late = _time(edge.samples[-1]) - _time(sample) if edge else 0.0
        # A clock that jumps back is a simulation that has restarted.
        if edge is None or static or edge.static or edge.parent != parent or late > TOLERANCE:
            self._edges[child] = _Edge(parent, static, deque([sample], HISTORY))
        elif late <= 0:
            edge.samples.append(sample)

    def lookup(self, target: str, source: str, time: float = 0.0) -> Matrix | None:
        """What takes a point from `source` to `target`, or None if that is not known. Time 0 is the latest."""
        up, down = self._ancestry(source), self._ancestry(target)
        common = next((frame for frame in up if frame in down), None)
        if common is None:
            return None
        halves = []
        for frames in (up, down):
            product = np.eye(4)
            for frame in frames[: frames.index(common)]:
                if (step := self._edges[frame].at(time)) is None:
                    return None
                product = step @ product
            halves.append(product)
        return np.asarray(np.linalg.solve(halves[1], halves[0]), np.float64)

    def _ancestry(self, frame: str) -> list[str]:
        frames = [frame]
        while (edge := self._edges.get(frames[-1])) and edge.parent not in frames:
            frames.append(edge.parent)
        return frames


def _sample(time: float, at: Vector, turn: Quaternion) -> _Sample:
    return array("d", (time, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w))


def _time(sample: _Sample) -> float:
    return sample[0]


def _matrix(sample: _Sample) -> Matrix:
    matrix = np.eye(4)
    # Publishers that have no orientation often leave all four numbers at zero.
    if math.hypot(*sample[4:]) > 1e-6:
        matrix[:3, :3] = Rotation.from_quat(list(sample[4:])).as_matrix()
    matrix[:3, 3] = sample[1:4]
    return matrix
