import pytest

from agent.errors import AudioError
from agent.speech.attention import ATTENTION_LASTS, Attention, Call


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("Robot, go home.", Call("go home.")),
        ("hey robot go home", Call("go home")),
        ("Ro-bot. Robot! Go home.", Call("Go home.")),
        ("Go home, robot.", Call("Go home")),
        ("Robot.", Call("")),
        ("Robot, um. Robot, go home.", Call("go home.")),
        ("So I said. Robot, go home.", Call("go home.", after_talk=True)),
        ("Go home.", None),
        ("Robots go home.", None),
        ("Robot's battery is flat.", None),
        ("I told the robot, go home.", None),
        ("Go and get the robot.", None),
    ],
)
def test_the_wake_word_must_address_the_robot(text, call):
    assert Attention("robot").call(text) == call


def test_any_phrase_can_be_the_wake_word():
    assert Attention("Hey R2 (D2)").call("Hey, R2-D2, go home.") == Call("go home.")


@pytest.mark.parametrize("wake_word", ["?!", "robot " * 20])
def test_a_wake_word_that_cannot_be_said_is_refused(wake_word):
    with pytest.raises(AudioError, match="wake word"):
        Attention(wake_word)


def test_a_push_serves_one_utterance_that_begins_soon():
    attention = Attention(push_to_talk=True)
    attention.now = 100
    attention.push()
    assert not attention.is_open(98, 99)
    assert not attention.is_open(101 + ATTENTION_LASTS, 120)
    assert attention.is_open(101, 120)
    attention.relax(102)
    assert not attention.is_open(103, 104)
