import os
import signal
import threading
from contextlib import closing

import numpy as np
import pytest
import soundfile

from agent.errors import AudioError
from agent.speech import devices
from agent.speech.listening import check_microphone, check_recording, hear_file, hear_microphone
from agent.speech.recognizer import SAMPLE_RATE
from agent.speech.synthesis import Sound
from agent.speech.voice import Voice
from tests.agent.speech.synthetic import fan, record, silence, speech, words


def test_one_recording_holds_a_dialogue(whisper, tmp_path):
    dialogue = ["bring me the cup", "the one left of the kettle"]
    hearings = list(hear_file(record(tmp_path / "dialogue.wav", *dialogue, pause=1), whisper))
    assert words(hearings) == dialogue
    assert min(hearing.confidence for hearing in hearings) >= 0.9


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 44_100, 2), ("a.wav", 48_000, 1), ("a.flac", 16_000, 1), ("a.mp3", 48_000, 2)],
)
def test_any_format_gives_the_same_command(whisper, tmp_path, name, rate, channels):
    path = record(tmp_path / name, "bring me the cup", pause=0, rate=rate, channels=channels)
    assert words(hear_file(path, whisper)) == ["bring me the cup"]


def test_a_minute_of_fan_noise_says_nothing(whisper, tmp_path):
    soundfile.write(tmp_path / "fan.wav", fan(60), SAMPLE_RATE)
    assert list(hear_file(tmp_path / "fan.wav", whisper)) == []


def test_samples_that_are_not_numbers_do_not_deafen(whisper, tmp_path):
    samples = np.concatenate([[np.nan, np.inf], silence(1), speech("bring me the cup")])
    soundfile.write(tmp_path / "odd.wav", samples, SAMPLE_RATE, "FLOAT")
    assert words(hear_file(tmp_path / "odd.wav", whisper)) == ["bring me the cup"]


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.wav", lambda path: None, "No such file"),
        ("a.wav", lambda path: path.mkdir(), "Is a directory"),
        ("a.wav", lambda path: path.touch(), "is empty"),
        ("a.wav", lambda path: soundfile.write(path, silence(0), SAMPLE_RATE), "is empty"),
        ("a.wav", lambda path: path.write_text("bring me the cup"), "not recognised"),
        ("a.raw", lambda path: path.write_bytes(bytes(100)), "no header"),
    ],
)
def test_a_bad_recording_is_named_with_its_cause(whisper, tmp_path, name, make, cause):
    make(tmp_path / name)
    with pytest.raises(AudioError, match=f"{name}.*{cause}"):
        check_recording(tmp_path / name)
    with pytest.raises(AudioError, match=f"{name}.*{cause}"):
        next(hear_file(tmp_path / name, whisper))


def test_a_missing_microphone_is_an_error(whisper, no_devices):
    with pytest.raises(AudioError, match="no microphone"):
        check_microphone()
    with pytest.raises(AudioError, match="no microphone"):
        next(hear_microphone(whisper, None))


def test_a_microphone_that_dies_is_an_error(room, monkeypatch):
    check_microphone()
    blocks = devices.capture()
    next(blocks)
    monkeypatch.setattr(devices, "DEVICE_TIMEOUT", 0.5)
    room.kill()
    with pytest.raises(AudioError, match="unplugged"):
        list(blocks)


def test_ctrl_c_ends_listening(whisper, room):
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        next(hear_microphone(whisper, None))


def person_says(sentence):
    devices.Loudspeaker(Sound(speech(sentence, "gmw/en-US"), SAMPLE_RATE)).play(threading.Event())


@pytest.mark.timeout(60)
def test_the_robot_hears_the_answer_and_not_its_own_question(whisper, room):
    def converse():
        voice.say("Should I go to the kitchen?")
        voice.wait()
        person_says("bring me the cup")

    with Voice() as voice, closing(hear_microphone(whisper, voice)) as hearings:
        conversation = threading.Timer(0.5, converse)
        conversation.start()
        hearing = next(hearings)
        conversation.join()
    assert words([hearing]) == ["bring me the cup"]
    assert hearing.confidence >= 0.9


@pytest.mark.timeout(60)
def test_stop_is_heard_over_the_robot(whisper, room):
    with Voice() as voice, closing(hear_microphone(whisper, voice)) as hearings:
        voice.say("I am going to the kitchen to fetch the red cup, and then I will bring it to you in the bedroom.")
        person = threading.Timer(1.5, person_says, ["stop"])
        person.start()
        hearing = next(hearings)
        voice.cut()
        person.join()
    assert words([hearing]) == ["stop"]
