import logging

import pytest

from agent.learning.similarity import FILES, MODEL, Similarity
from agent.models import ModelStore
from grounding.world.model import World
from lexicon.similarity import WordSimilarity
from tests.command import records

NAMES = ["apple", "banana", "cup", "glasses", "kettle", "sofa"]


def similarity():
    return Similarity(None).recall(World()).learned(WordSimilarity)


def test_without_the_model_it_says_once_how_to_get_it(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("DEIXIS_MODELS", str(tmp_path))
    words = similarity()
    with caplog.at_level(logging.WARNING):
        assert words.closest("macbook", NAMES) == words.closest("teacup", NAMES) == []
    assert caplog.text.count("deixis download") == 1


def test_a_damaged_model_is_harmless(tmp_path, monkeypatch, caplog):
    whole = ModelStore().fetch(MODEL, FILES)
    monkeypatch.setenv("DEIXIS_MODELS", str(tmp_path))
    (tmp_path / whole.name).mkdir()
    assert similarity().closest("macbook", NAMES) == []
    assert "damaged" in caplog.text


@pytest.mark.parametrize(("word", "names"), [("eyeglasses", ["glasses"]), ("teacup", ["cup"]), ("mortgage", [])])
def test_the_model_finds_what_a_word_may_mean(word, names):
    ModelStore().fetch(MODEL, FILES)
    assert similarity().closest(word, NAMES) == names


def test_the_robot_asks_before_it_goes_by_likeness():
    ModelStore().fetch(MODEL, FILES)
    asked, done = records("chat", "--json", lines=["bring me the eyeglasses", "yes"])
    assert (asked["status"], asked["actions"]) == ("asked", [])
    assert "glasses" in asked["reply"]
    assert [action["object"] for action in done["actions"] if action["type"] == "pick"] == ["glasses"]
