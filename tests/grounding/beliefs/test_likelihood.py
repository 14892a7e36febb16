import random

import pytest

from grounding.beliefs.confidence import Counter
from grounding.beliefs.likelihood import Detector, keypoint_likelihood


def test_the_keypoint_likelihood_is_the_betas_distribution_function():
    assert keypoint_likelihood(0.3, matches=1, keypoints=2) == pytest.approx(3 * 0.3**2 - 2 * 0.3**3)
    assert keypoint_likelihood(0.5, matches=2, keypoints=2) == pytest.approx(0.5**3)


def test_two_observations_at_80_percent_give_confidence_as_in_the_paper():
    counter = Counter()
    counter.count(0.8)
    assert not counter.is_confident()
    counter.count(0.8)
    assert (counter.is_confident(), counter.frames, counter.doubt) == (True, 2, pytest.approx(0.04))


def test_each_class_is_judged_by_its_own_scores():
    detector, draw = Detector(), random.Random(0)
    for _ in range(400):
        detector.learn("keys", draw.betavariate(10, 10), None, 0, 1)
        detector.learn("cup", draw.betavariate(18, 2), None, 0, 1)
    assert detector.likelihood("keys", 0.5, None) == pytest.approx(0.5, abs=0.07)
    assert detector.likelihood("keys", 0.7, None) > 0.9 > 0.1 > detector.likelihood("cup", 0.7, None)


def test_each_class_is_judged_by_its_own_matches():
    detector = Detector()
    for _ in range(200):
        detector.learn("printer", 1, (40, 100), 0, 1)
        detector.learn("drawer", 1, (10, 100), 1, 1)
    assert detector.likelihood("drawer", 1, (20, 100)) > 0.95 > 0.01 > detector.likelihood("printer", 1, (20, 100))
    assert detector.miss_rate("drawer") == pytest.approx(0.5, abs=0.02)
