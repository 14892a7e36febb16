import sys
from pathlib import Path

import pytest
import soundfile

from tests.agent.speech.synthetic import record
from tests.command import complaint, records


def test_a_spoken_dialogue_fetches_the_cup_with_no_network(tmp_path, monkeypatch, loaded_whisper):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    path = record(tmp_path / "dialogue.wav", "bring me the cup", "the one left of the kettle")
    asked, done = records("listen", "--json", "--no-speak", "--save-speech", tmp_path / "said", path)
    assert (asked["status"], asked["actions"], asked["file"]) == ("asked", [], str(path))
    assert done["status"] == "done"
    assert {"type": "pick", "object": "white-cup"} in done["actions"]
    assert soundfile.info(tmp_path / "said" / "0001.wav").duration > 1


def test_an_unreadable_recording_is_one_line(tmp_path):
    (tmp_path / "notes.wav").write_text("bring me the cup")
    assert "cannot read the recording" in complaint("listen", tmp_path / "notes.wav")


@pytest.mark.skipif(Path("/dev/snd").exists() or sys.platform != "linux", reason="this machine may have a microphone")
def test_a_missing_microphone_is_one_line(no_devices):
    assert "no microphone" in complaint("listen")
