from dataclasses import replace

import numpy as np
import pytest

from grammar.descriptions import DescriptionParser
from grammar.function_words import function_phrases
from grammar.phrases import Phrases
from grounding.areas import free_spot, stance_in_area, typical_point
from grounding.results import ACT_THRESHOLD
from grounding.world.entities import Place
from grounding.world.geometry import Box, Boxes
from lexicon.tokens import tokenize
from tests.grounding.worlds import GRAMMAR, TABLE, grounder_of, on_table, readings, scene_of, thing

CUP = on_table("cup", 0.7, -0.3)
SCENE = scene_of(
    Place(name="kitchen", outline=((-3, -3), (3, -3), (3, 3), (-3, 3))),
    TABLE,
    CUP,
    on_table("plate", 0, 0.25, size=(0.2, 0.2, 0.02)),
    on_table("box", 0, -0.28, size=(0.14, 0.08, 0.08)),
    on_table("bowl", -0.55, 0, size=(0.22, 0.22, 0.08)),
    thing("door", 0, 3, size=(0.9, 0.1, 2)),
)


def area(text, scene=SCENE):
    return grounder_of(scene).location([replace(reading, noun="area") for reading in readings(scene, text)])


@pytest.mark.parametrize(
    ("text", "support", "xs", "ys"),
    [
        ("in front of the plate and behind the box", "table", (-0.1, 0.1), (-0.2, 0.11)),
        ("between the plate and the box", "table", (-0.06, 0.06), (-0.1, 0.1)),
        ("left of the plate", "table", (-0.35, -0.14), (0.1, 0.4)),
        ("left of the plate as seen from the door", "table", (0.14, 0.35), (0.1, 0.4)),
        ("on the plate", "plate", (-0.06, 0.06), (0.19, 0.31)),
        ("in the bowl", "bowl", (-0.62, -0.48), (-0.07, 0.07)),
        ("on the right side of the table", "table", (0.1, 0.8), (-0.4, 0.4)),
        ("in the middle of the table", "table", (-0.2, 0.2), (-0.15, 0.15)),
        ("on the table and far from the bowl", "table", (0.5, 0.8), (-0.4, 0.4)),
        ("on the floor and left of the table", None, (-1.5, -0.8), (-0.6, 0.6)),
    ],
)
def test_a_spot_is_in_the_area_supported_free_and_in_reach(text, support, xs, ys):
    spot = free_spot(grounder_of(SCENE), area(text), CUP)
    x, y, z = spot.position
    assert xs[0] <= x <= xs[1]
    assert ys[0] <= y <= ys[1]
    assert (spot.support and spot.support.id) == support
    placed = Box(spot.position, CUP.box.size)
    others = Boxes.of(other.box for other in SCENE.world.standing if other.id not in ("cup", "table", support))
    assert (others.distance(Boxes.of([placed])) > 0).all()
    assert z == pytest.approx({"table": 0.8, "plate": 0.82, "bowl": 0.805, None: 0.05}[support], abs=0.002)
    assert placed.gap(np.array(spot.stance.position)) <= SCENE.body.reach


def test_there_is_no_spot_in_an_empty_or_full_area():
    assert free_spot(grounder_of(SCENE), area("left of the bowl and right of the plate"), CUP) is None
    assert free_spot(grounder_of(SCENE), area("in the bowl"), on_table("big", 0, size=(0.4, 0.4, 0.1))) is None


@pytest.mark.parametrize("text", ["outside the kitchen", "out of the kitchen"])
def test_out_of_a_room_is_not_in_it(text):
    sentence = Phrases(function_phrases()).find(text, tokenize(text))
    said = DescriptionParser(sentence, SCENE.world.index).areas(0)[len(sentence)]
    stance = stance_in_area(grounder_of(SCENE), grounder_of(SCENE).location(said))
    assert max(map(abs, stance.position)) > 3


def test_nothing_goes_in_what_is_not_hollow():
    scene = scene_of(TABLE, CUP, on_table("teapot", 0, size=(0.2, 0.2, 0.2)))
    assert free_spot(grounder_of(scene), area("in the teapot", scene), CUP) is None


def test_a_stray_detection_does_not_blind_an_open_floor():
    scene = scene_of(*SCENE.world.things, thing("ball", 1e5, 1e5))
    assert stance_in_area(grounder_of(scene), area("behind the table", scene)).position[1] == pytest.approx(
        0.9, abs=0.3
    )


def test_the_point_that_stands_for_an_area():
    x, y, _ = typical_point(grounder_of(SCENE), area("on the plate"))
    assert (x, y) == pytest.approx((0, 0.25), abs=0.03)


def test_the_robot_stands_in_an_area_and_faces_its_landmark():
    stance = stance_in_area(grounder_of(SCENE), area("behind the table"))
    assert stance.position[1] > 0.6
    assert stance.yaw == pytest.approx(-1.57, abs=0.4)
    assert stance_in_area(grounder_of(SCENE), area("on the left side of the table")).position[0] < -1
    assert min(map(abs, stance_in_area(grounder_of(SCENE), area("in the corner")).position)) > 2


def place_for(text, scene=SCENE):
    return grounder_of(scene).location(GRAMMAR.descriptions(text, scene.world.index))


def test_a_thing_goes_under_furniture_only_if_that_has_legs_and_room():
    spot = free_spot(grounder_of(SCENE), area("under the table"), CUP)
    assert spot.support is None
    assert TABLE.shelters(Box(spot.position, CUP.box.size))
    assert free_spot(grounder_of(SCENE), area("under the table"), thing("vase", 2, 2, size=(0.1, 0.1, 0.7))) is None
    scene = scene_of(thing("sideboard", 0, 0, size=TABLE.box.size), CUP)
    assert free_spot(grounder_of(scene), area("under the sideboard", scene), CUP) is None


def test_a_phrase_that_the_only_table_does_not_need_says_where_on_it():
    scene = scene_of(*SCENE.world.things, thing("lamp", -1.2, 0, size=(0.3, 0.3, 1.5)))

    def spot(text):
        return free_spot(grounder_of(scene), place_for(f"the area {text}", scene), CUP).position

    assert spot("on the table near the lamp")[0] < -0.4
    assert spot("on the table but not near the bowl")[0] > 0.2


def test_the_robot_stands_squarely_in_an_area():
    scene = scene_of(TABLE, thing("table-2", 6, 0, size=(1, 1, 0.75)))
    assert stance_in_area(grounder_of(scene), area("between the tables", scene)).position == pytest.approx(
        (3, 0), abs=0.3
    )
    x, y = stance_in_area(grounder_of(SCENE), area("left of the table")).position
    assert x < -1
    assert abs(y) < 0.3


def test_the_corner_of_a_named_room_is_inside_it():
    stance = stance_in_area(grounder_of(SCENE), place_for("the corner of the kitchen"))
    assert all(2 < abs(coordinate) < 3 for coordinate in stance.position)


def test_the_own_side_of_a_thing_with_no_front_is_confirmed():
    assert area("on the plate's left").probability < ACT_THRESHOLD
    assert area("left of the plate").probability >= ACT_THRESHOLD
