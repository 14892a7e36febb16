import numpy as np
import pytest
from scipy import ndimage

from grounding.vision.camera import RGBD, voxels
from grounding.vision.tabletop import segment
from tests.grounding.vision.scenes import BLUE, BOX, CAN, FLOOR, SCENES, TABLE, TOP, WALL, Block, Can, pose_of, render


def overlaps(found, truth):
    """For each true object, its intersection over union with the best segment."""
    return [
        max(
            np.sum((found == one) & (truth == other)) / np.sum((found == one) | (truth == other))
            for one in np.unique(found)[1:]
        )
        for other in np.unique(truth)[1:]
    ]


@pytest.mark.parametrize("posed", [True, False])
@pytest.mark.parametrize("name", SCENES)
def test_each_thing_is_one_object(name, posed):
    frame, truth = render(SCENES[name], posed=posed)
    found = segment(frame)
    assert len(found.objects) == len(SCENES[name])
    assert min(overlaps(found.mask, truth)) > 0.85


@pytest.mark.parametrize("width", [320, 640])
def test_boxes_colours_and_crops_are_those_of_the_things(width):
    frame, _ = render([CAN, BOX], width=width)
    box, can = segment(frame).objects
    assert box.box.center == pytest.approx((0.7, 0.15, TOP + 0.06), abs=0.006)
    assert box.box.size == pytest.approx(BOX.size, abs=0.01)
    assert can.box.bottom == pytest.approx(TOP, abs=0.004)
    assert (box.color, can.color) == ("red", "blue")
    assert np.median(can.crop[can.crop[..., 3] > 0], axis=0)[:3] == pytest.approx(BLUE, abs=3)
    assert can.crop[0, 0, 3] == 0


def test_without_a_pose_the_origin_is_on_the_table_under_the_camera():
    (box,) = segment(render([BOX], posed=False)[0]).objects
    assert box.box.center == pytest.approx((0.55, 0.15, 0.06), abs=0.006)


def test_a_stacked_thing_starts_where_the_other_ends():
    lower, upper = sorted(segment(render(SCENES["stacked"])[0]).objects, key=lambda found: found.box.top)
    assert upper.box.bottom == pytest.approx(lower.box.top, abs=0.01)


def test_crumbs_and_what_is_on_the_floor_are_no_objects():
    things = [Block((0.6, 0, 0), (0.015, 0.015, 0.015)), Block((1.9, 0.9, -TOP), (0.2, 0.2, 0.2))]
    found = segment(render(things, room=(TABLE, FLOOR))[0])
    assert found.objects == ()
    assert not found.mask.any()


@pytest.mark.parametrize("posed", [True, False])
def test_a_small_table_is_preferred_to_a_wide_floor(posed):
    stand = Block((0.8, 0, -0.04), (0.45, 0.45, 0.04))
    frame, truth = render([Can((0.8, 0, 0), 0.04, 0.11)], (stand, FLOOR), pose_of((0, 0, 1.4)), posed)
    found = segment(frame)
    assert len(found.objects) == 1
    assert min(overlaps(found.mask, truth)) > 0.85


@pytest.mark.parametrize("posed", [True, False])
def test_a_camera_may_look_straight_down(posed):
    frame, _ = render([BOX, CAN], pose=pose_of((0.8, 0, 1.4), np.pi / 2), posed=posed)
    assert [found.color for found in segment(frame).objects] == ["red", "blue"]


def test_a_wall_a_floor_noise_and_darkness_are_no_table():
    assert segment(render([], (WALL,), pose_of(pitch=0), posed=False)[0]) is None
    assert segment(render([], (WALL,), pose_of(pitch=0.4), posed=False)[0]) is None
    frame, _ = render([], (FLOOR, WALL))
    assert segment(frame) is None
    noise = np.random.default_rng(0).uniform(0.5, 3, frame.depth.shape).astype(np.float32)
    for depth in (noise, noise * np.nan):
        assert segment(RGBD(frame.color, depth, frame.intrinsics)) is None


def test_missing_depth_costs_only_its_own_pixels():
    frame, truth = render([BOX, CAN])
    lost = np.random.default_rng(0).random(truth.shape) < 0.15
    frame.depth[lost] = np.nan
    found = segment(frame)
    assert len(found.objects) == 2
    assert min(overlaps(found.mask, truth * ~lost)) > 0.85


def test_voxels_are_the_means_of_their_points():
    centres, counts = voxels(np.array([[0.1, 0.1, 0.1], [0.3, 0.3, 0.3], [-0.5, 0.1, 0.1]]), 1.0)
    assert centres == pytest.approx(np.array([[-0.5, 0.1, 0.1], [0.2, 0.2, 0.2]]))
    assert counts.tolist() == [1, 2]


def test_a_noisier_camera_sees_no_objects_in_the_table_or_the_wall():
    frame, truth = render([BOX, CAN])
    lumps = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=truth.shape), 2)
    frame.depth[:] += 0.006 * frame.depth**2 * lumps / lumps.std()
    found = segment(frame)
    assert len(found.objects) == 2
    assert min(overlaps(found.mask, truth)) > 0.8


def test_a_box_that_hides_most_of_the_table_is_still_an_object():
    frame, truth = render([Block((0.7, 0, 0), (0.45, 0.6, 0.06))])
    assert min(overlaps(segment(frame).mask, truth)) > 0.9
