"""Every sentence of Table I in Guadarrama et al. 2013, said to the simulated robot."""

from dataclasses import replace
from pathlib import Path

import pytest

from agent.cases.stage import Stage
from agent.files.world import read_world

SETTING = read_world(Path(__file__).with_name("tabletop.yaml"))


def last_turn(*sentences, setting=SETTING):
    stage = Stage(setting, instant=True)
    return [stage.finish(stage.submit(sentence, 1.0)) for sentence in sentences][-1]


def sent(turn, type):
    return [action for action in turn.actions if action.type == type]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the object in front of PR2?", "tea box"),
        ("Which object is the cup?", "cup"),
        ("Which object is behind the item that is to the right of the cup?", "plate"),
        ("Which object is close to the item that is to the left of the green works?", "bowl"),
    ],
)
def test_questions(question, answer):
    one_cup = replace(SETTING.scene, world=SETTING.scene.world.without(["far-cup"]))
    turn = last_turn(question, setting=replace(SETTING, scene=one_cup))
    assert (turn.status, turn.actions) == ("answered", ())
    assert answer in turn.reply


def test_pointing():
    (point,) = sent(last_turn("Point at the area on the plate."), "point")
    assert point.position[:2] == pytest.approx((0.05, 0.28), abs=0.1)
    (point,) = sent(last_turn("Point to the object to the left of the tea box."), "point")
    assert point.object == "near-cup"


@pytest.mark.parametrize(
    ("sentence", "id"),
    [
        ("Pick up the cup that is far from the robot.", "far-cup"),
        ("Pickup the tea box in front of the plate.", "tea-box"),
    ],
)
def test_picking(sentence, id):
    assert [pick.object for pick in sent(last_turn(sentence), "pick")] == [id]


@pytest.mark.parametrize(
    ("sentences", "id", "xs", "ys"),
    [
        (["Place the cup in the area behind the plate.", "the nearest one"], "near-cup", (-0.15, 0.25), (0.42, 0.6)),
        (["Place the pasta box in the area on the plate."], "pasta-box", (-0.05, 0.15), (0.18, 0.38)),
        (
            ["Pick up the nearest cup.", "Put down the cup in the area inside the bowl."],
            "near-cup",
            (0.3, 0.5),
            (0.28, 0.48),
        ),
        (
            ["Pick up the tea box.", "Put down the object in the area near to the green works and far from you."],
            *("tea-box", (0.4, 0.9), (0.2, 0.6)),
        ),
        (
            ["Move the object that is near to the robot to the area far from the robot."],
            "tea-box",
            (-0.9, 0.9),
            (0.3, 0.6),
        ),
        (
            ["Move the cup close to the robot to the area in front of the plate and behind the tea box."],
            *("near-cup", (-0.12, 0.12), (-0.27, 0.13)),
        ),
    ],
)
def test_placing(sentences, id, xs, ys):
    turn = last_turn(*sentences)
    assert turn.status == "done", turn.reply
    (place,) = sent(turn, "place")
    assert place.object == id
    assert xs[0] <= place.position[0] <= xs[1]
    assert ys[0] <= place.position[1] <= ys[1]
    assert place.position[2] > 0.75
