import json

import pytest

from tests.command import complaint, records

ROOM = {
    "objects": [
        {"id": "floor", "name": "floor", "position": [0, 0, 0], "size": [6, 5, 0.1]},
        {"id": "wall", "name": "wall", "position": [0, 2.5, 1.2], "size": [6, 0.1, 2.4]},
        {"id": "window", "name": "window", "position": [0, 2.5, 1.5], "size": [2, 0.15, 1]},
        {"id": "west", "name": "chair", "position": [-1, 1.8, 0.45], "size": [0.5, 0.5, 0.9], "color": [60, 70, 100]},
        {"id": "east", "name": "chair", "position": [1, 1.8, 0.45], "size": [0.5, 0.5, 0.9], "color": [90, 70, 50]},
    ]
}


def test_each_line_gets_candidates_or_a_problem():
    lines = ["the cup left of the kettle", "the cup", "the cup under the sofa", "the glorp", "", "x" * 5000]
    sure, unsure, false, unknown, *nothing = records("resolve", lines=lines)
    assert sure["candidates"][0]["id"] == "white-cup"
    assert sure["candidates"][0]["probability"] > 0.9
    assert [candidate["probability"] for candidate in unsure["candidates"]] == [0.5, 0.5]
    assert (false["candidates"], false["problem"]) == ([], 'nothing fits "the cup under the sofa"')
    assert (unknown["candidates"], unknown["problem"]) == ([], 'unknown word "glorp"')
    assert [(found["candidates"], found["problem"]) for found in nothing] == [([], "no description was understood")] * 2


def test_prose_about_a_scan(tmp_path):
    (path := tmp_path / "room.json").write_text(json.dumps(ROOM))
    lines = ["Turn to face the window. You want the chair on the right!", "the bluish chair", "the chair by the piano"]
    right, blue, doubtful = records("resolve", "--world", path, lines=lines)
    assert [found["candidates"][0]["id"] for found in (right, blue)] == ["east", "west"]
    assert doubtful["problem"] == 'nothing fits "the piano"'
    assert doubtful["candidates"][0]["probability"] == pytest.approx(0.38, abs=0.05)


def test_a_missing_world_is_named(tmp_path):
    assert "nowhere.yaml" in complaint("resolve", "--world", tmp_path / "nowhere.yaml")
