import numpy as np
import pytest

from lexicon.sounds import sounds, unlikeness


@pytest.mark.parametrize(
    "spellings",
    [("portside", "port side", "port sighed", "portsyde"), ("starboard", "star bored"), ("fleek", "phleak")],
)
def test_spellings_of_one_sound(spellings):
    assert len(set(map(sounds, spellings))) == 1


def test_vowels_tell_words_apart():
    assert sounds("dax") != sounds("dux")


def test_a_like_sound_is_half_an_edit_and_another_word_is_no_mishearing():
    heard = [sounds(words) for words in ("port side", "pork side", "fort side", "north side", "seaside")]
    assert unlikeness(heard, [sounds("portside")])[:, 0].tolist() == [0, 0.5, 1, np.inf, np.inf]
