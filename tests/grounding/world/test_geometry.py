import numpy as np
import pytest

from grounding.world.geometry import Box, Boxes, inside_outline

UNIT = Boxes.of([Box((0, 0, 0.5), (1, 1, 1))])
OTHERS = Boxes.of([Box((0.2, 0, 0.5), (1, 1, 1)), Box((4, 5, 0.5), (1, 1, 1)), Box((0, 0, 3), (0, 0, 0))])


def test_gaps_are_between_footprints_and_distances_between_boxes():
    assert OTHERS.gap(UNIT) == pytest.approx([0, 5, 0])
    assert OTHERS.distance(UNIT) == pytest.approx([0, 5, 2])
    assert OTHERS.over(UNIT).tolist() == [True, False, True]


def test_the_hull_holds_them_all():
    hull = OTHERS.hull()
    assert (hull.center - hull.half)[0] == pytest.approx([-0.3, -0.5, 0])
    assert (hull.center + hull.half)[0] == pytest.approx([4.5, 5.5, 3])


def test_a_concave_outline():
    corner = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]
    assert inside_outline(np.array([(0.5, 1.5), (1.5, 1.5), (3, 0.5)]), corner).tolist() == [True, False, False]
