import random

import pytest

from grounding.naming import contrast, definite, singled_out, whereabouts
from grounding.world.entities import Place
from tests.grounding.composition.test_people import PEOPLE
from tests.grounding.test_references import HOME
from tests.grounding.worlds import TABLE, grounder_of, meant, on_table, scene_of, thing


@pytest.mark.parametrize(("id", "text"), [("kettle", "the kettle"), ("cup-red", "the red cup")])
def test_no_more_is_said_than_is_needed(id, text):
    assert singled_out(grounder_of(HOME), HOME.entity(id)) == text


def test_two_phrases_are_used_where_one_will_not_do():
    desk = thing("desk", 4, 0, size=(1.2, 0.6, 0.75))
    cups = [
        on_table("cup-a", 0, color="red"),
        on_table("cup-b", -0.4, color="blue"),
        on_table("cup-d", 0.4, color="blue"),
    ]
    others = thing("cup-c", 4, 0, 0.75, color="red"), thing("cup-e", 3.7, 0, 0.75, color="blue")
    scene = scene_of(TABLE, desk, *cups, *others)
    assert singled_out(grounder_of(scene), cups[0]) == "the red cup on the table"


@pytest.mark.parametrize("seed", range(4))
def test_the_robot_understands_its_own_descriptions(seed):
    chance = random.Random(seed)
    spots = chance.sample([(x / 5, y / 5) for x in range(-3, 4) for y in range(-1, 2)], 8)
    things = [
        on_table(f"{chance.choice(['cup', 'cup', 'box', 'apple'])}-{row}", *spot, color=chance.choice(["red", "blue"]))
        for row, spot in enumerate(spots)
    ]
    scene = scene_of(TABLE, *things)
    understood = [meant(scene, singled_out(grounder_of(scene), one)) for one in things]
    assert all(found in (one.id, "Ambiguous") for found, one in zip(understood, things, strict=True))
    assert understood.count("Ambiguous") <= 2


def test_a_question_contrasts_the_options():
    cups = [HOME.entity(id) for id in ("cup-red", "cup-blue")]
    assert [contrast(grounder_of(HOME), cup, cups) for cup in cups] == ["the red one", "the blue one"]
    assert contrast(grounder_of(PEOPLE), PEOPLE.entity("bo"), PEOPLE.world.people) == "Bo"


def test_twins_in_one_spot_have_no_contrast():
    twins = on_table("cup-a", 0), on_table("cup-b", 0)
    assert contrast(grounder_of(scene_of(TABLE, *twins)), twins[0], twins) is None


def test_whereabouts_and_names_of_places():
    assert whereabouts(HOME, HOME.entity("apple")) == "in the bowl in the kitchen"
    names = [definite(Place(name=name, position=(0, 0))) for name in ("Lab-2", "In front of the sink", "hall")]
    assert names == ["Lab-2", "the front of the sink", "the hall"]


def test_a_thing_on_the_floor_is_said_to_be_under_its_table():
    bag = thing("bag", 0, 0, size=(0.3, 0.2, 0.4))
    assert whereabouts(scene_of(TABLE, bag), bag) == "under the table"
