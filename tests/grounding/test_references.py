import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grounding.discourse import Discourse
from grounding.results import ACT_THRESHOLD
from grounding.world.entities import Place
from tests.grounding.worlds import (
    TABLE,
    grounder_of,
    listed,
    meant,
    on_table,
    outcome,
    ranked_as_prose,
    readings,
    scene_of,
    thing,
)

KITCHEN = Place(name="kitchen", outline=((-3, -3), (3, -3), (3, 3), (-3, 3)))
HOME = scene_of(
    KITCHEN,
    Place(name="office", outline=((3, -3), (7, -3), (7, 3), (3, 3))),
    TABLE,
    on_table("cup-red", -0.5, color="red"),
    on_table("kettle", 0, size=(0.18, 0.18, 0.22)),
    on_table("cup-blue", 0.5, color="blue"),
    on_table("plate", 0, -0.27, size=(0.2, 0.2, 0.02)),
    on_table("bowl", 0.68, 0.25, size=(0.2, 0.2, 0.08)),
    thing("apple", 0.68, 0.25, 0.755, (0.07, 0.07, 0.07)),
    thing("ball", 0.2, 0.25, size=(0.15, 0.15, 0.15)),
    thing("lamp", 0, 0, 1.8, (0.3, 0.3, 0.2)),
    thing("desk", 5, 2.5, size=(1.4, 0.7, 0.75), front=(0, -1)),
    thing("cup-white", 5, 2.5, 0.75, color="white"),
    thing("sofa", -2.5, 0, size=(0.9, 2, 0.8), front=(1, 0)),
    thing("chair-corner", 2.65, 2.65, size=(0.5, 0.5, 0.9), front=(0, 1)),
    thing("chair-facing", 1.4, 0, size=(0.5, 0.5, 0.9), front=(-1, 0)),
)


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("the cup left of the kettle", "cup-red"),
        ("the cup to the right of the kettle", "cup-blue"),
        ("the thing in front of the kettle", "plate"),
        ("the thing behind the plate", "kettle"),
        ("the thing in the bowl", "apple"),
        ("the thing under the table", "ball"),
        ("the lamp above the table", "lamp"),
        ("the cup on the desk", "cup-white"),
        ("the cup in the office", "cup-white"),
        ("the office cup", "cup-white"),
        ("the cup next to the bowl", "cup-blue"),
        ("the cup on the table that is far from the bowl", "cup-red"),
        ("the thing between the red cup and the blue cup", "kettle"),
        ("the chair in the corner", "chair-corner"),
        ("the chair facing the table", "chair-facing"),
        ("the chair across from the sofa that is near the table", "chair-facing"),
        ("the cup on the left side of the table", "cup-red"),
        ("the thing in the middle of the desk", "cup-white"),
        ("the cup that is not on the table", "cup-white"),
        ("the cup on the table that is not red", "cup-blue"),
        ("the cup closest to the sofa", "cup-red"),
        ("the closest cup to the sofa", "cup-red"),
        ("the cup farthest from the sofa", "cup-white"),
        ("the furniture with the white cup on it", "desk"),
        ("the container with an apple", "bowl"),
        ("the ball on the floor", "ball"),
        ("the furniture with two cups on it", "table"),
        ("the cup left of the kettle behind the plate on the table in the kitchen", "cup-red"),
        ("the cup next to the bowl that has the apple in it", "cup-blue"),
    ],
)
def test_a_description_singles_one_thing_out(text, id):
    assert meant(HOME, text) == id


@pytest.mark.parametrize(
    "text",
    [
        "the cup under the sofa",
        "the green cup",
        "the cup near the piano",
        "the kettle on the desk",
        "the apple on the floor",
        "the ball on the floor in the office",
        "the plate behind the kettle",
        "the desk with the kettle",
        "the desk with two cups",
        "the desk in this room",
        "the cup on the ceiling",
        "the kettle left of the kettle",
        "the cup on the left as seen from the piano",
    ],
)
def test_a_false_description_fits_nothing(text):
    assert meant(HOME, text) == "Absent"


def test_the_missing_part_is_named():
    assert outcome(HOME, "the cup near the piano").description.text == "the piano"
    assert outcome(HOME, "the cup near the glorp").word == "glorp"


def test_equal_candidates_share_the_odds_and_any_takes_the_nearest():
    ranking = grounder_of(HOME).rank(readings(HOME, "the cup on the table"))
    assert [round(candidate.probability, 1) for candidate in ranking] == [0.5, 0.5]
    assert meant(HOME, "the cup on the table") == "Ambiguous"
    assert meant(HOME, "a cup") in ("cup-red", "cup-blue")
    assert meant(HOME, "the cups") == "Several"
    assert listed(HOME, "the cups in the kitchen") == {"cup-red", "cup-blue"}


def test_a_quality_that_nobody_reported_is_asked_about():
    assert meant(HOME, "the green kettle") == meant(HOME, "the wooden desk") == "Ambiguous"


def test_the_other_one_is_not_the_last_one():
    scene = scene_of(TABLE, on_table("cup-a", -0.3), on_table("cup-b", 0.3), on_table("plate", 0))
    assert meant(scene, "the other one", discourse=Discourse(thing="cup-a")) == "cup-b"


def test_a_pronoun_takes_a_place():
    cup = Discourse(thing="cup-white")
    assert meant(HOME, "it in the office", discourse=cup) == "cup-white"
    assert meant(HOME, "it in the kitchen", discourse=cup) == "Absent"
    assert meant(HOME, "it in the kitchen") == "Ambiguous"


@pytest.mark.parametrize("text", ["the front of the table", "in front of the table"])
def test_a_place_that_is_named_like_an_area_outranks_the_area(text):
    place = Place(name="front of the table", position=(2.0, -2.0))
    scene = scene_of(TABLE, place)
    area = [replace(reading, noun="area") if reading.relations else reading for reading in readings(scene, text)]
    assert grounder_of(scene).location(area).entity is place


def test_prose_never_acts_on_a_landmark_that_is_missing():
    ranking = ranked_as_prose(HOME, "Well, it is the kettle. You will find it by the piano.")
    assert ranking[0].entity.id == "kettle"
    assert ranking[0].probability < ACT_THRESHOLD


SIZES = st.tuples(*[st.sampled_from([0.0, 1e-9, 0.1, 1.0, 1000.0])] * 3)
BOXES = st.tuples(st.sampled_from([0.0, 0.05, 1e7]), st.sampled_from([0.0, -1.0]), st.sampled_from([0.0, 0.5]), SIZES)
TEXTS = [
    *("the cup on the box", "the cup between the boxes", "the middle cup", "the cup in the corner", "the lone cup"),
    *("the second cup from the left", "the biggest cup closest to the box", "the cup behind the box facing the cup"),
    *("the left cup as seen from the box", "the thinnest of the two cups", "the box with a cup under it"),
]


@settings(max_examples=25)
@given(st.lists(BOXES, min_size=2, max_size=5), st.booleans())
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_flat_huge_and_overlapping_boxes_give_probabilities(boxes, posed):
    things = [thing(f"{'cup' if row % 2 else 'box'}-{row}", *box) for row, box in enumerate(boxes)]
    scene = scene_of(*things) if posed else scene_of(*things, pose=None)
    for text in TEXTS:
        for ranking in (grounder_of(scene).rank(readings(scene, text)), ranked_as_prose(scene, text)):
            chances = [candidate.probability for candidate in ranking]
            assert all(math.isfinite(chance) and chance >= 0 for chance in chances)
            assert sum(chances) <= 1 + 1e-9
