"""Turn taking, as timelines on a virtual clock."""

import tracemalloc

import numpy as np
import pytest

from agent.speech.ears import Ears
from benchmarks.voices import noise
from tests.agent.speech.synthetic import length, speech, track, words


def test_an_open_microphone_needs_the_wake_word_except_for_an_answer(scene):
    robot = scene("robot")
    heard = robot.hears("go to the bedroom", 1.5, "robot, bring me the cup")
    heard += robot.hears("go to the bedroom", 1.5, "the one left of the kettle")
    assert heard == ["bring me the cup", "the one left of the kettle"]
    assert "white-cup" in [action.object for action in robot.turns[-1].actions if action.type == "pick"]


def test_the_wake_word_alone_lets_one_command_follow(scene):
    assert scene("computer").hears("computer", 2.5, "go to the kitchen", 1.5, "follow me") == ["go to the kitchen"]


def test_a_name_like_the_wake_word_does_not_wake(scene):
    assert scene("robot").hears("Robert, go to the kitchen") == []


def test_push_to_talk_hears_nothing_but_stop_until_it_is_pushed(scene):
    robot = scene("robot", push_to_talk=True)
    assert robot.hears("robot, go to the kitchen", 1.5, "stop") == ["stop"]
    robot.stage.attention.now = 0
    robot.stage.attention.push()
    assert robot.hears("go to the kitchen") == ["go to the kitchen"]


def test_a_pause_in_mid_sentence_does_not_end_it_but_one_after_it_does(scene):
    heard = scene().hears("bring the banana to", 1.0, "the kitchen", 1.0, "follow me")
    assert heard == ["bring the banana to the kitchen", "follow me"]


def test_decoding_starts_before_the_end_point(scene):
    robot = scene()
    robot.hears("go to the kitchen")
    (drafted, draft), (submitted, _) = robot.stage.partials[0], robot.stage.heard[0]
    assert words(draft) == "go to the kitchen"
    assert drafted < submitted - 0.3


def test_a_long_command_is_heard_in_pieces_and_comes_whole(scene):
    first = "go to the kitchen and pick up the green cup and put it on the dining table and go to the study"
    robot = scene()
    assert robot.hears(first, 0.4, "and go to the bedroom") == [f"{first} and go to the bedroom"]


def test_other_talk_becomes_no_command(scene):
    robot = scene()
    assert len(robot.hears("did you see the game last night")) == 1
    assert robot.goals == []
    assert not robot.agent.asking


def test_a_doubtful_hearing_is_confirmed_before_any_motion(scene):
    robot = scene()
    assert robot.hears(np.clip(30 * speech("go to the kitchen"), -1, 1)) == ["go to the kitchen"]
    assert (robot.goals, robot.agent.asking) == ([], True)
    robot.hears("yes")
    assert robot.goals == ["navigate"]


def test_a_bare_no_is_no(scene):
    robot = scene("robot")
    robot.agent.say("go to the kitchen", confidence=0.5, spoken=True)
    assert robot.hears("no") == ["no"]
    assert (robot.goals, robot.agent.asking) == ([], False)


def test_a_yes_after_the_question_has_expired_is_no_consent(scene, monkeypatch):
    monkeypatch.setattr("agent.dialogue.conversation.QUESTION_LASTS", 0)
    robot = scene()
    assert robot.agent.say("go to the kitchen", confidence=0.5, spoken=True).status == "asked"
    assert (robot.hears("yes"), robot.goals) == (["yes"], [])


def test_a_minute_of_fan_noise_is_no_answer(scene):
    robot = scene("robot")
    robot.agent.say("go to the kitchen", confidence=0.5, spoken=True)
    assert robot.hears(noise(60, 0, seed=1)) == []
    assert (len(robot.turns), len(robot.said), robot.goals) == (1, 1, [])


def test_after_two_failed_hearings_it_offers_typing_and_keeps_the_question(scene):
    robot = scene("robot")
    robot.agent.say("bring me the cup")
    garbled = speech("the one that is left of the kettle")[::-1]
    assert robot.hears(garbled, 1.5, garbled, 1.5, garbled) == []
    assert ["typ" in text for text in robot.said[1:]] == [False, True]
    assert robot.agent.say("the green one").status == "done"


def test_a_taught_name_is_heard_at_once(scene):
    robot = scene(dry_run=False)
    robot.agent.say("this is the Kathryn corner")
    assert robot.hears("go to the Catherine corner") == ["go to the kathryn corner"]


@pytest.mark.parametrize(
    ("name", "said"), [("Lab-2", "lab two"), ("lab two", "lab 2"), ("Kyle\u2019s office", "Kyles office")]
)
def test_a_name_is_found_however_it_is_written(scene, tmp_path, name, said):
    (tmp_path / "world.yaml").write_text(f"places: [{{name: {name}, position: [3, 1]}}]", encoding="utf-8")
    robot = scene(world=tmp_path / "world.yaml")
    robot.hears(f"go to {said}")
    assert robot.goals == ["navigate"]


def test_a_name_that_cannot_be_heard_is_reported_once_and_can_be_typed(scene, tmp_path, caplog):
    (tmp_path / "world.yaml").write_text("places: [{name: \u53a8\u623f, position: [3, 1]}]", encoding="utf-8")
    robot = scene(world=tmp_path / "world.yaml")
    robot.hears("hello")
    assert ['cannot hear "\u53a8\u623f"' in message for message in caplog.messages] == [True]
    assert robot.agent.say("go to \u53a8\u623f").status == "done"


def test_a_users_skill_is_heard_with_its_slots(scene):
    robot = scene(world="benchmarks/barista.yaml")
    robot.hears("may I have a small iced mocha with a bit of soy milk")
    (step,) = robot.turns[0].to_json()["steps"]
    assert step["slots"] == {"size": "small", "coffeeDrink": "iced mocha", "milkAmount": "a bit of soy milk"}


def test_silence_and_clipped_noise_say_nothing(scene):
    robot = scene()
    assert robot.hears(3, np.sign(noise(5, 0, seed=2)), 1, np.sign(np.sin(np.arange(40_000) / 20))) == []
    assert robot.said == []


def test_talk_without_a_pause_is_dropped_in_bounded_memory(scene, whisper):
    heard, talk = [], speech("go to the kitchen")
    ears = Ears(scene().agent, whisper, on_heard=heard.append)
    for seconds in (30, 150):
        tracemalloc.start()
        for _ in range(round(seconds / length(talk))):
            ears.feed(talk)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    ears.finish()
    assert heard == []
    assert peak < 20 * talk.nbytes
    ears.feed(track("follow me"))
    assert [words(text) for text in heard] == ["follow me"]


def test_samples_that_are_not_numbers_do_not_deafen(scene):
    assert scene().hears(np.array([np.nan, np.inf], np.float32), 1, "follow me") == ["follow me"]
