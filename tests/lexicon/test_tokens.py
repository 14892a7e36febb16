import pytest

from lexicon.stop import says_stop
from lexicon.tokens import tokenize


def test_words_are_plain_and_keep_their_places():
    text = "Don\u2019t touch Kyle's CAFÉ-2"
    assert [(token.word, text[token.start : token.end]) for token in tokenize(text)] == [
        ("do", "Don\u2019t"),
        ("not", "Don\u2019t"),
        ("touch", "touch"),
        ("kyles", "Kyle's"),
        ("cafe", "CAFÉ"),
        ("2", "2"),
    ]


def test_pauses_and_quotations_are_marked():
    tokens = tokenize("well, say \u201cgo 1.5 m\u201d to Anna's friend")
    assert [token.word for token in tokens if token.after_pause] == ["say"]
    assert [token.word for token in tokens if token.quoted] == ["go", "1.5", "m"]


@pytest.mark.parametrize(("text", "stops"), [("STOOOP!", True), ("no no halt", True), ("stopwatch", False)])
def test_stop_is_a_word_of_its_own(text, stops):
    assert says_stop(text) == stops
