import shutil
from pathlib import Path

import pytest

from agent.arena.reading import Location, read_arena
from agent.arena.writing import world_text
from agent.cases.stage import Stage
from agent.errors import FileError
from agent.files.world import DEMO_HOME, read_world
from agent.robot.protocol import Detections, ObjectDetection
from benchmarks.arena.referee import Referee
from grounding.stances import stance_near
from tests.command import complaint, records, run

FILES = Path(__file__).with_name("files")
MAP = DEMO_HOME.with_name("map.yaml")
COMMANDS = (FILES / "commands.txt").read_text(encoding="utf-8").splitlines()


def test_the_files_are_read():
    arena = read_arena(FILES)
    assert arena.rooms == ("bedroom", "kitchen", "lounge")
    assert arena.locations[:2] == (Location("bedside table", True, "game"), Location("wardrobe", False, None))
    assert arena.objects["plum jam"] == "preserve"
    assert arena.answers["Which planet is red?"] == "Mars: the fourth one."


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace("(p)", "(P)").replace("Name", "NAME").replace("Class", "class"),
        lambda text: f"Our arena\n\n{text}",
    ],
)
def test_files_as_people_save_them_read_alike(tmp_path, change):
    for path in FILES.rglob("*.md"):
        (tmp_path / path.name).write_bytes(change(path.read_text(encoding="utf-8")).encode())
    assert read_arena(tmp_path) == read_arena(FILES)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("maps/room_names.md", "kitchen, lounge", "needs a table"),
        ("objects/objects.md", "| Name |\n|-|\n| yoyo |", "under no heading"),
        ("questions.md", "Q: One?\nQ: Two?\nA: Yes.", "line 2"),
        ("room_names.md", "", "two files"),
    ],
)
def test_a_mistake_is_named(tmp_path, name, text, cause):
    folder = shutil.copytree(FILES, tmp_path / "arena")
    (folder / name).write_text(text)
    with pytest.raises(FileError, match=cause):
        read_arena(folder)


def test_the_command_writes_a_world_that_runs_and_overwrites_nothing(tmp_path):
    world = tmp_path / "arena.yaml"
    assert run("import", FILES, "--map", MAP, "-o", world).returncode == 0
    scene = read_world(world).scene
    assert all(stance_near(scene, entity) for entity in scene.world.entities.values())
    fetched, told = records("chat", "--json", "--world", world, lines=["bring me a game", "which planet is red"])
    assert (fetched["status"], told["reply"]) == ("done", "Mars: the fourth one.")
    assert "File exists" in complaint("import", FILES, "-o", world)


def test_a_real_robot_is_shown_what_the_files_lack(tmp_path):
    world = tmp_path / "arena.yaml"
    world.write_text(world_text(FILES, None, tmp_path), encoding="utf-8")
    stage = Stage(read_world(world, guesses=False))
    for command in ("go to the kitchen", "go to the bedside table"):
        turn = stage.say(command)
        assert not turn.actions
        assert f'say "this is the {command.removeprefix("go to the ")}"' in turn.reply
    assert stage.say("this is the kitchen").status == "learned"
    assert stage.say("go to the kitchen").status == "done"
    stage.post(Detections(objects=(ObjectDetection(id="jar", name="plum_jam", position=(1, 1)),)))
    assert stage.say("how many preserves are there").reply == "There is one."


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    return Referee(read_arena(FILES), None, tmp_path_factory.mktemp("arena"))


@pytest.mark.parametrize("command", COMMANDS)
def test_each_family_of_commands_reaches_its_end(referee, command):
    failed, turn = referee.judge(command, seed=len(command))
    assert failed == [], turn.reply


@pytest.mark.parametrize("command", COMMANDS)
def test_the_referee_fails_a_robot_that_only_says_hello(referee, command, monkeypatch):
    say = Stage.say
    monkeypatch.setattr(Stage, "say", lambda stage, text: say(stage, "hello"))
    assert referee.judge(command, seed=len(command))[0]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("| \x1b[32mhall\x1b[0m |\n", "line 3: it has a control character"),
        (f"| {'hall ' * 30} |\n", "at most 100 characters"),
        ("".join(f"| hall {number} |\n" for number in range(21)), "1 to 20 rows"),
    ],
    ids=["control", "long", "many"],
)
def test_rooms_that_no_world_could_hold_are_refused(tmp_path, rows, cause):
    (tmp_path / "room_names.md").write_text(f"| Name |\n|-|\n{rows}")
    (tmp_path / "location_names.md").write_text("| Name |\n|-|\n| **sink** |\n")
    with pytest.raises(FileError, match=cause):
        read_arena(tmp_path)
