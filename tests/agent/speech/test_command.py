import json
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
import soundfile

from agent.speech.devices import Loudspeaker
from agent.speech.recognizer import SAMPLE_RATE
from agent.speech.synthesis import Sound
from tests.agent.speech.synthetic import record, robot_speech, speech, words
from tests.command import DEIXIS, complaint, records


def test_a_spoken_dialogue_fetches_the_cup_with_no_network(tmp_path, monkeypatch, whisper):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    path = record(tmp_path / "a.wav", robot_speech("bring me the cup"), 1, robot_speech("the one left of the kettle"))
    quiet = record(tmp_path / "quiet.wav", 2)
    asked, done = records("listen", "--json", "--no-speak", "--save-speech", tmp_path / "said", quiet, path)
    assert (asked["status"], asked["actions"], asked["file"]) == ("asked", [], str(path))
    assert done["status"] == "done"
    assert "white-cup" in [action["object"] for action in done["actions"] if action["type"] == "pick"]
    assert soundfile.info(tmp_path / "said" / "0001.wav").duration > 1


def test_an_unreadable_recording_is_one_line(tmp_path):
    (tmp_path / "notes.wav").write_text("bring me the cup")
    assert "cannot read the recording" in complaint("listen", tmp_path / "notes.wav")


@pytest.mark.skipif(Path("/dev/snd").exists() or sys.platform != "linux", reason="this machine may have a microphone")
def test_a_missing_microphone_is_one_line(no_devices):
    assert "no microphone" in complaint("listen")


@contextmanager
def running(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*DEIXIS, *arguments], text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def person_says(sentence):
    Loudspeaker(Sound(speech(sentence), SAMPLE_RATE)).play(threading.Event())


@pytest.mark.timeout(120)
def test_talking_and_typing_through_a_virtual_microphone(room, whisper):
    with running("listen", "--json", "--no-speak", "--microphone", "room") as deixis:

        def turn():
            return json.loads(deixis.stdout.readline())

        def types(line):
            print(line, file=deixis.stdin, flush=True)

        next(line for line in deixis.stderr if line.startswith("Listening"))
        person_says("robot, follow me")
        assert [action["type"] for action in turn()["actions"]][-1] == "follow"
        person_says("stop")
        assert turn()["status"] == "stopped"

        types("follow me")
        assert turn()["status"] == "done"
        room.unplug()
        assert turn()["status"] == "stopped"
        room.plug_in()
        next(line for line in deixis.stderr if "is back" in line)

        types("")
        person_says("where is the kettle")
        assert words(turn()["heard"]) == "where is the kettle"
        deixis.send_signal(signal.SIGINT)
        assert deixis.wait() == 130
        assert deixis.stderr.read() == ""


@pytest.mark.timeout(120)
def test_devices_are_listed_and_the_meter_tells_speech_from_silence(room):
    assert {"kind": "microphone", "number": 2, "name": "Monitor of Attic"} in records("devices", "--json")
    with running("devices", "--meter", "--json") as meter:
        assert json.loads(meter.stdout.readline()) == {"level": -80, "speech": False, "clipped": False}
        person_says("go to the kitchen")
        assert next(it for it in map(json.loads, meter.stdout) if it["speech"] and it["level"] > -30)
