import pytest

from agent.speech.recognizer import Reading
from agent.speech.rescoring import rescore
from grounding.results import ACT_THRESHOLD

COMMANDS = {"bring me the cup", "bring me a cup", "bring me the cap", "no", "yes", "now go to the hall"}


def choose(readings):
    return rescore([Reading(*each) for each in readings.items()], lambda text: float(text in COMMANDS))


def test_a_rival_that_fits_beats_likelier_words_that_do_not():
    hearing = choose({"ring me the cup": 0.7, "bring me the cup": 0.1})
    assert (hearing.text, hearing.confidence >= ACT_THRESHOLD) == ("bring me the cup", True)


def test_a_rival_that_is_far_from_the_sound_loses():
    assert choose({"ring me the cup": 0.99, "bring me the cup": 0.001}).text == "ring me the cup"


def test_two_readings_that_fit_leave_doubt_unless_they_mean_the_same():
    assert choose({"bring me the cup": 0.5, "bring me the cap": 0.5}).confidence == pytest.approx(0.5)
    assert choose({"bring me the cup": 0.6, "bring me a cup": 0.4}).confidence == pytest.approx(1)


def test_a_lone_no_gains_much_by_fitting_and_a_lone_yes_little():
    assert choose({"now": 0.9, "no": 0.05}).text == "no"
    assert choose({"yes": 0.3}).confidence < ACT_THRESHOLD


@pytest.mark.parametrize("heard", ["don't go to the hall", "never go to the hall", "do not go to the hall"])
def test_no_fit_undoes_a_negation(heard):
    assert choose({heard: 0.5, "now go to the hall": 0.4}).text == heard


def test_rivals_of_a_long_command_that_go_unparsed_still_cause_doubt():
    readings = [Reading("go on and on " * 20 + f"to room{number}", 0.1) for number in range(10)]
    parsed = set()
    assert rescore(readings, lambda text: parsed.add(text) or 1.0).confidence == pytest.approx(0.1)
    assert len(parsed) <= 4
