from collections import Counter
from itertools import product

from lexicon.discovery import discover, segment

PARTS = (("kokowa", "anata", ""), ("sofaa", "beqdo", "terebi", "reizouko"), ("hidari", "ushiro", "temae"))
SENTENCES = [[word for word in words if word] for words in product(*PARTS)]


def words(reading):
    return [word for word, _ in reading]


def test_it_finds_the_words_with_no_lexicon():
    assert discover(["".join(sentence) for sentence in SENTENCES]) == SENTENCES


def test_a_particle_is_a_word_of_its_own():
    sentences = [[*sentence[:-1], "no", sentence[-1]] for sentence in SENTENCES] * 2
    assert discover(["".join(sentence) for sentence in sentences]) == sentences


def test_a_misheard_word_is_the_same_word():
    readings = discover(["kokowabeqtohidari", *("".join(sentence) for sentence in SENTENCES)])
    assert readings[0] == ["kokowa", "beqdo", "hidari"]


def test_a_new_word_stands_out_among_known_ones():
    assert words(segment("youareabaftthesofa", Counter(you=9, are=9, the=9, sofa=9))) == [
        "you",
        "are",
        "abaft",
        "the",
        "sofa",
    ]


def test_nothing_is_lost_from_odd_input():
    utterances = ["", "a", "a" * 60, "ababababab", "ここはだいどころです"]
    assert list(map("".join, discover(utterances))) == utterances
