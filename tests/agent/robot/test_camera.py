from collections import Counter

import numpy as np
import pytest

from agent.errors import DeixisError
from agent.files.world import DEMO_HOME, read_world
from agent.robot.camera import Camera
from agent.robot.senses import Senses
from grounding.world.geometry import Pose

HOME = read_world(DEMO_HOME).scene.world
AT_THE_COUNTER = Pose((9.0, 2.0))
THERE = {"counter": 1, "cup": 2, "kettle": 1, "tea box": 1, "sink": 1}


def detections(senses, frames=400, pose=AT_THE_COUNTER):
    camera = Camera(Senses.parse(senses))
    return [seen for _ in range(frames) for seen in camera.frame(HOME, pose, 0).objects]


def test_it_sees_what_is_ahead_and_not_through_walls_and_gives_no_ids():
    found = detections("camera", 1)
    assert Counter(seen.name for seen in found) == THERE
    assert not any(seen.id for seen in found)
    assert detections("fov=30", 1, Pose((8.5, 5.2), -1.57)) == []


def test_each_kind_of_mistake_comes_as_often_as_asked():
    true = {(thing.name, thing.box.center) for thing in HOME.things}
    assert len(detections("misses=0.2")) / (400 * 6) == pytest.approx(0.8, abs=0.03)
    for senses in ("false=0.1", "mislabels=0.1"):
        wrong = [(seen.name, seen.position) not in true for seen in detections(senses)]
        assert np.mean(wrong) == pytest.approx(0.1, abs=0.02)
    kettles = [seen.position for seen in detections("jitter=0.05") if seen.name == "kettle"]
    assert np.std(kettles, axis=0) == pytest.approx([0.05] * 3, abs=0.007)


def test_some_false_detections_repeat():
    true = {thing.box.center for thing in HOME.things}
    lasted = Counter(seen.position for seen in detections("false=0.3,repeats=4") if seen.position not in true)
    assert set(lasted.values()) == {1, 2, 3, 4}


def test_a_seed_repeats_a_run():
    assert detections("noisy", 5) == detections(" Noisy , seed = 0 ", 5) != detections("noisy,seed=1", 5)


def test_moved_things_stand_on_other_furniture():
    world = Camera(Senses()).rearranged(HOME, 4)
    moved = [thing for thing in world.things if thing != HOME.thing(thing.id)]
    assert len(moved) == 4
    assert all(world.support(thing) not in (None, HOME.base(HOME.thing(thing.id))) for thing in moved)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("misses=20", "misses: .* less than or equal to 1"),
        ("jitter=nan", "jitter"),
        ("foggy", "'foggy' is not one of"),
        ("fov", "fov needs a value"),
        ("x" * 2000, "longer than"),
    ],
)
def test_bad_settings_are_named(text, complaint):
    with pytest.raises(DeixisError, match=complaint):
        Senses.parse(text)
