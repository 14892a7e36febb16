"""`deixis places`. Most of it runs in this process, which spares each call its start-up."""

import json
import shutil
from dataclasses import asdict

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from agent.cli import app
from agent.errors import DeixisError
from agent.files.world import DEMO_HOME
from agent.runtime import Agent
from benchmarks.homes import Home
from tests.agent.places.guide import bare_world, guided
from tests.command import complaint, records

HOME = Home.random(1, spots=2)
NAMES = {"whole": "home", "r0": "kitchen", "r1": "lab 2", "r2": "blue end", "r3": "Kyle's office"}
NAMES |= {"s0x0": "front of the table", "s3x0": "front of the table"}


def places(*arguments, given=None):
    result = CliRunner().invoke(app, ["places", *map(str, arguments)], input=given, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def listed(*options):
    return [json.loads(line) for line in places("list", "--json", *options).splitlines()]


def write(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tour")
    rows = [asdict(record) for record in HOME.tour(400, 0.25, 1)]
    tour = write(folder / "tour.jsonl", [row | {"names": [NAMES.get(n, n) for n in row["names"]]} for row in rows])
    (summary,) = records("places", "learn", tour, "--sweeps", 30, "--memory", folder / "memory", "--json")
    assert summary["records"] == 400
    return folder


@pytest.fixture
def memory(learned, tmp_path):
    return shutil.copytree(learned / "memory", tmp_path / "memory")


def test_name_answers_each_line_broadest_first(memory):
    centers = HOME.centers.reshape(-1, 2)
    lines = [*(json.dumps({"position": center}) for center in centers.tolist()), "", '{"position": [99, 99]}']
    gold = [[NAMES.get(name, name) for name in names] for names in HOME.names(centers)]
    assert [row["names"] for row in records("places", "name", "-", "--memory", memory, lines=lines)] == [*gold, [], []]


def test_list_shows_the_tree(memory):
    rows = listed("--memory", memory)
    assert [row["name"] for row in rows if row["level"] == 0] == ["home"]
    assert {row["inside"] for row in rows if row["name"] == "front of the table"} == {"kitchen", "Kyle's office"}
    assert "\n  kitchen  (at " in places("list", "--memory", memory)


def test_a_robot_and_a_simulator_use_what_was_learned_without_a_world(memory, tmp_path):
    with guided(memory) as robot:
        robot.says("go to the front of the table in Kyle's office", "done")
        assert HOME.names(np.array([robot.agent.scene.pose.position]))[0][2] == "s3x0"
        robot.says("where are you", "answered", "front of the table", "Kyle's office")
        robot.teach((50, 50), "shed corner")
    assert "shed corner" in places("list", "--memory", memory)
    (world := tmp_path / "open.yaml").write_text("{name: open, robot: {position: [1, 1]}}")
    with Agent(world, memory=memory) as agent:
        assert agent.say("go to lab two").status == "done"
        assert agent.scene.world.place("shed corner") is None


def test_forget_a_name_and_then_all(memory):
    with pytest.raises(DeixisError, match="no place is called 'attic'"):
        places("forget", "kitchen", "attic", "--memory", memory)
    places("forget", "kitchen", "--dry-run", "--memory", memory)
    places("forget", "Lab-2", "place:front of the table#2", "--memory", memory)
    names = [row["name"] for row in listed("--memory", memory)]
    assert (names.count("kitchen"), names.count("lab 2"), names.count("front of the table")) == (1, 0, 1)
    places("forget", "--all", "--memory", memory)
    assert json.loads(places("export", "--memory", memory)) == {
        "deixis_places": {"version": 1, "places": 0, "records": 0}
    }


def test_export_and_import_give_the_same_places_and_twice_is_once(memory, tmp_path):
    places("export", file := tmp_path / "out.jsonl", "--memory", memory)
    for _ in range(2):
        places("import", file, "--memory", tmp_path / "other")
        assert places("export", "--memory", tmp_path / "other") == file.read_text()
    assert [(row["id"], row["inside"]) for row in listed("--memory", tmp_path / "other")] == [
        (row["id"], row["inside"]) for row in listed("--memory", memory)
    ]
    with pytest.raises(DeixisError, match="cut short"):
        places("import", "-", given="".join(file.read_text().splitlines(keepends=True)[:-1]))


def test_show_draws_a_panel_for_each_level(memory, tmp_path):
    places("show", picture := tmp_path / "places.png", "--memory", memory)
    with Image.open(picture) as image:
        assert image.width == 3 * image.height
        assert len(image.convert("RGB").getcolors(2**24)) > 100
    places("show", picture := tmp_path / "demo.svg", "--world", DEMO_HOME)
    assert "living room" in picture.read_text()


def test_declared_and_shown_places_answer_together(tmp_path):
    tour = write(tmp_path / "t.jsonl", [{"position": [8, 2], "names": ["Kitchen", "front of the stove"]}])
    places("learn", tour, "--world", DEMO_HOME)
    assert json.loads(places("name", tour, "--world", DEMO_HOME))["names"] == ["house", "kitchen", "front of the stove"]
    with pytest.raises(DeixisError, match="declared"):
        places("forget", "kitchen", "--world", DEMO_HOME)


def test_a_tour_off_the_map_is_refused_or_doubted(tmp_path):
    tour = write(tmp_path / "t.jsonl", [{"position": [-30, 2], "names": ["attic"]}])
    with pytest.raises(DeixisError, match="not on the free cells"):
        places("learn", tour, "--world", bare_world(tmp_path))
    places("learn", tour)
    assert [row["doubted"] for row in listed("--world", bare_world(tmp_path))] == [True]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"position": [1, 2', "not one JSON object"),
        ('{"names": ["hall"]}', "position"),
        ('{"position": [1, NaN]}', "position"),
        ('{"position": [1, 2], "vision": {"cup": 3}}', "vision"),
        ('{"position": [1, 2], "vision": {"3": -1}}', "vision"),
        ('{"position": [1, 2], "vision": {"3": 1000000000}}', "more than 1,000"),
        ('{"position": [1, 2], "names": [" "]}', "names"),
        ('{"position": [1, 2], "name": "hall"}', '"names"'),
        ("[1, 2]", "keys"),
    ],
)
def test_a_bad_record_is_reported_with_its_line_and_nothing_is_learned(tmp_path, line, cause):
    (tour := tmp_path / "t.jsonl").write_text(f'{{"position": [0, 0], "names": ["attic"]}}\n\n{line}\n')
    with pytest.raises(DeixisError, match=f"line 3: .*{cause}"):
        places("learn", tour, "--memory", tmp_path / "memory")
    assert not (tmp_path / "memory").exists()


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no records"),
        ([{"position": [100 * n, 0]} for n in range(2500)], "in metres"),
        ([{"position": [0, 0], "names": [f"bay {n}"]} for n in range(1001)], "more than 1,000 names"),
    ],
)
def test_a_tour_past_a_limit_is_refused(tmp_path, rows, cause):
    with pytest.raises(DeixisError, match=cause):
        places("learn", write(tmp_path / "t.jsonl", rows))


def test_a_mistake_exits_2_with_one_line(tmp_path):
    assert "missing.jsonl" in complaint("places", "learn", tmp_path / "missing.jsonl")


def test_a_tour_as_windows_saves_it_and_a_dry_run(tmp_path):
    text = '{"Position": [0, 0, 0], "names": "In front of door", "time": 5}\r\n\r\n'
    text += '{"position": [1, 0], "names": ["In front of the\\u00a0door"]}'
    (tour := tmp_path / "t.jsonl").write_bytes(text.encode("utf-8-sig"))
    (place,) = json.loads(places("learn", tour, "--json", "--dry-run", "--memory", tmp_path / "memory"))["places"]
    assert place["mentions"] == 2
    assert "front of the door" in place["aliases"]
    assert not (tmp_path / "memory").exists()
