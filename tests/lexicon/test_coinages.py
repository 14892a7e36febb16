import pytest

from lexicon.coinages import Coinage, Coinages

TAUGHT = Coinages((("portside", "portside of"), ("abaft", "abaft"), ("binside", "binside of")))


@pytest.mark.parametrize(
    ("said", "coinage"),
    [
        ("portside of", Coinage("portside", "of")),
        ("now standing on the port side off", Coinage("port side", "of")),
        ("abaft", Coinage("abaft")),
    ],
)
def test_the_word_is_what_the_carrier_words_leave(said, coinage):
    assert Coinage.among(said.split()) == coinage


@pytest.mark.parametrize("said", ["to the left of", "in front of", "on", "next to", "right of", "just behind"])
def test_built_in_prepositions_are_no_coinages(said):
    assert Coinage.among(said.split()).built_in


@pytest.mark.parametrize("said", ["not portside of", "a very long way indeed from", "x2 of", "x" * 50])
def test_what_cannot_be_a_word(said):
    assert not Coinage.among(said.split()).well_formed


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("portside of the sofa", [("portside of", 2)]),
        ("on the port sighed of the sofa", [("portside of", 5)]),
        ("to portside of it", [("portside of", 3)]),
        ("portside the sofa", [("portside of", 1)]),
        ("abaft maya", [("abaft", 1)]),
        ("pork side of the sofa", [("portside of@misheard", 3)]),
        ("northside of the sofa", []),
        ("inside of the box", []),
        ("portside", []),
        ("", []),
    ],
)
def test_prepositions_in_a_sentence(said, found):
    assert list(TAUGHT.prepositions(said.split(), 0)) == found


@pytest.mark.parametrize(
    "said", ["portsideof", "put side on", "on the ports idea of", "pork sight off", "at the fort side of"]
)
def test_a_word_is_found_whatever_the_boundaries(said):
    assert TAUGHT.nearly(said.split()) == "portside of"


def test_another_word_is_not():
    assert TAUGHT.nearly(["starboard", "of"]) is None
