import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from agent.cases.stage import Stage
from agent.errors import StorageError
from agent.files.world import DEMO_HOME, Setting, read_world
from agent.memory import Memory
from agent.runtime import Agent
from agent.teachings import Undo, taught
from agent.teachings.places import GivenPlaces, NamedPlace, PlaceEntry
from benchmarks.kills import kill
from grounding.scene import Scene
from grounding.world.model import World
from tests.command import complaint

KITCHEN, HALL = NamedPlace(name="kitchen", position=(1, 2)), NamedPlace(name="hall", position=(9, 2))


@pytest.fixture
def memory(tmp_path):
    return Memory(tmp_path / "kept" / "memory.sqlite", "home", simulated=True)


def test_reading_creates_nothing(memory):
    assert (memory.teachings(), memory.read("a"), memory.parts()) == ([], None, [])
    assert not memory.path.parent.exists()


def test_records_are_replaced_whole(memory):
    memory.store(records={"a/1": b"one", "a/2": b"two", "a%": b"other"})
    memory.write("a/1", b"new")
    memory.write("a/2", None)
    assert memory.records("a/") == {"a/1": b"new"}
    assert memory.read("a") is None


def test_a_write_that_fails_leaves_nothing(memory, monkeypatch):
    memory.store(KITCHEN)
    monkeypatch.setattr("agent.memory.MAX_ENTRY_BYTES", 1000)
    with pytest.raises(StorageError, match="larger"):
        memory.store(HALL, records={"small": b"x", "large": bytes(1001)})
    assert (memory.teachings(), memory.records("")) == ([KITCHEN], {})


def test_a_full_disk_loses_nothing_that_was_taught(tmp_path):
    """Python ignores SIGXFSZ, so a write past the limit fails as it does on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Agent(memory=tmp_path) as agent:
        assert agent.say("this is the nook").status == "learned"
        for room in (0, 1000, 6000):
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
            try:
                refused, undone = agent.say("this is the snug"), agent.say("undo")
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, limits)
            assert (refused.status, undone.status) == ("failed", "failed")
            assert agent.scene.world.place("nook") and not agent.scene.world.place("snug")
        assert agent.say("this is the den").status == "learned"
    with Agent(memory=tmp_path) as agent:
        assert [bool(agent.scene.world.place(name)) for name in ("nook", "snug", "den")] == [True, False, True]


def test_worlds_and_kinds_of_robot_are_kept_apart(memory):
    memory.store(KITCHEN, records={"a": b"x"})
    for other in (replace(memory, world="office"), replace(memory, simulated=False), replace(memory, world=None)):
        assert (other.teachings(), other.read("a")) == ([], None)
    assert replace(memory, simulated=False, shared=True).teachings() == [KITCHEN]
    replace(memory, world=None, simulated=None).store(HALL)
    assert replace(memory, world="office", simulated=False).teachings() == [HALL]


def test_the_default_is_separate_for_each_world_and_robot(monkeypatch):
    monkeypatch.delenv("DEIXIS_MEMORY")
    demo, empty = read_world(DEMO_HOME), Setting(Scene(World()))
    uses = [(demo, None), (demo, "ws://one"), (empty, "ws://one"), (empty, "ws://two")]
    memories = [Memory.of(setting, robot, None) for setting, robot in uses]
    for memory in memories:
        memory.store(KITCHEN)
    assert [len(memory.teachings()) for memory in memories] == [1, 1, 1, 1]


def test_undo_takes_back_its_own_teaching_and_not_another_agents(memory):
    memory.store(KITCHEN)
    memory.store(HALL)
    memory.store(Undo(teaching=KITCHEN))
    assert memory.teachings() == [HALL]


def test_undo_restores_entities_and_models_of_any_teaching():
    world = taught(World(), [KITCHEN])
    drawn = GivenPlaces(places=(PlaceEntry(name="kitchen", outline=((0, 0), (4, 0), (4, 4))),), tour="a tour")
    changed = taught(world, [drawn])
    assert [place.outline for place in changed.places] == [((0, 0), (4, 0), (4, 4))]
    restored = taught(changed, [Undo(teaching=drawn)])
    assert (restored.entities, restored.models) == (world.entities, world.models)


def test_undo_leaves_a_thing_where_it_has_since_been_carried():
    stage = Stage(read_world(DEMO_HOME))
    said = ["the keys are on the desk", "bring me the keys", "undo"]
    assert [stage.say(text).status for text in said] == ["learned", "done", "learned"]
    assert stage.dialogue.scene.world.thing("keys").holder == "speaker"


def test_writers_at_once_lose_nothing(memory):
    def write(number):
        memory.store(NamedPlace(name=f"place {number}", position=(0, 0)))
        memory.update("count", lambda count: (count or b"") + b"x")

    with ThreadPoolExecutor(4) as writers:
        list(writers.map(write, range(24)))
    assert len(set(memory.teachings())) == len(memory.read("count")) == 24


def test_two_agents_share_one_memory(tmp_path):
    with Agent(memory=tmp_path) as one, Agent(memory=tmp_path) as other:
        turns = [agent.submit(f"this is the corner {n}") for n, agent in enumerate([one, other] * 3)]
        assert {turn.result().status for turn in turns} == {"learned"}
    with Agent(memory=tmp_path) as later:
        assert sum(place.taught for place in later.scene.world.places) == 6


def test_a_killed_agent_loses_nothing_that_it_acknowledged(tmp_path):
    acknowledged, lost, _ = kill(5, str(tmp_path))
    assert len(acknowledged) >= 5
    assert lost == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"not a database at all" * 50,
        lambda content: content[: len(content) // 2],
        lambda content: content[:4096] + bytes(len(content) - 4096),
        lambda content: content.replace(b"kitchen", b"kitchem"),
        lambda content: b"x",
    ],
)
def test_a_damaged_file_is_kept_and_never_overwritten(memory, damage):
    memory.store(KITCHEN)
    memory.path.write_bytes(damaged := damage(memory.path.read_bytes()))
    with pytest.raises(StorageError, match="is damaged"):
        memory.teachings()
    assert memory.path.read_bytes() == damaged


def test_the_command_refuses_a_damaged_file(tmp_path):
    (path := tmp_path / "memory.sqlite").write_bytes(b"spoilt" * 100)
    assert "is damaged" in complaint("chat", "--memory", tmp_path, lines=["this is the reading corner"])
    assert path.read_bytes() == b"spoilt" * 100


@pytest.mark.parametrize(
    ("pragma", "cause"), [("user_version = 99", "upgrade"), ("application_id = 7", "not a Deixis")]
)
def test_a_newer_or_foreign_file_is_left_alone(memory, pragma, cause):
    memory.store(KITCHEN)
    with closing(sqlite3.connect(memory.path)) as database:
        database.execute(f"PRAGMA {pragma}")
    before = memory.path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        memory.store(HALL)
    assert memory.path.read_bytes() == before
