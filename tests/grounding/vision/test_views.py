import numpy as np

from grounding.vision.views import BLANK, JITTERS, SIDE, jittered, view_of


def test_a_cut_out_keeps_its_shape_and_loses_its_background():
    image = np.full((40, 80, 4), 255, dtype=np.uint8)
    image[:, :40, 3] = 0
    view = view_of(image)
    white = (view.pixels == 255).all(axis=2)
    assert view.cut_out and tuple(view.pixels[SIDE // 2, 10]) == BLANK
    assert abs(white.any(axis=0).sum() - white.any(axis=1).sum()) <= 2


def test_jitter_is_repeatable_and_mirrors_some_copies():
    pixels = np.zeros((SIDE, SIDE, 3), dtype=np.uint8)
    pixels[:, : SIDE // 2] = 200
    copies = jittered(pixels)
    assert np.array_equal(copies, jittered(pixels)) and np.array_equal(copies[0], pixels)
    assert len({copy.tobytes() for copy in copies}) == 1 + JITTERS
    assert {bool(copy[SIDE // 2, 20, 0]) for copy in copies[1:]} == {True, False}
