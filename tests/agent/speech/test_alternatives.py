import pytest

from agent.speech.whisper.alternatives import Step, readings_of, unrepeated


def read(*steps):
    """Each step is its candidates, the written one first."""
    return {each.text: each.probability for each in readings_of([Step(step[0][0], step) for step in steps])}


def test_case_spelling_in_pieces_and_punctuation_cost_nothing():
    assert read([(" K", 0.5), (" kettle", 0.5)], [("ettle", 1.0)], [(".", 0.4), ("!", 0.3), ("", 0.3)]) == {
        "Kettle.": 1
    }


def test_a_longer_word_and_a_further_word_are_rivals():
    found = read([(" No", 0.6), (" Now", 0.4)], [(".", 0.5), (" thanks", 0.5)])
    assert found == pytest.approx({"No.": 0.3, "No thanks": 0.3, "Now.": 0.2, "Now thanks": 0.2})


def test_a_rival_replaces_all_pieces_of_a_word_and_may_skip_it():
    found = read([(" Take", 1)], [(" re", 0.5), (" it", 0.3), (" to", 0.2)], [("play", 1)], [(" to", 1)], [(" Tom", 1)])
    assert found == pytest.approx({"Take replay to Tom": 0.5, "Take it to Tom": 0.3, "Take to Tom": 0.2})


def test_going_on_after_the_full_stop_is_a_rival_but_starting_again_is_not():
    assert read([(" Go", 1)], [(".", 1)], [("", 0.2), (" Go", 0.5), (" Not", 0.3)])["Go."] == pytest.approx(0.7)


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Go| on|.| Go| on|.| Go", 3), ("No|.| No|.|", 2), ("Go| on|.| Go| home|.", 6), ("very| very", 2)],
)
def test_a_sentence_that_starts_again_is_cut(text, kept):
    assert unrepeated(text.split("|")) == kept
