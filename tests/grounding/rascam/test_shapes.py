import numpy as np
import pytest
from scipy.stats import multivariate_t

from grounding.rascam import shapes
from grounding.rascam.shapes import log_density, log_evidence, log_forms, moments
from grounding.rascam.systems import Frame


def test_no_offsets_are_certain():
    assert log_evidence(np.zeros(shapes.MOMENTS), Frame.INTRINSIC) == pytest.approx(0)


def test_the_gaussian_predictive_is_students_t():
    points = np.array([[1.0, 2.0], [1.5, 1.0], [0.2, 1.4]])
    weight, degrees = shapes.CENTRING[0] + 3, shapes.DEGREES + 3 - 1
    mean = points.sum(axis=0) / weight
    scatter = shapes.SCATTER[0] * np.eye(2) + points.T @ points - weight * np.outer(mean, mean)
    expected = multivariate_t(mean, scatter * (weight + 1) / (weight * degrees), df=degrees).logpdf([2.0, 0.5])
    sums = moments(points @ [1, 1j]).sum(axis=0)
    assert log_density(sums, Frame.ABSOLUTE, np.array(2 + 0.5j)) == pytest.approx(expected)


def test_the_predictive_of_both_forms_sums_to_one():
    sums, step = moments(np.array([1 + 0.2j, 1.2 - 0.3j, 0.9 + 0.5j])).sum(axis=0), 0.05
    grid = np.add.outer(np.arange(-4, 5, step), 1j * np.arange(-4, 4, step)) + 0.01
    assert np.exp(log_density(sums, Frame.INTRINSIC, grid)).sum() * step**2 == pytest.approx(1, abs=0.01)


def test_an_arc_is_polar_and_a_slanting_strip_is_gaussian():
    random = np.random.default_rng(0)
    arc = random.normal(1.5, 0.05, 40) * np.exp(1j * random.vonmises(1.0, 4, 40))
    strip = 1.5 + random.normal(0, 0.4, 40) * (1 + 1j) + random.normal(0, 0.05, 40)
    gaussian, polar = log_forms(np.stack([moments(arc).sum(axis=0), moments(strip).sum(axis=0)]), Frame.INTRINSIC)
    assert (polar > gaussian).tolist() == [True, False]
