import json

import numpy as np
import pytest

from agent.errors import ModelError
from agent.models import ModelStore
from agent.speech.whisper import DEFAULT_MODEL, FILES, Whisper, converted
from tests.agent.speech.synthetic import fan, silence, speech, words


def framed(sentence):
    return np.concatenate([silence(0.3), speech(sentence), silence(0.3)])


@pytest.mark.parametrize("sentence", ["bring me the cup", "go to the kitchen", "yes", "no", "stop"])
def test_clear_speech_is_heard_with_confidence(whisper, sentence):
    hearing = whisper.transcribe(framed(sentence))
    assert words([hearing]) == [sentence]
    assert hearing.confidence >= 0.9


@pytest.mark.parametrize("sentence", ["bring me the cup", "put the book on the desk"])
def test_speech_played_backwards_is_not_trusted(whisper, sentence):
    hearing = whisper.transcribe(framed(sentence)[::-1])
    assert hearing is None or hearing.confidence < 0.8


@pytest.mark.parametrize("samples", [silence(0), silence(1), fan(0.5), fan(3)], ids=["none", "silence", "puff", "fan"])
def test_noise_has_no_words(whisper, samples):
    assert whisper.transcribe(samples) is None


def test_an_expected_name_is_spelled_as_given_among_thousands(whisper):
    others = [f"shelf {number}" for number in range(5000)]
    whisper.expect(others)
    assert "Karyn" not in whisper.transcribe(framed("follow Karen")).text
    whisper.expect(["Karyn", "<|endoftext|>", *others])
    assert words([whisper.transcribe(framed("follow Karen"))]) == ["follow karyn"]


def test_a_long_command_is_heard_to_its_end_behind_a_full_prompt(whisper):
    whisper.expect(["kitchen", "bedroom", "office", "table", *(f"shelf {number}" for number in range(5000))])
    sentence = (
        "go to the kitchen and pick up the red box, then go to the bedroom and put it on the table, "
        "then close the window and open the door, and after that come back to the office and follow me"
    )
    (heard,) = words([whisper.transcribe(framed(sentence))])
    assert heard.startswith("go to the kitchen")
    assert heard.endswith("follow me")


def test_a_checkpoint_in_a_folder_is_converted(tmp_path):
    folder = ModelStore().fetch(DEFAULT_MODEL, FILES)
    assert words([Whisper(ModelStore(tmp_path), str(folder)).transcribe(framed("stop"))]) == ["stop"]


def test_a_converted_folder_is_used_as_it_is(tmp_path):
    folder = converted(ModelStore(), DEFAULT_MODEL)
    assert converted(ModelStore(tmp_path), str(folder)) == folder.resolve()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "no config.json"),
        ({"config.json": json.dumps({"model_type": "bert"}), "tokenizer.json": ""}, "not describe a Whisper model"),
        ({"config.json": json.dumps({"model_type": "whisper"}), "tokenizer.json": ""}, "no model.safetensors"),
        ({"config.json": json.dumps({"model_type": "whisper"}), "tokenizer.json": "", "model.safetensors": "x"}, ""),
    ],
)
def test_a_broken_folder_is_one_line(tmp_path, files, cause):
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    with pytest.raises(ModelError, match=rf"\Acannot load the Whisper model .*{cause}.*\Z"):
        Whisper(ModelStore(tmp_path / "store"), str(tmp_path))
