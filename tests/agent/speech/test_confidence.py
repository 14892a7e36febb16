import pytest

from agent.speech.confidence import pool, probability


def test_case_spelling_in_pieces_and_punctuation_cost_nothing():
    steps = [[(" K", 0.5), (" kettle", 0.5)], [("ettle", 1.0)], [(".", 0.4), ("!", 0.3), ("", 0.3)]]
    assert probability(pool(steps)) == 1


def test_a_longer_word_and_a_further_word_are_rivals():
    steps = [[(" No", 0.6), (" Now", 0.4)], [(".", 0.5), (" thanks", 0.5)]]
    assert probability(pool(steps)) == pytest.approx(0.6 * 0.5)


def test_sharpness_discounts_scattered_rivals_but_not_a_close_one():
    scattered = pool([[(" cup", 0.5), *((word, 0.1) for word in ["cap", "cop", "cub", "cut", "pup"])]])
    assert probability(scattered, sharpness=3) > 0.95
    assert probability(pool([[(" cup", 0.5), (" cap", 0.5)]]), sharpness=3) == 0.5
