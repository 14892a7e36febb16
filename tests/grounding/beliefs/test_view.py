import math

import numpy as np
import pytest

from grounding.beliefs.view import View, hidden
from grounding.world.entities import Person, Thing
from grounding.world.geometry import Box, Pose
from grounding.world.model import World
from grounding.world.occupancy import OccupancyMap

EYE = (0.5, 2.0, 1.2)


def thing(name, center, size=(0.1, 0.1, 0.1), **more):
    return Thing(id=name, name=name, box=Box(center, size), **more)


def occupied_from(west, east):
    free = np.ones((40, 60), dtype=bool)
    free[:, round(10 * west) : round(10 * east)] = False
    return OccupancyMap(free, 0.1, Pose((0, 0)))


@pytest.mark.parametrize(
    ("point", "more", "covered"),
    [
        ((0, 2, 1), {}, True),
        ((0, -2, 1), {}, False),
        ((1.9, 2, 1), {}, True),
        ((2.1, 2, 1), {}, False),
        ((0, 4.1, 1), {}, False),
        ((0, 1, 0), {"vertical_fov": 0.8}, False),
        ((0, 1, 0), {"vertical_fov": 0.8, "pitch": 0.7}, True),
        ((0, 2, 1), {"bounds": ((-1, 0, 0), (1, 1.5, 2))}, False),
        ((0, -2, 1), {"fov": math.tau}, True),
    ],
)
def test_the_field_of_view(point, more, covered):
    assert View((0, 0, 1), math.pi / 2, **more).covers(np.array([point], dtype=float))[0] == covered


def test_walls_hide_what_is_behind_them():
    world = World(map=occupied_from(2, 2.1)).updated([thing("cup", (1.5, 2, 1)), thing("apple", (3, 2, 1))])
    assert [seen.name for seen in View(EYE, 0).entities(world)] == ["cup"]


@pytest.mark.parametrize(
    ("furniture", "map", "from_a_new_side", "from_a_known_side"),
    [
        (None, None, False, False),
        (thing("wardrobe", (2, 2, 1), (0.5, 1, 2), graspable=False), None, True, True),
        (thing("table", (2, 2, 0.35), (0.5, 1, 0.7), graspable=False), occupied_from(1.8, 2.2), False, False),
        (thing("fridge", (3, 2, 1), (0.7, 0.7, 2), graspable=False, container=True), None, True, False),
        (thing("rack", (2.8, 2, 1), (0.1, 1, 2), graspable=False), None, True, False),
        (None, occupied_from(2.5, 3.5), True, False),
        (None, occupied_from(2, 2.1), True, True),
    ],
)
def test_what_may_hide_a_thing(furniture, map, from_a_new_side, from_a_known_side):
    world = World(map=map).updated(filter(None, [furniture]))
    targets = np.array([[3.0, 2.0, 1.0]] * 2)
    assert hidden(world, EYE, targets, np.array([False, True])).tolist() == [from_a_new_side, from_a_known_side]


def test_a_detector_answers_only_for_its_own_nouns():
    entities = [thing("mug", EYE), thing("keys", EYE), thing("sofa", EYE, graspable=False)]
    entities.append(Person(id="leo", name="Leo", position=(0, 0)))
    assert [View(EYE, 0).would_report(entity) for entity in entities] == [True, True, False, False]
    view = View(EYE, 0, detects=("Cup", "couch", "person"))
    assert [view.would_report(entity) for entity in entities] == [True, False, True, True]
