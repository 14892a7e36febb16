from dataclasses import replace

import pytest

from tests.grounding.worlds import TABLE, meant, on_table, scene_of


@pytest.mark.parametrize(
    ("word", "rgb", "other"),
    [
        ("red", (220, 20, 20), (240, 140, 20)),
        ("green", (0, 255, 0), (0, 0, 255)),
        ("blue", (62, 72, 95), (75, 70, 62)),
        ("white", (175, 172, 168), (70, 68, 66)),
        ("brown", (105, 75, 50), (100, 100, 104)),
    ],
)
def test_measured_colours_are_named_also_in_shadow(word, rgb, other):
    scene = scene_of(TABLE, on_table("cup-a", 0, rgb=rgb), on_table("cup-b", 0.3, rgb=other))
    assert meant(scene, f"the {word} cup") == "cup-a"
    assert meant(scene, "the purple cup") in ("Absent", "Ambiguous")


def test_numbers_that_a_later_word_contradicts_are_dropped():
    repainted = replace(on_table("cup", 0, rgb=(220, 20, 20)), color="blue")
    assert meant(scene_of(TABLE, repainted), "the red cup") == "Absent"
