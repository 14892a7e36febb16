"""The tour is recorded from the controller's stream, and learned in the background."""

import threading

import numpy as np

from agent.dialogue.events import Stored, Tick
from agent.learning import Surroundings, places
from agent.memory import Memory
from agent.places.atlas import Atlas
from agent.places.store import Material
from agent.teachings.places import NamedPlace
from grounding.scene import Scene
from grounding.vision.classes import ImageClasses
from grounding.world.geometry import Pose
from grounding.world.model import World
from tests.agent.places.guide import bare_world, guided
from tests.agent.robot.rig import until


def recorded(folder):
    atlas = Atlas.open(None, None, folder)
    return Material.of(atlas.world, atlas.memory).records()


def test_background_learning_finds_the_rooms_and_keeps_them(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "SETTLE", 0.5)
    world, behind_the_corner = bare_world(tmp_path), (10.8, 0.3)
    with guided(tmp_path, world, pose=(3.0, 2.0)) as robot:
        robot.drive(*((x, 2.25) for x in np.arange(1.5, 10, 0.25).tolist()))
        robot.teach((5.9, 2.25), "hallway")
        robot.drive((7.4, 2.25)).says("this is the place of cooking", "learned")
        robot.teach((7.5, 2.5), "front of the fridge")
        robot.says("it's in the place of cooking", "learned")
        sketch = robot.world.place("place of cooking").outline
        robot.says("where are you", "answered", "fridge")
        until(lambda: robot.world.place("front of the fridge").extent, 300)
        learned = robot.world.places
        assert robot.world.place("place of cooking").outline != sketch
        assert robot.names_at(behind_the_corner)[-1] == "place of cooking"
        assert robot.names_at((6.4, 3.8)) == ["hallway"]
        assert robot.names_at((4.5, 2.25)) == []
    with guided(tmp_path, world) as robot:
        assert robot.world.places == learned


def test_the_tour_is_kept_once_a_place_is_named_and_grows_only_where_it_is_new(tmp_path):
    path = [(x, 0.0) for x in np.arange(0, 5, 0.05).tolist()]
    with guided(tmp_path) as robot:
        robot.drive(*path)
    assert not recorded(tmp_path)
    with guided(tmp_path) as robot:
        robot.drive(*path).says("this is the kitchen", "learned")
    assert len(recorded(tmp_path)) == 21
    with guided(tmp_path) as robot:
        robot.drive(*path, (5, 1))
    assert len(recorded(tmp_path)) == 22


def test_a_dry_run_writes_nothing(tmp_path):
    with guided(tmp_path, dry_run=True) as robot:
        robot.drive((1, 1)).says("this is the kitchen", "learned")
    assert not list(tmp_path.iterdir())


def test_views_join_the_tour_and_closing_ends_the_thread(tmp_path):
    memory = Memory(tmp_path / "memory.sqlite", "any", simulated=False)
    learner = places.PlaceLearner(Surroundings(memory, lambda event: None))
    world = NamedPlace(name="kitchen", position=(0, 0)).applied(World())
    for yaw, counts in ((0, {5: 60}), (0.1, {6: 60}), (3, {7: 60})):
        learner.notice(Tick(), Scene(world.having_learned(ImageClasses(counts, Pose((1, 1), yaw)))))
    learner.notice(Stored(1), Scene(world))
    learner.close()
    assert [record.vision for record in Material.of(world, memory).records()] == [{5: 60}, {7: 60}]
    assert "deixis-places" not in [thread.name for thread in threading.enumerate()]
