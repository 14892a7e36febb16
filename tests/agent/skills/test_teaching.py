"""Being shown around, as dialogues."""

import numpy as np
import pytest
import yaml
from PIL import Image

from agent.dialogue.core import Dialogue
from agent.dialogue.effects import Store
from agent.dialogue.events import Heard, Tick
from agent.files.world import DEMO_HOME
from agent.robot.protocol import ControllerHello, RobotPose
from agent.skills.catalog import with_builtins
from grounding.scene import Scene
from grounding.world.model import World
from tests.agent.places.guide import DEMO_MAP, bare_world, guided


@pytest.fixture
def robot(tmp_path):
    with guided(tmp_path) as guide:
        yield guide


def test_one_name_in_two_rooms(robot):
    robot.teach((0, 0), "dining room")
    robot.drive((2, 1)).says("here is the front of the table", "learned")
    robot.teach((9, 0), "living room")
    robot.drive((10, 1)).says("this is the front of the table", "asked", "another", "dining room")
    robot.says("yes", "learned")
    robot.goes("go to the front of the table in the dining room", (2, 1))
    robot.says("where are you?", "answered", "front of the table", "dining room")
    robot.says("go to the front of the table", "asked", "dining room", "living room")
    robot.goes("the one in the living room", (10, 1))
    assert "table" not in robot.drive((7.5, -1)).says("where are you", "answered", "living room").reply
    robot.says("forget the front of the table in the living room", "learned")
    robot.goes("go to the front of the table", (2, 1))


def test_a_known_name_far_away_is_asked_about(robot):
    robot.teach((0, 0), "reading corner")
    robot.teach((0.5, 0), "reading corner")
    robot.drive((8.5, 0)).says("this is the reading corner", "asked", "8 metres")
    robot.says("no", "ignored")
    robot.goes("go to the reading corner", (0.5, 0))
    robot.drive((8.5, 0)).says("this is the reading corner", "asked")
    robot.says("yes", "learned")
    robot.drive((4, 4)).goes("go to the reading corner", (8.5, 0))


def test_the_user_can_say_what_a_known_name_means(robot):
    robot.teach((0, 0), "hallway")
    robot.drive((9, 0)).says("this is also the hallway", "learned")
    assert robot.names_at((9, 0)) == robot.names_at((0, 0)) == ["hallway"]
    robot.teach((0, 20), "bedroom")
    robot.drive((20, 20)).says("this is another bedroom", "learned")
    robot.says("go to the bedroom", "asked")
    robot.drive((0, -20)).says("the hallway is here now", "learned")
    assert robot.names_at((0, 0)) == []


def test_it_is_in_the_kitchen(robot):
    robot.teach((0, 0), "kitchen")
    robot.teach((6, 0), "coffee corner")
    robot.says("it's in the kitchen", "learned", "coffee corner is in the kitchen")
    robot.drive((0, 1)).goes("go to the coffee corner in the kitchen", (6, 0))
    robot.says("the kitchen is in the coffee corner", "refused")
    robot.drive((20, 0)).says("this is the front of the sink in the bathroom", "learned")
    assert robot.names_at((20, 0)) == ["front of the sink", "bathroom"]


def test_other_names_renaming_and_forgetting_last(tmp_path):
    with guided(tmp_path) as robot:
        robot.teach((0, 0), "kitchen")
        robot.says("it is also called the galley", "learned")
        robot.teach((1, 1), "coffee corner")
        robot.says("it is in the galley", "learned")
        robot.teach((9, 0), "office")
        robot.says("rename the office to the galley", "refused", "already")
        robot.says("rename the kitchen to the canteen", "learned")
        robot.says("forget the office", "learned")
    with guided(tmp_path, pose=(5, 5)) as robot:
        robot.goes("go to the galley", (0, 0))
        assert robot.world.place("coffee corner").inside == "canteen"
        robot.says("go to the office", "refused")
        robot.says("forget the galley", "learned", '"galley"')
        assert [(place.name, place.aliases) for place in robot.world.places if place.outline] == [("canteen", ())]


def test_undo_goes_back_step_by_step_and_over_a_restart(tmp_path):
    with guided(tmp_path) as robot:
        robot.teach((0, 0), "kitchen")
        before = robot.world.places
        robot.teach((5, 0), "office")
        robot.says("forget the kitchen", "learned")
        robot.says("undo", "learned", "forgetting the kitchen")
    with guided(tmp_path) as robot:
        robot.says("undo that", "learned", "the office")
        assert robot.world.places == before
        robot.says("undo", "learned")
        robot.says("undo", "refused")
    with guided(tmp_path) as robot:
        assert not robot.world.places


def test_a_new_name_that_was_heard_is_read_back(robot):
    robot.says("this is the pantry", "asked", "pantry", spoken=True)
    assert not robot.world.places
    robot.says("yes", "learned", spoken=True)
    robot.says("this is the pantry", "learned", spoken=True)
    robot.says("rename the pantry to the larder", "asked", "larder", spoken=True)


@pytest.mark.parametrize(
    "spellings", [("lab 2", "lab two", "Lab-2"), ("Kyle's office", "Kyle\u2019s office", "kyles office")]
)
def test_one_name_written_several_ways_is_one_place(robot, spellings):
    for spelling in spellings:
        robot.drive((1, 1)).says(f"this is {spelling}", "learned")
        robot.drive((9, 9)).goes(f"go to {spelling}", (1, 1))
    assert [place.name for place in robot.world.places] == [spellings[0]]


def test_what_is_no_place_is_not_learned_unasked(robot):
    for text in ("this is a test", "this is my mug", "this is ridiculous", "forget my password", "it's in the mail"):
        assert robot.agent.say(text).status != "learned"
    assert not robot.world.places


def test_an_introduction_names_no_place(robot):
    robot.says("this is Anna", "refused")
    robot.says("this place is called Narnia", "asked", "Narnia")


def test_a_robot_that_has_long_stood_still_is_taught_at_its_last_pose():
    dialogue = Dialogue(Scene(World()), with_builtins())
    for event in (ControllerHello(abilities=("navigate",)), RobotPose(position=(1, 2), yaw=0.5)):
        dialogue.handle(event, 0)
    dialogue.handle(Tick(), 600)
    (store,) = (effect for effect in dialogue.handle(Heard(1, "this is the kitchen"), 601) if isinstance(effect, Store))
    assert (store.teaching.position, store.teaching.yaw) == ((1, 2), 0.5)


def test_with_no_pose_it_says_so(tmp_path):
    with guided(tmp_path, pose=None) as robot:
        robot.says("this is the kitchen", "refused", "where I am")


def test_declared_places_take_other_names_and_nothing_else(tmp_path):
    with guided(tmp_path, DEMO_HOME, pose=(3.4, 2.6)) as robot:
        robot.says("this is the living room", "answered", "I know")
        robot.says("this is the kitchen", "refused", "world file")
        robot.says("forget the kitchen", "refused", "world file")
        robot.says("rename the kitchen to the galley", "refused", "world file")
        robot.says("the kitchen is also called the galley", "learned")
        robot.says("this is the play room", "learned")
        robot.says("it's in the kitchen", "refused")
        robot.says("where are you", "answered", "play room", "living room")
        robot.says("go to the galley", "done")
        robot.says("where are you", "answered", "kitchen")


def test_a_room_ends_at_the_walls_at_once(tmp_path):
    with guided(tmp_path, bare_world(tmp_path)) as robot:
        robot.teach((4.2, 3.8), "living room")
        assert robot.names_at((1.5, 1.5)) == ["living room"]
        assert robot.names_at((4.2, 5.2)) == []


def write_map(folder, pixels, **changes):
    Image.fromarray(np.asarray(pixels, dtype=np.uint8)).save(folder / "map.pgm")
    meta = {"resolution": 0.1, "origin": [0, 0, 0], "negate": 0, "occupied_thresh": 0.65, "free_thresh": 0.25}
    (folder / "map.yaml").write_text(yaml.safe_dump(meta | {"image": "map.pgm"} | changes))
    return folder / "map.yaml"


def test_no_goal_lies_on_the_unknown_grey_of_a_map(tmp_path):
    pixels = np.full((60, 120), 254)
    pixels[:, 60:] = 205
    with guided(tmp_path, bare_world(tmp_path, write_map(tmp_path, pixels))) as robot:
        robot.teach((6.2, 3), "edge corner")
        robot.teach((10, 3), "far corner")
        robot.drive((2, 3))
        assert robot.says("go to the edge corner", "done").actions[-1].position[0] < 5.8
        assert not robot.says("go to the far corner", "refused").actions


def test_a_changed_map_is_noticed_and_nothing_moves_unasked(tmp_path, caplog):
    meta = yaml.safe_load(DEMO_MAP.read_text())
    pixels = np.asarray(Image.open(DEMO_MAP.parent / meta.pop("image")).convert("L"))
    world = bare_world(tmp_path, write_map(tmp_path, pixels, **meta))
    with guided(tmp_path, world) as robot:
        robot.teach((3, 2), "living room")
        robot.teach((8.5, 2), "kitchen")
    with guided(tmp_path, world, pose=(3, 2)) as robot:
        robot.goes("go to the kitchen", (8.5, 2))
    assert "map has changed" not in caplog.text

    write_map(tmp_path, pixels, **meta | {"origin": [meta["origin"][0] + 0.3, *meta["origin"][1:]]})
    with guided(tmp_path, world, pose=(3, 2)) as robot:
        assert "map has changed" in caplog.text
        assert not robot.says("go to the kitchen", "asked", "map has changed").actions
        robot.teach((3.3, 2), "living room")
        robot.drive((3, 3)).goes("go to the living room", (3.3, 2))
        robot.says("the places are still right", "learned")
    with guided(tmp_path, world, pose=(3, 2)) as robot:
        robot.goes("go to the kitchen", (8.5, 2))
