import math

import numpy as np
import pytest
import yaml
from PIL import Image

from agent.errors import FileError
from agent.files.rosmap import read_map

META = {"resolution": 1, "origin": [10, 20, 0], "negate": 0, "occupied_thresh": 0.65, "free_thresh": 0.25}


def load(tmp_path, pixels, image="map.pgm", **changes):
    Image.fromarray(np.array(pixels, dtype=np.uint8)).save(tmp_path / image)
    meta = {key: value for key, value in (META | {"image": image} | changes).items() if value is not None}
    (tmp_path / "map.yaml").write_text(yaml.dump(meta))
    return read_map(tmp_path / "map.yaml")


def free_points(grid):
    return sorted(map(tuple, grid.points(np.argwhere(grid.free)).round(6).tolist()))


def test_the_origin_is_the_lower_left_corner_and_row_zero_the_top(tmp_path):
    assert free_points(load(tmp_path, [[0, 0, 254], [0, 0, 0]])) == [(12.5, 21.5)]


def test_the_origin_may_be_turned(tmp_path):
    assert free_points(load(tmp_path, [[0, 0, 254], [0, 0, 0]], origin=[10, 20, math.pi / 2])) == [(8.5, 22.5)]


@pytest.mark.parametrize(
    ("changes", "free"),
    [
        ({}, [3, 4]),
        ({"negate": 1}, [0]),
        ({"mode": "scale"}, [3, 4]),
        ({"mode": "raw"}, [0]),
        ({"free_thresh": 0.1}, [4]),
    ],
)
def test_which_shades_are_free(tmp_path, changes, free):
    grid = load(tmp_path, [[0, 100, 205, 220, 254]], **changes)
    assert [int(x - 10) for x, _ in free_points(grid)] == free


def test_a_transparent_cell_is_unknown_in_scale_mode(tmp_path):
    grid = load(tmp_path, [[[255, 255, 255, 255], [255, 255, 255, 0]]], "map.png", mode="scale")
    assert free_points(grid) == [(10.5, 20.5)]


@pytest.mark.parametrize(
    ("pixels", "changes", "cause"),
    [([[0]], {}, "no cell is free"), ([[254]], {"resolution": None}, "resolution"), ([[254]], {"mode": "x"}, "mode")],
)
def test_a_mistake_is_named(tmp_path, pixels, changes, cause):
    with pytest.raises(FileError, match=cause):
        load(tmp_path, pixels, **changes)


def test_a_damaged_image_is_named(tmp_path):
    load(tmp_path, [[254] * 50] * 50)
    (tmp_path / "map.pgm").write_bytes((tmp_path / "map.pgm").read_bytes()[:100])
    with pytest.raises(FileError, match=r"map\.pgm"):
        read_map(tmp_path / "map.yaml")
