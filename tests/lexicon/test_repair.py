import pytest

from lexicon.english import english_words
from lexicon.repair import mistaken_for

KNOWN = ["apple", "cup", "cap", "kitchen", "refrigerator", "photo", "the", "book", "sofa"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("aple", ["apple"]),
        ("kitchne", ["kitchen"]),
        ("refridgerater", ["refrigerator"]),
        ("foto", ["photo"]),
        ("teh", ["the"]),
        ("kup", ["cup"]),
        ("kep", ["cup", "cap"]),
        ("cuz", []),
        ("sara", []),
        ("rfrgrtr", []),
        ("ap", []),
    ],
)
def test_a_slip_is_near_in_spelling_or_sound(word, meant):
    assert mistaken_for(word, KNOWN) == meant


def test_real_words_are_told_from_slips():
    assert {"coat", "ladle", "the"} <= english_words().keys()
    assert not {"aple", "kitchn"} & english_words().keys()
