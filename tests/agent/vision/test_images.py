from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from agent.cli.nouns import learn_folders, memory_of, taught_nouns
from agent.errors import DeixisError
from agent.vision.images import ImageError, read_color, read_frame, read_view
from tests.agent.vision.files import png

COLOR = np.zeros((48, 64, 3), dtype=np.uint8)
DEPTH = np.full((48, 64), 800, dtype=np.uint16)
CAMERA = (52, 52, 31.5, 23.5)
PICTURE = np.random.default_rng(0).integers(256, size=(40, 80, 3), dtype=np.uint8)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"depth": png(DEPTH[:24, :32])}, "colour is 64x48 and depth 32x24"),
        ({"depth": png(DEPTH // 800)}, "not seem to be in millimetres"),
        ({"depth": png(DEPTH // 10)}, "not seem to be in millimetres"),
        ({"depth": png(DEPTH * 10)}, "8 m away"),
        ({"depth": png(DEPTH * 0)}, "no measurement"),
        ({"depth": png(DEPTH.astype(np.uint8))}, "16-bit PNG"),
        ({"depth": png(COLOR)}, "16-bit PNG"),
        ({"depth": png(DEPTH)[:60]}, "cannot read the depth image"),
        ({"depth": b"text"}, "none of PNG"),
        ({"depth": png(np.zeros((3000, 4000), dtype=bool))}, "limit is 9 megapixels"),
        ({"intrinsics": (0.8, 0.8, 0.5, 0.5)}, "in pixels"),
        ({"intrinsics": (525, 525, 319.5, 239.5)}, "for 64x48"),
        ({"intrinsics": (np.nan, 52, 31.5, 23.5)}, "intrinsics"),
        ({"pose": (np.nan, 0, 1, 0, 0, 0, 1)}, "not finite"),
        ({"pose": (0, 0, 1, 0, 0, 0, 0)}, "unit quaternion"),
        ({"unit": np.nan}, "unit of depth"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_frame_names_its_cause(changes, message):
    with pytest.raises(ImageError, match=message):
        read_frame(**{"color": COLOR, "depth": png(DEPTH), "intrinsics": CAMERA} | changes)


def test_swapped_images_are_noticed():
    with pytest.raises(ImageError, match="comes first"):
        read_color(png(DEPTH))


def test_depth_in_metres_is_taken_when_said_and_the_codes_for_no_depth_are_dropped():
    metres = np.full((48, 64), 0.8, dtype=np.float32)
    metres[0, :4] = 0, np.nan, np.inf, 65.535
    Image.fromarray(metres).save(file := BytesIO(), "TIFF")
    depth = read_frame(COLOR, file.getvalue(), CAMERA, unit=1).depth
    assert np.isnan(depth[0, :4]).all()
    assert depth[1] == pytest.approx(0.8)


def test_a_photograph_is_read_upright_and_an_opaque_alpha_changes_nothing(tmp_path):
    Image.fromarray(PICTURE).save(tmp_path / "plain.png")
    (exif := Image.Exif())[0x0112] = 6
    Image.fromarray(np.rot90(PICTURE)).convert("RGBA").save(tmp_path / "turned.png", exif=exif)
    plain, turned = read_view(tmp_path / "plain.png"), read_view(tmp_path / "turned.png")
    assert np.array_equal(plain.pixels, turned.pixels)
    assert not turned.cut_out


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ([], "cannot read the folder"),
        (["notes.txt"], "no pictures"),
        (["mug/a.png", "b.png"], "both pictures and folders"),
        (["mug/a.png", "unknown/a.png"], "cannot be a noun"),
        (["mug/a.png", "tea/broken.jpg"], "broken.jpg"),
    ],
)
def test_a_bad_folder_teaches_nothing(tmp_path, files, message):
    for name in files:
        (path := tmp_path / "views" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(png(PICTURE) if name.endswith("png") else b"text")
    with pytest.raises(DeixisError, match=message):
        learn_folders([tmp_path / "views"], None, memory_of(None, None), json=False, dry_run=False)
    assert taught_nouns(memory_of(None, None)) == []
