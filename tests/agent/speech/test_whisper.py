import json

import numpy as np
import pytest

from agent.errors import ModelError
from agent.models import ModelStore
from agent.speech.recognizer import Expectation
from agent.speech.whisper.network import FILES, converted
from agent.speech.whisper.recognizer import DEFAULT_MODEL, Whisper
from benchmarks.voices import noise
from tests.agent.speech.synthetic import silence, speech, words

SHELVES = tuple(f"shelf {number}" for number in range(5000))


def transcription(whisper, samples, *expected):
    made = whisper.begin(Expectation(*expected))
    made.feed(np.concatenate([silence(0.3), samples, silence(0.2)]))
    return made


@pytest.mark.parametrize("samples", [noise(0.5, 0, seed=0), noise(3, 0, seed=0)], ids=["puff", "fan"])
def test_noise_has_no_words(whisper, samples):
    assert transcription(whisper, samples).readings() == []
    assert "stop" not in words(whisper.lookout("robot").glance(samples, paused=True))


def test_a_name_that_spells_a_control_token_stays_text(whisper):
    assert words(transcription(whisper, speech("follow Karen"), ("Karyn", "<|endoftext|>")).draft()) == "follow karyn"


def test_a_name_is_found_behind_thousands_that_fill_the_prompt(whisper):
    heard = transcription(whisper, speech("follow Karen"), (*SHELVES, "Karyn"), frozenset({"follow"}))
    assert "Karyn" not in heard.draft()
    best = heard.search(lambda text: float(words(text) == "follow karyn"))[0]
    assert (words(best.text), best.probability > 0.1) == ("follow karyn", True)


def test_words_that_a_search_forces_on_other_speech_are_improbable(whisper):
    heard = transcription(whisper, speech("did you see the game"), ("kitchen",), frozenset({"go", "to", "the"}))
    assert 0 < max(each.probability for each in heard.search(lambda text: 1.0)) < 1e-4


def test_a_long_command_is_heard_to_its_end_behind_a_full_prompt(whisper):
    sentence = (
        "go to the kitchen and pick up the red box, then go to the bedroom and put it on the table, "
        "then close the window and open the door, and after that come back to the office and follow me"
    )
    heard = words(transcription(whisper, speech(sentence), SHELVES).draft())
    assert heard.startswith("go to the kitchen")
    assert heard.endswith("follow me")


def test_a_checkpoint_in_a_folder_is_converted(tmp_path):
    folder = ModelStore().fetch(DEFAULT_MODEL, FILES)
    assert words(transcription(Whisper(ModelStore(tmp_path), str(folder)), speech("stop")).draft()) == "stop"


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
