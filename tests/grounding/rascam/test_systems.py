import cmath

import numpy as np
import pytest

from grounding.rascam.systems import DISC_RADIUS, RELATIVE, Footprints, Frame, Landmark

SOFA = Landmark((2, 3), (0.9, 2.1), front=(1, 0))


def offsets(landmark, speaker, point):
    return Footprints.of([landmark], speaker).offsets(point)[0][0]


def test_each_system_has_its_own_axis():
    bed = Landmark((0, 0), (2, 1), front=(0, 1))
    found = offsets(bed, (0, -3), -1.5 + 0j) / (DISC_RADIUS + 0.5)
    assert found[list(RELATIVE)] == pytest.approx([1j, -1j, -1])


def test_half_a_metre_from_a_stool_is_as_half_a_metre_from_a_sofa():
    stool = Landmark((2, 3), (0.3, 0.3), front=(1, 0))
    assert offsets(stool, None, 2 + 3.65j) == pytest.approx(offsets(SOFA, None, 2 + 4.55j))


def test_the_end_of_a_long_front_is_still_the_front():
    assert abs(cmath.phase(offsets(SOFA, None, 2.9 + 4.05j)[Frame.INTRINSIC])) < np.pi / 4


def test_a_thing_with_no_front_faces_the_speaker_and_with_no_speaker_has_only_the_compass():
    table = Landmark((0, 0), (1, 1))
    seen = offsets(table, (3, 1), 1j)
    assert seen[Frame.INTRINSIC] == seen[Frame.EGOCENTRIC] != 0
    assert np.flatnonzero(offsets(table, None, 1j)).tolist() == [Frame.COMPASS]


@pytest.mark.parametrize("frame", RELATIVE)
def test_points_undoes_offsets(frame):
    footprints = Footprints.of([SOFA], (-1, 1))
    offset = cmath.rect(1.1, 2.0)
    assert footprints.offsets(footprints.points(offset, frame))[0][0, frame] == pytest.approx(offset)


def test_the_jacobian_keeps_a_density_a_density():
    step = 0.02
    grid = np.add.outer(np.arange(-2, 6, step), 1j * np.arange(-1, 7, step)).ravel()
    found, log_jacobian = Footprints.of([SOFA], None)[np.zeros(len(grid), dtype=int)].offsets(grid)
    density = np.exp(-(abs(found[:, Frame.INTRINSIC] - (0.4 + 0.3j)) ** 2) / 0.5) / (0.5 * np.pi)
    assert (density * np.exp(log_jacobian)).sum() * step**2 == pytest.approx(1, abs=0.01)


def test_flat_and_huge_boxes_and_their_very_centres_are_finite():
    marks = [Landmark((0, 0), (0, 0), (1, 0)), Landmark((0, 0), (1000, 0), (0, 1))]
    assert all(np.isfinite(array).all() for array in Footprints.of(marks, (0, 0)).offsets(0j))
