import queue
import threading
import time
from contextlib import closing

import numpy as np
import pytest
import soundfile

from agent.errors import AudioError
from agent.speech import synthesis
from agent.speech.devices import Loudspeaker, capture
from agent.speech.ears import Ears
from agent.speech.live import LiveEars
from agent.speech.recognizer import SAMPLE_RATE
from agent.speech.recording import read_recording
from agent.speech.synthesis import Sound, synthesize
from agent.speech.voice import Voice
from tests.agent.speech.synthetic import track, words


def test_sentences_are_saved_in_order_after_those_of_an_earlier_run(scene, tmp_path, capfd):
    (tmp_path / "0007.wav").write_text("earlier")
    threads = threading.enumerate()
    with Voice(tmp_path, play=False) as voice:
        for sentence in ["Go to the kitchen.", " ", "Bring me the cup."]:
            voice.say(sentence)
    assert set(threading.enumerate()) <= set(threads)
    assert capfd.readouterr().out == ""
    earlier, *saved = sorted(tmp_path.iterdir())
    assert earlier.read_text() == "earlier"
    assert [scene().hears(*read_recording(path)) for path in saved] == [["go to the kitchen"], ["bring me the cup"]]


def test_fifty_replies_with_ten_interruptions_lose_none(tmp_path):
    with Voice(tmp_path, play=False) as voice:
        for number in range(50):
            voice.say(f"Reply {number}.")
            if number % 5 == 0:
                voice.cut()
                voice.wait()
    assert [soundfile.info(path).duration > 0.3 for path in tmp_path.iterdir()] == [True] * 50


@pytest.mark.timeout(120)
def test_the_robot_hears_the_answer_and_not_its_own_question(room, scene, whisper):
    robot, heard = scene(), queue.SimpleQueue()
    robot.agent.say("go to the kitchen", confidence=0.5, spoken=True)

    def converse():
        voice.say("Should I go to the kitchen?")
        voice.wait()
        Loudspeaker(Sound(track(0.5, "go to the bedroom")[:-30_000], SAMPLE_RATE)).play(threading.Event())

    with Voice() as voice, closing(capture()) as blocks:
        conversation = threading.Thread(target=converse)
        with LiveEars(Ears(robot.agent, whisper, voice=voice, on_heard=heard.put)) as live:
            live.put(*next(blocks))
            conversation.start()
            while heard.empty():
                live.put(*next(blocks))
        conversation.join()
    assert words(heard.get()) == "go to the bedroom"


def test_a_cut_silences_the_sentence_and_the_queue_but_not_the_next_reply(room):
    long = "This sentence goes on and on. " * 10
    with Voice() as voice:
        voice.say(long)
        voice.say("Never said.")
        while not voice.played():
            time.sleep(0.01)
        assert voice.speaking
        whole = len(voice.played()[0].samples)
        voice.cut()
        assert not voice.speaking
        voice.say("Stopped.")
    assert [playback.text for playback in voice.played()] == [long, "Stopped."]
    assert len(voice.played()[0].samples) < whole


def test_without_a_loudspeaker_there_is_one_warning_and_no_more_work(no_devices, caplog):
    with Voice() as voice:
        voice.say("One.")
        voice.say("Two.")
        voice.wait()
        voice.say("Three.")
        assert not voice.speaking
    assert ["no loudspeaker" in message for message in caplog.messages] == [True]


def test_without_a_loudspeaker_speech_is_still_saved(no_devices, tmp_path):
    with Voice(tmp_path / "said") as voice:
        voice.say("One.")
        voice.say("Two.")
    assert sorted(path.name for path in (tmp_path / "said").iterdir()) == ["0001.wav", "0002.wav"]


def test_a_broken_engine_gives_one_warning(tmp_path, monkeypatch, caplog):
    (tmp_path / "speak.py").write_text("raise SystemExit('no voices')")
    monkeypatch.setattr(synthesis, "_ENGINE", tmp_path / "speak.py")
    with Voice(tmp_path, play=False) as voice:
        voice.say("One.")
        voice.say("Two.")
    assert ["no voices" in message for message in caplog.messages] == [True]


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(AudioError, match=r"cannot save speech in .*file"):
        Voice(tmp_path / "file")


@pytest.mark.parametrize(
    ("marked", "plain"),
    [("[[h@loU]]", "h@loU"), ("<speak>hello</speak>", "speak hello /speak"), ("\x0180Shello\0 you", "80Shello you")],
)
def test_markup_is_read_as_text(marked, plain):
    assert np.array_equal(synthesize(marked).samples, synthesize(plain).samples)
