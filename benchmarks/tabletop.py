"""Tabletop segmentation beside the paper's method: `python -m benchmarks.tabletop [DIR]`.

DIR holds NAME-color.png, NAME-depth.png and NAME-labels.png from a Kinect, as in the Object Segmentation Database.
Without it, the frames are the synthetic scenes of the tests.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.optimize import linear_sum_assignment
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from agent.vision.images import read_color, read_frame
from agent.vision.networks import Encoder
from grounding.vision.camera import RGBD, voxels
from grounding.vision.table import beyond, find_table
from grounding.vision.tabletop import MAX_SIZE, MIN_SIZE, segment
from grounding.vision.views import view_of
from grounding.world.geometry import Indices
from tests.grounding.vision.scenes import SCENES, render

KINECT = (525, 525, 319.5, 239.5)
CLUSTER_VOXEL, CLUSTER_GAP = 0.005, 0.01


def clusters(frame: RGBD) -> Indices:
    """The peer: the same plane, then Euclidean clusters of voxels."""
    cloud = frame.cloud()
    table = find_table(cloud[::4, ::4][np.isfinite(frame.depth[::4, ::4])], frame.to_map)
    points = table.from_camera(cloud)
    raised = (points[..., 2] > table.thickness(frame.depth)) & (points[..., 2] < MAX_SIZE)
    raised[raised] = beyond(table.outline, points[raised]) < -CLUSTER_GAP
    tree = KDTree(voxels(points[raised], CLUSTER_VOXEL)[0])
    pairs = tree.query_pairs(CLUSTER_GAP, output_type="ndarray").T
    count, labels = connected_components(coo_array((np.ones(pairs.shape[1]), pairs), (tree.n, tree.n)), directed=False)
    large = np.array([np.ptp(tree.data[labels == label], axis=0).max() >= MIN_SIZE for label in range(count)])
    mask = np.zeros(raised.shape, dtype=np.intp)
    mask[raised] = (np.cumsum(large) * large)[labels[tree.query(points[raised])[1]]]
    return mask


def overlap_f(found: Indices, truth: Indices) -> float:
    """The F-measure of the pixels, with objects matched one to one."""
    shared = coo_array((np.ones(truth.size), (truth.ravel(), found.ravel()))).toarray()[1:, 1:]
    return float(
        2 * shared[linear_sum_assignment(shared, maximize=True)].sum() / ((truth > 0).sum() + (found > 0).sum())
    )


def labelled(color: Path) -> tuple[RGBD, Indices]:
    depth, labels = (color.with_name(color.name.replace("-color", f"-{part}")) for part in ("depth", "labels"))
    return read_frame(read_color(color), depth, KINECT), np.asarray(Image.open(labels))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    if folder := parser.parse_args().folder:
        cases = [labelled(path) for path in sorted(folder.glob("*-color.png"))]
    else:
        cases = [render(things, width=640) for things in SCENES.values()]
    encoder = Encoder()

    def named(frame: RGBD) -> Indices:
        found = segment(frame)
        for it in found.objects:
            encoder.features(view_of(it.crop).pixels[None])
        return found.mask

    methods = {"plane and clusters": clusters, "deixis": lambda it: segment(it).mask, "deixis, with features": named}
    for name, method in methods.items():
        scores, times = [], []
        for frame, truth in cases:
            start = time.process_time()
            mask = method(frame)
            times.append(1000 * (time.process_time() - start))
            scores.append(overlap_f(mask, truth))
        print(f"{name}: F {np.mean(scores):.3f}, CPU time {np.mean(times):.0f} ms a frame, at most {max(times):.0f}")


if __name__ == "__main__":
    main()
