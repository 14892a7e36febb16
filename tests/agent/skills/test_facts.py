from datetime import datetime

import pytest

from agent.skills.facts import Facts, about

FACTS = Facts({"Who built the tower in 1889?": "Eiffel.", "What is your team's name?": "Deixis."})


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who built the tower in 1889", "Eiffel."),
        ("Robot, who biult the tower in 1889?", "Eiffel."),
        ("who built the tower in 1898", None),
        ("who burnt the bridge in 1889", None),
        ("your teams name", "Deixis."),
        ("your name", None),
        ("what is it", None),
    ],
)
def test_only_the_same_question_gets_the_answer(question, answer):
    assert FACTS.answer(question) == answer


def test_the_date_rolls_over():
    clock = datetime(2030, 12, 31, 9, 5)
    assert about("what day is tomorrow", None, clock) == "Tomorrow is Wednesday, 1 January 2031."
    assert about("the time", None, clock) == "It is 09:05."
