import numpy as np
import pytest
import soundfile

from agent.errors import AudioError
from agent.speech.recognizer import SAMPLE_RATE
from agent.speech.recording import check_recording, read_recording
from tests.agent.speech.synthetic import record, silence

FORMATS = [("a.wav", 44_100, 2), ("a.flac", 8_000, 1), ("a.ogg", 22_050, 1), ("a.mp3", 48_000, 2)]


@pytest.mark.parametrize(("name", "rate", "channels"), [*FORMATS, ("a.wav", 48_000, 1)])
def test_any_format_gives_the_same_command(scene, tmp_path, name, rate, channels):
    path = record(tmp_path / name, "go to the kitchen", rate=rate, channels=channels)
    assert scene().hears(*read_recording(path)) == ["go to the kitchen"]


@pytest.mark.parametrize(("name", "rate", "channels"), FORMATS)
def test_a_truncated_file_is_refused(tmp_path, name, rate, channels):
    path = record(tmp_path / name, "go to the kitchen", 0.2, "but not now", rate=rate, channels=channels)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(AudioError, match=f"{name} is cut short"):
        check_recording(path)


def test_a_file_that_was_recorded_to_a_pipe_has_no_length_and_is_read(tmp_path):
    soundfile.write(tmp_path / "a.wav", silence(1), SAMPLE_RATE)
    content = bytearray((tmp_path / "a.wav").read_bytes())
    content[4:8] = content[40:44] = b"\xff\xff\xff\x7f"
    (tmp_path / "a.wav").write_bytes(content)
    assert sum(map(len, read_recording(tmp_path / "a.wav"))) == SAMPLE_RATE


def test_samples_that_are_not_numbers_do_not_spread(tmp_path):
    soundfile.write(tmp_path / "odd.wav", np.concatenate([[np.nan, np.inf], silence(1)]), 44_100, "FLOAT")
    assert np.isfinite(np.concatenate(list(read_recording(tmp_path / "odd.wav")))).all()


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
def test_a_bad_recording_is_named_with_its_cause(tmp_path, name, make, cause):
    make(tmp_path / name)
    with pytest.raises(AudioError, match=f"{name}.*{cause}"):
        check_recording(tmp_path / name)
