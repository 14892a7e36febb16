"""Timelines in a simulated room, whose echo is late, reverberant and, from a bad loudspeaker, distorted."""

import pytest

from tests.agent.speech.synthetic import length, robot_speech, speech

ROBOT_STARTS, DELAY = 1.0, 0.12
QUESTION = "Should I go to the kitchen?"
LONG_REPLY = "I am going to the kitchen to fetch the red cup for you."


def end_of(sentence):
    return ROBOT_STARTS + DELAY + length(robot_speech(sentence))


def talk(robot, sentence, person=None, at=0.4, **room):
    """What is heard while the robot says the sentence, and the person speaks from the time `at`."""
    robot.stage.robot_says(sentence, 0.6 * robot_speech(sentence), ROBOT_STARTS, **room)
    return robot.hears(at - 0.4, *([person] if person else []), max(end_of(sentence) - at, 0))


def asking(scene, *arguments):
    robot = scene(*arguments)
    robot.agent.say("go to the kitchen", confidence=0.5, spoken=True)
    return robot


@pytest.mark.parametrize("distorted", [False, True])
@pytest.mark.parametrize("sentence", [QUESTION, "Stopped.", "Say stop, yes or no."])
def test_the_robot_neither_hears_nor_interrupts_itself(scene, sentence, distorted):
    robot = asking(scene)
    assert talk(robot, sentence, distorted=distorted) == []
    assert robot.stage.played()[0].end == pytest.approx(end_of(sentence) - DELAY)
    assert len(robot.said) == 1


def test_an_echo_too_late_to_subtract_is_known_by_its_words(scene):
    assert talk(asking(scene), QUESTION, delay=0.8) == []


@pytest.mark.parametrize("sentence", [LONG_REPLY, "I am going to the bus stop to fetch the red cup for you."])
def test_stop_over_the_voice_comes_once_and_cuts_it(scene, sentence):
    robot = scene("robot")
    assert talk(robot, sentence, "stop", at=1.8) == ["stop"]
    assert robot.stage.played()[0].end < 3


@pytest.mark.parametrize(("answer", "gap", "distorted"), [("no", 0.0, False), ("no", 0.0, True), ("yes", 0.3, True)])
def test_an_answer_right_after_the_question_is_heard(scene, answer, gap, distorted):
    robot = asking(scene, "robot")
    assert talk(robot, QUESTION, answer, at=end_of(QUESTION) + gap, distorted=distorted) == [answer]
    assert robot.goals == (["navigate"] if answer == "yes" else [])


def test_barging_in_cuts_the_reply_short_and_the_command_is_heard(scene):
    robot = scene("robot")
    assert talk(robot, LONG_REPLY, "robot, go to the bedroom", at=1.6) == ["go to the bedroom"]
    assert robot.stage.played()[0].end < 1.6 + length(speech("robot, go to the bedroom"))


def test_other_talk_does_not_cut_the_reply(scene):
    robot = scene("robot")
    assert talk(robot, LONG_REPLY, "nice weather today", at=1.6) == []
    assert robot.stage.played()[0].end == pytest.approx(end_of(LONG_REPLY) - DELAY)


def test_a_command_that_the_robot_talks_across_is_confirmed(scene):
    robot = scene()
    assert talk(robot, "I have it now.", "could you please go to the bedroom", at=1.3)[0].endswith("go to the bedroom")
    assert (robot.goals, robot.agent.asking) == ([], True)
