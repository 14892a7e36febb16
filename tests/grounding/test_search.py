from dataclasses import replace

import numpy as np
import pytest

from agent.dialogue.beliefs import Beliefs
from agent.files.world import DEMO_HOME, read_world
from grammar.semantic_tree import Description, Relation
from grounding.beliefs.history import Claim, Hearsay
from grounding.beliefs.view import View
from grounding.references import Grounder
from grounding.search import search_stops
from grounding.viewpoint import Viewpoint
from grounding.world.geometry import Pose, bearing

HOME = read_world(DEMO_HOME).scene
ROOMS = {f"place:{name}" for name in ("living room", "study", "hallway", "kitchen", "bedroom")}


def stops(scene, noun, *relations, visited=()):
    return list(search_stops(Grounder(scene, Viewpoint(scene)), Description(noun, noun, relations=relations), visited))


def ids(*arguments, **more):
    """But for the further spots in each room."""
    return [stop.place.id for stop in stops(*arguments, **more) if stop.place.id in HOME.world.entities]


def without(*gone):
    beliefs = Beliefs(HOME)
    beliefs.tick(100)
    beliefs.scene = replace(HOME, world=HOME.world.without(gone))
    return beliefs.scene


def test_first_its_category_then_surfaces_then_rooms_each_once():
    order = ids(HOME, "pear")
    assert order[0] == "dining-table"
    assert set(order[-5:]) == ROOMS
    assert len(order) == len(set(order)) and {"desk", "shelf", "counter"} < set(order)
    assert ids(HOME, "pear", visited=order[:2]) == order[2:]


def test_where_it_was_said_to_be_and_where_it_was_come_before_all_else():
    scene = without("phone")
    assert ids(scene, "phone")[0] == "nightstand"
    told = Hearsay((Claim("phone", "the phone is on the shelf", ("shelf",), at=200),))
    assert ids(replace(scene, world=scene.world.having_learned(told)), "mobile")[:2] == ["shelf", "nightstand"]


@pytest.mark.parametrize(
    ("landmark", "expected"), [("bedroom", ["nightstand", "place:bedroom"]), ("kettle", ["counter"])]
)
def test_a_place_that_was_named_confines_the_search(landmark, expected):
    assert ids(HOME, "pear", Relation("near", (Description(landmark, landmark),))) == expected


def test_people_are_sought_in_rooms():
    assert set(ids(HOME, "guest")) == ROOMS


def test_the_looks_cover_all_that_stands_on_each_surface():
    for stop in stops(HOME, "pear")[: len(ids(HOME, "pear")) - len(ROOMS)]:
        here = stop.stance.position
        views = [View.ahead_of(Pose(here, bearing(here, look[:2]))) for look in stop.looks]
        for thing in HOME.world.load(stop.place):
            assert any(view.covers(np.array([thing.box.center]))[0] for view in views), thing.id


def test_with_only_a_map_the_stops_spread_over_it():
    bare = replace(HOME, world=HOME.world.without(HOME.world.entities))
    reached = {place.id for stop in stops(bare, "pear") for place in HOME.world.places_at(stop.stance.position)}
    assert len(reached & ROOMS) >= 4
