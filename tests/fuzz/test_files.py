"""A damaged file is either read and usable, or refused in one line."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

from agent.arena.reading import read_arena
from agent.cases.entries import CaseFile
from agent.cases.stage import Stage
from agent.errors import FileError
from agent.files.documents import read_document
from agent.files.judgements import read_judgements
from agent.files.lessons import read_lessons
from agent.files.rosmap import read_map
from agent.files.tours import read_tour
from agent.files.world import DEMO_HOME, read_world
from agent.robot.server import simulator_of
from tests.fuzz.mutations import chances, damaged_data, damaged_text, showing

HOME = read_world(DEMO_HOME).scene
ARENA = Path(__file__).parents[1] / "agent" / "arena" / "files"
WORLD = """
robot: {position: [1, 1], yaw: 0}
speaker: {position: [1, 3]}
places:
  - {name: den, aliases: [snug], outline: [[0, 0], [5, 0], [5, 4], [0, 4]]}
  - {name: nook, inside: den, position: [4, 3], yaw: 1.5}
objects:
  - {id: desk, name: desk, position: [4, 0.5, 0.37], size: [1.4, 0.7, 0.74], front: [0, 1]}
  - {name: mug, color: [200, 0, 0], weight: 0.2, position: [3.8, 0.6, 0.79]}
people: [{name: Noor, position: [2.5, 3], clothes: [blue jacket]}]
answers: {your name: Robin}
"""
SKILLS = """
skills:
  - name: glow
    phrasings: ["[please] (glow|shine) {shade} [at {it}]", "be {shade}"]
    slots: {shade: {red: [crimson], green: null}, it: thing}
    ask: {shade: Which shade}
    send: {type: glow, level: 1}
    say: I am {shade}.
ros: {classes: {"41": cup}, goals: {glow: {topic: /led, type: std_msgs/msg/String, message: {data: $shade}}}}
"""
MAP = DEMO_HOME.with_name("map.yaml").read_text().replace("map.png", str(DEMO_HOME.with_name("map.png")))
CASES = "cases: [{name: a, turns: [{say: hi, status: done, does: [pick cup], after: 1}]}]"
TOUR = '{"position": [1, 2], "yaw": 0.5, "vision": {"3": 40}, "names": ["den", "house"]}'
LESSON = (
    '{"text": "by the sofa", "position": [1, 2], "speaker": [2, 2], "objects": [{"name": "bed", "position": [1, 3]}]}'
)
JUDGEMENT = (
    '{"preposition": "behind", "target": {"name": "cup", "position": [2, 3, 0.5], "size": [0.1, 0.1, 0.1]},'
    ' "landmark": "sofa", "holds": false, "viewer": {"position": [3, 3]}}'
)


def inhabit(path):
    simulator_of(setting := read_world(path))
    stage = Stage(setting)
    for text in ("bring me the mug on the desk", "go to the nook"):
        stage.say(text)


def outcome(read, path, text):
    path.write_text(text, errors="backslashreplace")
    with showing(text):
        try:
            read(path)
        except FileError as error:
            assert str(error).isprintable() and str(path.parent) in str(error)
            return "refused"
    return "read"


@pytest.mark.parametrize(
    ("sample", "read", "count"),
    [
        pytest.param(WORLD, read_world, 200, id="world"),
        pytest.param(WORLD, inhabit, 40, id="inhabited"),
        pytest.param(SKILLS, read_world, 300, id="skills"),
        pytest.param(MAP, read_map, 60, id="map"),
        pytest.param(CASES, lambda path: read_document(path, CaseFile), 100, id="cases"),
        pytest.param(TOUR, read_tour, 200, id="tour"),
        pytest.param(LESSON, lambda path: read_lessons(path, HOME), 100, id="lesson"),
        pytest.param(JUDGEMENT, lambda path: read_judgements(path, HOME), 100, id="judgement"),
    ],
)
def test_documents_and_records(tmp_path, sample, read, count):
    data, outcomes = yaml.safe_load(sample), Counter()
    for chance in chances(count):
        outcomes[outcome(read, tmp_path / "a.yaml", damaged_text(sample, chance))] += 1
        outcomes[outcome(read, tmp_path / "a.json", json.dumps(damaged_data(data, chance)))] += 1
    assert outcomes.keys() == {"read", "refused"}


def test_markdown(tmp_path):
    folder, outcomes = shutil.copytree(ARENA, tmp_path / "arena"), Counter()
    paths = sorted(folder.rglob("*.md"))
    for chance in chances(200):
        sound = (path := chance.choice(paths)).read_text()
        outcomes[outcome(lambda _: read_arena(folder), path, damaged_text(sound, chance))] += 1
        path.write_text(sound)
    assert outcomes.keys() == {"read", "refused"}
