"""Timelines in a simulated room, whose echo is late, reverberant and, from a bad loudspeaker, distorted."""

import numpy as np
import pytest
from scipy.signal import fftconvolve

from agent.speech.devices import PERIOD, Block
from agent.speech.echo import Playback, remove_echo
from agent.speech.recognizer import SAMPLE_RATE
from agent.speech.room import RoomListener
from tests.agent.speech.synthetic import fan, speech, words

ROBOT_STARTS, DELAY = 1.0, 0.12
QUESTION = "Should I go to the kitchen?"
LONG_REPLY = "I am going to the kitchen to fetch the red cup for you."


def echo(samples, distorted=False):
    times = np.arange(round(0.3 * SAMPLE_RATE)) / SAMPLE_RATE
    response = 0.02 * np.random.default_rng(0).normal(size=len(times)) * 1000 ** (-times / 0.3)
    response[0] = 1
    return 0.6 * fftconvolve(np.tanh(4 * samples) / 3 if distorted else samples, response)


def add(track, samples, at):
    start = round(at * SAMPLE_RATE)
    track[start : start + len(samples)] += samples


def end_of(sentence):
    return ROBOT_STARTS + DELAY + len(speech(sentence)) / SAMPLE_RATE


def listen(whisper, robot, person=None, at=0.0, distorted=False, delay=DELAY):
    """Each hearing, with the time at which it came."""
    track = fan(end_of(robot) + 3, level=0.002)
    add(track, echo(speech(robot), distorted), ROBOT_STARTS + delay)
    if person:
        add(track, 0.6 * speech(person, "gmw/en-US"), at)
    listener, size, heard = RoomListener(whisper), round(PERIOD * SAMPLE_RATE), {}
    for end in range(size, len(track), size):
        now = end / SAMPLE_RATE
        played = [Playback(robot, speech(robot), ROBOT_STARTS)] if now > ROBOT_STARTS else []
        for hearing in listener.feed(Block(track[end - size : end], now), played):
            heard[now] = hearing
    return heard


def test_subtraction_leaves_the_person():
    person = np.zeros(round(1.5 * SAMPLE_RATE), np.float32)
    add(person, 0.3 * speech("stop", "gmw/en-US"), 0.5)
    robot = echo(speech(LONG_REPLY))[SAMPLE_RATE : SAMPLE_RATE + len(person)]
    left = remove_echo(robot + person, 2.5 + DELAY, Playback(LONG_REPLY, speech(LONG_REPLY), 0))
    assert np.sum((left - person) ** 2) < 0.05 * np.sum(robot**2)


@pytest.mark.parametrize("distorted", [False, True])
@pytest.mark.parametrize("robot", [QUESTION, "Stopped.", "Say stop, yes or no."])
def test_the_robot_does_not_hear_itself(whisper, robot, distorted):
    assert listen(whisper, robot, distorted=distorted) == {}


@pytest.mark.parametrize("robot", [LONG_REPLY, "I am going to the bus stop to fetch the red cup for you."])
def test_stop_comes_once_and_before_the_robot_has_finished(whisper, robot):
    heard = listen(whisper, robot, "stop", at=1.8)
    assert words(heard.values()) == ["stop"]
    assert min(heard) < end_of(robot)


@pytest.mark.parametrize("distorted", [False, True])
@pytest.mark.parametrize(("answer", "gap"), [("no", 0.0), ("yes", 0.3), ("bring me the cup", 0.1)])
def test_an_answer_right_after_the_question_is_heard(whisper, answer, gap, distorted):
    heard = listen(whisper, QUESTION, answer, at=end_of(QUESTION) + gap, distorted=distorted)
    assert words(heard.values()) == [answer]


def test_a_command_that_the_robot_talks_across_is_doubtful(whisper):
    (hearing,) = listen(whisper, "Done.", "do not go to the office", at=0.4).values()
    assert hearing.confidence < 0.8


def test_an_echo_too_late_to_subtract_is_known_by_its_words(whisper):
    assert listen(whisper, QUESTION, delay=0.8) == {}
