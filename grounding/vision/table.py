"""Finds the table: a level plane, by RANSAC over voxels."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from scipy.spatial import ConvexHull, KDTree

from grounding.vision.camera import Transform, depth_noise, voxels
from grounding.world.geometry import Bools, Floats

VOXEL = 0.01
"""Metres. Coarser than the paper's 1 mm, which is below the spacing of the pixels; a mean also has less noise."""
HYPOTHESES = 200
NEIGHBOURS = 10
"""Each hypothesis is fitted to a random voxel and those near it, so that a small table is still hit."""
VOTERS = 1500
"""Voxels that vote on each hypothesis."""
MAX_PLANES = 3
"""A floor, a table and one more."""
MAX_TILT = math.radians(10)
"""From the map's level, for errors in the camera's pose."""
MAX_ROLL = math.radians(35)
MIN_GRAZE = math.radians(8)
"""Without a pose, the camera is upright and looks down. A plane that it faces more squarely may be a wall."""
MIN_HEIGHT = 0.2
"""Metres from the floor to the lowest table."""
MIN_AREA = 0.04
"""Square metres of visible surface: a sheet of paper is more."""
MIN_SHARE = 0.03
"""Of the measured pixels."""
EXTENT_CELL = 0.04
"""Metres. Parts of a plane with a wider gap between them are different surfaces."""
KINECT_DIP = 0.85
"""How far a Kinect's points under a table's plane lie below it, as a median, in units of `depth_noise`."""
MAX_DIP = 0.03
"""Metres. A point that is farther below is not of the table top."""


@dataclass(frozen=True, eq=False)
class Table:
    """`from_camera` leads to a frame on the table, under the camera, with x ahead. `outline` is convex, in it.

    `share` is its part of the measured pixels. `roughness` is how many times noisier than a Kinect the camera shows it.
    """

    from_camera: Transform
    outline: Floats
    share: float
    roughness: float = 1.0

    def noise(self, depth: Floats) -> Floats:
        return self.roughness * depth_noise(depth)

    def thickness(self, depth: Floats) -> Floats:
        """Metres within which a point at this distance cannot be told from the table."""
        return self.roughness * _thickness(depth)


def beyond(region: Floats, points: Floats) -> Floats:
    """How far each point lies outside the convex hull of `region`, seen from above. It is negative inside."""
    edges = ConvexHull(region[:, :2], qhull_options="QJ").equations
    return np.asarray((points[:, :2] @ edges[:, :2].T + edges[:, 2]).max(axis=1))


def find_table(points: Floats, to_map: Transform | None, overhead: bool = False) -> Table | None:
    """`points` are in the optical frame. With `overhead`, a camera with no pose is taken to look straight down."""
    if len(points) < 3:
        return None
    centres, counts = voxels(points, VOXEL)
    shares, random = counts / counts.sum(), np.random.default_rng(0)
    tables = []
    for _ in range(MAX_PLANES):
        if shares.sum() < MIN_SHARE or (plane := _ransac(centres, shares, to_map, overhead, random)) is None:
            break
        inliers = _near(centres, plane)
        if table := _surface(plane, centres[inliers], shares[inliers]):
            tables.append(table)
        centres, shares = centres[~inliers], shares[~inliers]
    tables = [table for table in tables if not any(_gives_way(table, other) for other in tables)]
    best = max(tables, key=lambda table: table.share, default=None)
    return best and replace(best, roughness=_roughness(best, points))


def _roughness(table: Table, points: Floats) -> float:
    """From the points below the plane, since nothing can stand there."""
    placed = table.from_camera(points)
    below = np.flatnonzero((placed[:, 2] < 0) & (placed[:, 2] > -MAX_DIP))
    below = below[beyond(table.outline, placed[below]) < 0]
    dips = -placed[below, 2] / depth_noise(points[below, 2])
    return max(1.0, float(np.median(dips)) / KINECT_DIP) if len(dips) else 1.0


def _ransac(
    centres: Floats, shares: Floats, to_map: Transform | None, overhead: bool, random: np.random.Generator
) -> Floats | None:
    """A plane as (n, d), with n.p + d = 0 and n towards the camera."""
    voters = centres[random.choice(len(centres), VOTERS, p=shares / shares.sum())].astype(np.float32)
    planes = _fit_planes(voters[KDTree(voters).query(voters[:HYPOTHESES], NEIGHBOURS)[1]])
    planes = planes[(planes[:, 3] > 0) & _level(planes, to_map, overhead)]
    if not len(planes):
        return None
    plane = planes[_near(voters, planes).sum(axis=1).argmax()]
    for _ in range(3):
        if len(inliers := centres[_near(centres, plane)]) < 3:
            return None
        plane = _fit_planes(inliers)
    return plane if _level(plane[None], to_map, overhead)[0] else None


def _fit_planes(points: Floats) -> Floats:
    """The least-squares plane through each set of points."""
    centres = points.mean(axis=-2, keepdims=True)
    normals = np.linalg.eigh((points - centres).mT @ (points - centres))[1][..., 0]
    offsets = -(normals * centres[..., 0, :]).sum(axis=-1, keepdims=True)
    return np.asarray(np.concatenate([normals, offsets], axis=-1) * np.sign(offsets))


def _thickness(depth: Floats) -> Floats:
    """Besides adding noise, real cameras bend planes by a few millimetres."""
    return 0.004 + 2 * depth_noise(depth)


def _near(points: Floats, planes: Floats) -> Bools:
    return np.asarray(np.abs(planes[..., :3] @ points.T + planes[..., 3:]) < _thickness(points[:, 2]))


def _level(planes: Floats, to_map: Transform | None, overhead: bool) -> Bools:
    if to_map is not None:
        heights = to_map.translation[2] - planes[:, 3]
        return np.asarray((planes[:, :3] @ to_map.rotation[2] > math.cos(MAX_TILT)) & (heights > MIN_HEIGHT))
    if overhead:
        return -planes[:, 2] > math.cos(2 * MIN_GRAZE)
    return (-planes[:, 1] > math.sin(MIN_GRAZE)) & (np.abs(planes[:, 0]) < math.sin(MAX_ROLL))


def _surface(plane: Floats, inliers: Floats, shares: Floats) -> Table | None:
    """A plane also cuts through walls and other furniture. Only its broad parts are surface."""
    up = plane[:3]
    ahead = np.cross(up, [1.0, 0.0, 0.0])
    ahead /= np.linalg.norm(ahead)
    frame = Transform(np.array([ahead, np.cross(up, ahead), up]), np.array([0.0, 0.0, plane[3]]))
    flat = frame(inliers)[:, :2]
    cells = tuple(((flat - flat.min(axis=0)) / EXTENT_CELL).astype(int).T)
    grid = np.zeros([axis.max() + 1 for axis in cells], dtype=bool)
    grid[cells] = True
    broad = ndimage.binary_opening(grid, np.ones((2, 2)))
    # Things on the table hide strips of it, so its parts may lie a few cells apart.
    parts = (ndimage.label(ndimage.binary_dilation(broad, np.ones((5, 5))))[0] * broad)[cells]
    votes = np.bincount(parts, shares * (parts > 0))
    kept = parts == votes.argmax()
    if votes.max() < MIN_SHARE or kept.sum() * VOXEL**2 < MIN_AREA:
        return None
    return Table(frame, flat[kept][ConvexHull(flat[kept], qhull_options="QJ").vertices], float(votes.max()))


def _gives_way(plane: Table, other: Table) -> bool:
    """A floor gives way to a table that stands on it, and the top of a large box to the table under it."""
    if plane.from_camera.rotation[2] @ other.from_camera.rotation[2] < math.cos(MAX_TILT):
        return False
    rise = plane.from_camera.translation[2] - other.from_camera.translation[2]
    if rise > MIN_HEIGHT:
        return bool(ConvexHull(other.outline).volume > 4 * MIN_AREA)
    return bool(MAX_DIP < -rise < MIN_HEIGHT and beyond(other.outline, plane.outline.mean(axis=0)[None])[0] < 0)
