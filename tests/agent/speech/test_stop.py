import threading

import pytest

from agent.speech.attention import Attention
from agent.speech.ears import Ears
from agent.speech.live import LiveEars
from tests.agent.speech.synthetic import length, speech, track, words


def following(scene):
    robot = scene("robot", realtime=True)
    robot.agent.say("follow me")
    assert robot.agent.busy
    return robot


def test_a_moving_robot_stops_once_and_before_the_speaker_has_finished(scene):
    robot, rest = following(scene), "you are going the wrong way"
    assert robot.hears("stop", 0.05, rest) == ["stop"]
    robot.agent.wait()
    assert not robot.agent.busy
    assert robot.stage.heard[0][0] < 0.4 + length(speech("stop")) + length(speech(rest)) / 2


def test_other_talk_does_not_stop_it(scene):
    robot = following(scene)
    assert robot.hears("the shop is at the top") == []
    assert robot.agent.busy


def test_stop_needs_no_wake_word_at_rest_and_drops_a_question(scene):
    robot = scene("robot")
    assert robot.hears("stop") == ["stop"]
    robot.agent.say("bring me the cup")
    assert robot.hears("stop") == ["stop"]
    assert not robot.agent.asking


def test_the_bus_stop_is_taught_at_rest_and_ignored_in_other_talk(scene):
    robot = scene("robot", dry_run=False)
    assert robot.hears("we waited at the bus stop", 1.5, "robot, this is the bus stop") == ["this is the bus stop"]
    if robot.agent.asking:  # A new name that a recogniser has spelt is read back.
        robot.agent.say("yes")
    assert robot.turns[-1].status == "learned"


class Stuck:
    """Whisper, but a transcription does not begin until it is released."""

    def __init__(self, whisper):
        self.lookout, self.cannot_hear, self._begin = whisper.lookout, whisper.cannot_hear, whisper.begin
        self.reached, self.released = threading.Event(), threading.Event()

    def begin(self, expected):
        self.reached.set()
        self.released.wait()
        return self._begin(expected)


@pytest.mark.timeout(120)
def test_stop_overtakes_a_command_that_is_still_being_decoded_and_drops_it(scene, whisper):
    robot, stuck, heard = following(scene), Stuck(whisper), []
    news = threading.Semaphore(0)
    ears = Ears(robot.agent, stuck, Attention("robot"), on_heard=lambda text: (heard.append(text), news.release()))
    with LiveEars(ears) as live:
        live.put(track("robot, go to the kitchen"), end=10)
        stuck.reached.wait()
        live.put(track("stop")[:-28_000], end=12)
        news.acquire()
        stuck.released.set()
        live.put(track(1, "robot, where is the kettle"), end=20)
        news.acquire()
    assert [words(text) for text in heard] == ["stop", "where is the kettle"]


def test_a_fault_on_a_listening_thread_reaches_the_caller(scene, whisper):
    with LiveEars(Ears(scene().agent, whisper)) as live, pytest.raises(TypeError):
        while True:
            live.put(None)
