"""Synthetic RGB-D frames: boxes, cylinders and mugs on a table in a room, by ray casting."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from grounding.vision.camera import RGBD, Intrinsics, Transform

TOP = 0.72
RED, GREEN, BLUE, YELLOW = (200, 30, 30), (30, 160, 50), (30, 60, 200), (230, 210, 40)


@dataclass(frozen=True)
class Block:
    """`at` is the middle of its bottom, with z from the table top."""

    at: tuple
    size: tuple
    color: tuple = RED
    yaw: float = 0.0

    def hit(self, eye, rays):
        turn = Rotation.from_euler("z", self.yaw).as_matrix()
        half = np.array(self.size) / 2
        start, rays = (eye - self.at - (0, 0, TOP + half[2])) @ turn, rays @ turn + 1e-12
        middle, reach = -start / rays, np.abs(half / rays)
        enters, leaves = (middle - reach).max(axis=-1), (middle + reach).min(axis=-1)
        return np.where((enters < leaves) & (enters > 0), enters, np.inf)


@dataclass(frozen=True)
class Can:
    """An `open` one has a thin wall and a bottom, but no lid."""

    at: tuple
    radius: float
    height: float
    color: tuple = BLUE
    open: bool = False

    def hit(self, eye, rays):
        start = eye - self.at - (0, 0, TOP)
        a, b = (rays[..., :2] ** 2).sum(axis=-1) + 1e-12, rays[..., :2] @ start[:2]
        square = b**2 - a * (start[:2] @ start[:2] - self.radius**2)
        near, far = ((-b + sign * np.sqrt(np.maximum(square, 0))) / a for sign in (-1, 1))
        level = ((0.002 if self.open else self.height) - start[2]) / (rays[..., 2] + 1e-12)
        hits = [np.where((near < level) & (level < far), level, np.inf)]
        for side in (near, far):
            height = start[2] + side * rays[..., 2]
            hits.append(np.where((square > 0) & (height > 0) & (height < self.height), side, np.inf))
        return np.min(hits, axis=0)


TABLE = Block((0.85, 0, -0.04), (0.8, 1.0, 0.04), (190, 160, 120))
FLOOR = Block((0, 0, -TOP - 0.1), (20, 20, 0.1), (90, 90, 90))
WALL = Block((1.3, 0, -TOP), (0.1, 20, 3), (220, 220, 210))
BOX = Block((0.7, 0.15, 0), (0.08, 0.14, 0.12))
CAN = Can((0.7, -0.15, 0), 0.04, 0.11)
SCENES = {
    "apart": [BOX, CAN],
    "touching": [Block((0.7, 0.05, 0), (0.08, 0.1, 0.16)), Can((0.68, -0.04, 0), 0.04, 0.09)],
    "stacked": [Block((0.7, 0, 0), (0.2, 0.25, 0.05), yaw=0.3), Block((0.7, 0, 0.05), (0.06, 0.1, 0.1), GREEN, -0.4)],
    "tower": [Can((0.7, 0, 0), 0.1, 0.06), Can((0.7, 0, 0.06), 0.06, 0.08), Can((0.7, 0, 0.14), 0.03, 0.07)],
    "open pot": [Can((0.65, 0, 0), 0.09, 0.07, open=True)],
    "two mugs": [Can((0.65, 0.055, 0), 0.04, 0.09, open=True), Can((0.65, -0.055, 0), 0.04, 0.09, open=True)],
    "hidden middle": [Block((0.82, 0, 0), (0.06, 0.3, 0.08)), Block((0.65, 0, 0), (0.05, 0.08, 0.25), YELLOW)],
    "twins in a row": [Block((0.7, 0.08, 0), (0.06, 0.1, 0.1)), Block((0.7, -0.08, 0), (0.06, 0.1, 0.1))],
    "against the wall": [Block((1.2, 0, 0), (0.1, 0.2, 0.15))],
}


def pose_of(eye=(0.15, 0, 1.2), pitch=0.7):
    """x, y, z and the quaternion of a camera that looks along x, and down by `pitch`."""
    ahead, right = np.array([np.cos(pitch), 0, -np.sin(pitch)]), np.array([0, -1, 0])
    return (*eye, *Rotation.from_matrix(np.column_stack([right, np.cross(ahead, right), ahead])).as_quat().tolist())


def render(things, room=(TABLE, FLOOR, WALL), pose=None, posed=True, width=320, seed=0):
    """The frame, with a depth camera's noise and rounding, and the true mask, which numbers `things` from 1."""
    pose, height, random = pose or pose_of(), width * 3 // 4, np.random.default_rng(seed)
    to_map = Transform(Rotation.from_quat(pose[3:]).as_matrix(), np.array(pose[:3], dtype=float))
    camera = Intrinsics(0.82 * width, 0.82 * width, (width - 1) / 2, (height - 1) / 2)
    rays = RGBD(None, np.ones((height, width)), camera).cloud() @ to_map.rotation.T
    shapes = [*things, *room]
    hits = np.array([shape.hit(to_map.translation, rays) for shape in shapes])
    nearest, depth = hits.argmin(axis=0), np.where(hits.min(axis=0) < 8, hits.min(axis=0), np.nan)
    depth = np.round(depth + 0.0012 * depth**2 * random.normal(size=depth.shape), 3).astype(np.float32)
    color = np.array([shape.color for shape in shapes])[nearest] + random.normal(0, 3, (height, width, 3))
    frame = RGBD(np.clip(color, 0, 255).astype(np.uint8), depth, camera, to_map if posed else None)
    return frame, np.where(nearest < len(things), nearest + 1, 0)
