from dataclasses import replace

import numpy as np
import pytest

from benchmarks.homes import Home
from benchmarks.place_peers import NearestNeighbour
from grounding.places.concepts import Concepts, Namer
from grounding.places.learning import learn
from grounding.places.levels import ranks
from grounding.places.namesakes import named_places
from grounding.places.regions import regions_of
from grounding.places.tour import Record, Settings
from grounding.places.walls import Walls
from grounding.world.geometry import inside_outline

HOME = Home.random(21)


def learned(tour, map=None, **settings):
    places, walls = named_places(tour), Walls(map)
    concepts = Concepts.from_bytes(learn(places, tour, walls, Settings(30, **settings)).to_bytes())
    namer = Namer(concepts, walls)
    return concepts, lambda record: [id.removeprefix("place:").replace(" ", "") for id in namer.name(record)]


def accuracy(name, questions):
    gold = HOME.names(np.array([question.position for question in questions]))
    return np.mean([[right in name(q) for right in names] for q, names in zip(questions, gold, strict=True)], axis=0)


def levels_of(tour):
    places = named_places(tour)
    found = ranks(places, np.array([record.position for record in tour]))
    return {place.name: rank.level for place, rank in zip(places, found, strict=True)}


def test_it_names_better_than_the_nearest_mention():
    tour, questions = HOME.tour(900, 0.1, 0), HOME.tour(100, 0, 1)
    ours = accuracy(learned(tour)[1], questions)
    nearest = accuracy(NearestNeighbour(tour, levels_of(tour)).name, questions)
    assert ours[0] == 1
    assert ours[1] >= 0.98
    assert ours[2] > nearest[2]


@pytest.mark.parametrize("depth", [2, 4, 5])
def test_other_depths(depth):
    concepts, name = learned(HOME.tour(400, 0.25, 0), depth=depth)
    assert concepts.paths.shape[1] == depth
    assert (accuracy(name, HOME.tour(50, 0, 1)) >= (1, 0.95, 0.7)).all()


def test_without_vision_the_walls_part_the_rooms():
    """Each room is named once, just inside its corner at the middle of the home."""
    middle = np.array([HOME.xs[1], HOME.ys[1]])
    corners = middle + np.array([[-0.4, -0.4], [-2, 2], [2, -2], [1, 3]])
    named = [Record(tuple(point), names=(f"room {room}",)) for room, point in enumerate(corners.tolist())]
    tour, questions = [*HOME.tour(500, 0, 0, vision=False), *named], HOME.tour(100, 0, 1, vision=False)
    gold = [[f"room{room}"] for room in HOME.room_of(np.array([question.position for question in questions]))]

    def share(map):
        name = learned(tour, map)[1]
        return np.mean([name(question) == names for question, names in zip(questions, gold, strict=True)])

    assert share(HOME.map) >= 0.97
    assert share(None) < 0.92


def test_positions_from_names_and_their_regions():
    tour = HOME.tour(600, 0.15, 0)
    concepts, places = learned(tour, HOME.map)[0], named_places(tour)
    regions = regions_of(concepts, places, Walls(HOME.map))
    points = np.array([record.position for record in HOME.tour(300, 0, 1, vision=False)])
    for place in places:
        region = regions[place.id]
        assert place.name in HOME.names(np.array([region.goal.position]))[0]
        assert region.inside == {"w": None, "r": "whole", "s": f"r{place.name[1]}"}[place.name[0]]
        if place.name[0] == "r":
            room = int(place.name[1])
            assert np.mean(HOME.room_of(concepts.positions_of(place.id)) == room) > 0.98
            assert np.mean(inside_outline(points, region.border) == (HOME.room_of(points) == room)) > 0.98


def test_a_seed_repeats_its_result():
    tour = HOME.tour(100, 0.3, 0)
    first, again, other = (learned(tour, seed=seed)[0].members for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()


def test_a_spot_does_not_spread_over_the_whole_tour():
    tour = [Record((x, 0.0)) for x in np.arange(0, 20, 0.2).tolist()] + [Record((1.0, 0.0), names=("dock",))]
    name = learned(tour)[1]
    assert [name(Record((x, 0.1))) for x in (1.2, 8, 19)] == [["dock"], [], []]


@pytest.mark.parametrize("positions", [[(0, 0)], [(3, 3)] * 30, [(0, 0), (1e7, -1e7)]])
def test_degenerate_tours(positions):
    tour = [Record(position, names=("kitchen",)) for position in positions]
    concepts, name = learned(tour)
    assert name(Record(positions[0], vision={7: 3})) == ["kitchen"]
    assert regions_of(concepts, named_places(tour), Walls(None))["place:kitchen"].goal.position in positions


@pytest.mark.parametrize("seed", range(5))
def test_levels_come_from_use_and_not_from_wording(seed):
    misleading = {"s0x0": "big room", "r1": "small corner"}
    tour = Home.random(seed).tour(900, 0.1, seed, vision=False)
    tour = [replace(record, names=tuple(misleading.get(name, name) for name in record.names)) for record in tour]
    truth = {"b": 2, "small corner": 1, "w": 0, "r": 1, "s": 2}
    found = levels_of(tour)
    assert found == {name: truth.get(name, truth[name[0]]) for name in found}


def test_names_that_are_never_said_together_nest_by_extent():
    around = [Record((x, y), names=("zorb",)) for x in (0, 2, 4) for y in (0, 4)]
    tour = [*around, Record((2, 2), names=("blick",)), Record((30, 30))]
    assert levels_of(tour) == {"zorb": 1, "blick": 2}


def test_names_said_once_nest_by_their_wording():
    tour = [Record((0, 0), names=("front of the sink", "house", "kitchen")), Record((8, 0), names=("office",))]
    assert levels_of(tour) == {"house": 0, "kitchen": 1, "office": 1, "front of the sink": 2}


def test_a_part_of_a_place_is_not_as_broad_as_that_place():
    tour = [Record((0, 0), names=("back of the house", "kitchen")), Record((8, 0), names=("corner of the office",))]
    assert levels_of(tour) == {"kitchen": 1, "back of the house": 2, "corner of the office": 2}


def test_only_furniture_has_namesakes_for_being_named_far_apart():
    tour = [Record((x, 0), names=("front of house",)) for x in (0, 5)]
    tour += [Record((x, 9), names=("front of the sink",)) for x in (0, 5)]
    assert [place.name for place in named_places(tour)] == ["front of house", *["front of the sink"] * 2]
