import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from agent.files.starter import starter_world, world_schema
from agent.files.world import DEMO_HOME
from tests.command import complaint, records, run


def test_the_starter_world_runs_and_is_never_overwritten(tmp_path):
    world = tmp_path / "world.yaml"
    assert run("init", world).returncode == 0
    turns = records("chat", "--json", "--world", world, lines=["give Sam the cup", "wave", "when do you close"])
    assert [turn["status"] for turn in turns] == ["done", "done", "answered"]
    assert "File exists" in complaint("init", world)


def test_on_a_map_nothing_is_placed_until_it_is_taught(tmp_path):
    world = tmp_path / "lab.yaml"
    world.write_text(starter_world(world, DEMO_HOME.with_name("map.yaml")))
    turns = records("chat", "--json", "--world", world, lines=["go to the kitchen", "this is the kitchen"])
    assert [turn["status"] for turn in turns] == ["refused", "learned"]


def test_the_schema_takes_our_worlds_and_refuses_a_misspelt_key():
    schema = json.loads(json.dumps(world_schema()))
    for path in (DEMO_HOME, DEMO_HOME.parents[1] / "files/starter.yaml", Path("tests/dialogues/flat.yaml")):
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"objects": [{"name": "cup", "position": [0, 0], "colr": "red"}]}, schema)
