import json
import math

import pytest

from agent.runtime import Agent

SOFA = {"id": "sofa", "name": "sofa", "position": [0, 0], "size": [0.9, 2.0, 0.8], "front": [1, 0]}
BED = {"id": "bed", "name": "bed", "position": [8, 0], "size": [1.4, 2.0, 0.5], "front": [0, 1]}
TURNED_SOFA = SOFA | {"position": [1, -6], "size": [2.0, 0.9, 0.8], "front": [0, -1]}
TABLE = [
    {"id": "counter", "name": "counter", "position": [-6, 0], "size": [0.6, 2.0, 0.9], "front": [1, 0]},
    {"id": "kettle", "name": "kettle", "position": [-6, 0, 1.0], "size": [0.2, 0.2, 0.2]},
    {"id": "north-cup", "name": "cup", "color": "red", "position": [-6, 0.4, 0.95]},
    {"id": "south-cup", "name": "cup", "color": "blue", "position": [-6, -0.4, 0.95]},
]


@pytest.fixture
def talk(tmp_path):
    """Each call is a new run of the agent, with the memory of the earlier ones."""

    def run(robot, *lines, objects=(SOFA, BED), speaker=(4, 0)):
        world = {"name": "flat", "robot": {"position": robot}, "speaker": {"position": speaker}, "objects": objects}
        (tmp_path / "flat.json").write_text(json.dumps(world))
        with Agent(tmp_path / "flat.json", memory=tmp_path / "memory") as agent:
            return [agent.say(line).to_json() for line in lines]

    return run


@pytest.fixture
def taught(talk):
    talk([0, 1.6], "you are portside of the sofa")
    talk([6.7, 0], "you're port sighed off the bed", speaker=(8, -4))
    return talk


def goal(turn):
    assert turn["status"] == "done", turn["reply"]
    return turn["actions"][0]["position"]


def test_one_teaching_serves_at_once_while_nothing_has_moved(talk):
    taught, here, _, back = talk(
        [0, 1.6], "you are portside of the sofa", "where are you?", "go to the bed", "go portside of the sofa"
    )
    assert taught["status"] == "learned"
    assert "once more" in taught["reply"]
    assert "portside of the sofa" in here["reply"]
    assert math.dist(goal(back), (0, 1.6)) < 0.25


def test_an_open_coordinate_system_is_asked_about(talk):
    talk([0, 1.6], "you are portside of the sofa")
    asked, declined, _, agreed = talk(
        [4, -3], "go portside of the sofa", "no", "go portside of the sofa", "yes", objects=[TURNED_SOFA]
    )
    assert asked["status"] == "asked"
    assert asked["actions"] == declined["actions"] == []
    assert ("own front" in asked["reply"]) == (math.dist(goal(agreed), (2.6, -6)) < 0.3)


def test_two_teachings_in_two_spellings_follow_the_furniture(taught):
    went, here = taught([4, -3], "go to the port side of the sofa", "where are you", objects=[TURNED_SOFA])
    assert math.dist(goal(went), (2.6, -6)) < 0.3
    assert "portside of the sofa" in here["reply"]


def test_a_word_can_go_by_where_the_speaker_stands(talk):
    talk([1.1, 0], "you are hither of the sofa")
    talk([0, 1.65], "you are hither of the sofa", speaker=(0, 5))
    (went,) = talk([4, 4], "go hither of the bed", speaker=(8, -5))
    assert math.dist(goal(went), (8, -1.65)) < 0.3


def test_it_picks_things_out_and_places_them(taught):
    took, put = taught(
        [-3, 0], "pick up the cup portside of the kettle", "put it portside of the kettle", objects=TABLE
    )
    assert took["actions"][-1]["object"] == "north-cup"
    assert put["actions"][-1]["position"][1] > 0.1


@pytest.mark.parametrize("objects", [TABLE, TABLE[:3]])
def test_no_thing_is_picked_on_a_guess(talk, objects):
    talk([0, 1.6], "you are portside of the sofa")
    (turn,) = talk([-3, 0], "pick up the cup portside of the kettle", objects=objects, speaker=(-9, 0))
    assert (turn["status"], turn["actions"]) == ("asked", [])


def test_a_word_that_was_only_nearly_said_is_confirmed(taught):
    (turn,) = taught([4, 4], "go pork side of the sofa")
    assert (turn["status"], turn["actions"]) == ("asked", [])
    assert "portside of the sofa" in turn["reply"]


def test_a_taught_word_is_no_name_of_a_place(taught):
    (turn,) = taught([0.1, 1.7], "you are at the portside of the sofa")
    assert turn["reply"] == "OK, I am portside of the sofa."


@pytest.mark.parametrize(
    "line",
    [
        "you are on the portside of the sofa",
        "OK, now we are to the port side of the couch",
        "you're standing portside of the sofa now",
    ],
)
def test_other_ways_to_say_it(talk, line):
    assert "learned" in [turn["status"] for turn in talk([0, 1.6], line, "yes")]
    assert math.dist(goal(talk([4, 4], "go portside of the sofa")[0]), (0, 1.6)) < 0.25


def test_of_two_namesakes_the_landmark_is_the_one_that_the_word_fits(taught):
    chairs = [
        {"name": "chair", "color": color, "position": [0, y], "front": [1, 0]} for color, y in (("red", 0), ("blue", 2))
    ]
    known, new = taught([0, 1], "you are portside of the chair", "you are seaward of the chair", objects=chairs)
    assert (known["reply"], new["status"]) == ("OK, I am portside of the red chair.", "asked")


def test_a_word_with_no_link_is_confirmed_first(talk):
    asked, learned, _, went = talk([-1.1, 0], "you are abaft the sofa", "yes", "go to the bed", "go abaft the sofa")
    assert (asked["status"], learned["status"]) == ("asked", "learned")
    assert math.dist(goal(went), (-1.1, 0)) < 0.25


def test_what_teaches_nothing(talk):
    lines = [
        "you are not portside of the sofa",
        "you are blocking the sofa",
        "you are making fun of me",
        "you are afraid of the sofa",
        "you are portside of the piano",
        "you are portside of the bed",
        "you are left of the sofa",
        "go portside of the sofa",
    ]
    for turn in talk([0, 1.6], *lines):
        assert turn["status"] != "learned", turn
        assert not turn["actions"]


def test_a_contradiction_is_pointed_out_and_can_be_undone(taught):
    slip, _, went = taught([0, -1.6], "you are portside of the sofa", "undo", "go portside of the sofa")
    assert "not where" in slip["reply"]
    assert math.dist(goal(went), (0, 1.6)) < 0.3


def test_a_forgotten_word_stays_forgotten(taught):
    assert taught([4, 4], "forget the word portside")[0]["status"] == "learned"
    assert taught([4, 4], "go portside of the sofa")[0]["actions"] == []
