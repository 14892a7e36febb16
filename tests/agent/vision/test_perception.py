import math
import queue
from unittest.mock import patch

import numpy as np
import pytest

from agent.learning import Surroundings
from agent.learning.vision import Watcher
from agent.memory import Memory
from agent.robot.protocol import Detections, Frame
from agent.teachings.nouns import NamedViews, StoredView
from agent.vision.perception import Perception
from agent.vision.recognizer import Recognizer
from agent.vision.sight import Sight
from grounding.scene import Scene
from grounding.vision.classes import ImageClasses
from grounding.vision.tabletop import segment
from grounding.vision.views import view_of
from grounding.world.geometry import Pose
from grounding.world.model import World
from tests.agent.vision.files import encoded, message_of
from tests.grounding.vision.scenes import FLOOR, RED, TOP, Can, render

SCENE = Scene(World(), Pose((0.0, 0.0)))
FRAME, _ = render([Can((0.7, 0, 0), 0.04, 0.11)])


@pytest.fixture
def memory(tmp_path):
    return Memory(tmp_path / "memory.sqlite", None, None)


@pytest.fixture
def no_encoder(monkeypatch, tmp_path):
    monkeypatch.setenv("DEIXIS_RESNET", str(tmp_path))
    monkeypatch.setenv("DEIXIS_MODELS", str(tmp_path / "models"))


def test_a_frame_gives_detections_and_says_where_it_looked(memory):
    detections, sight, classes = Perception(memory).percepts(message_of(FRAME, stamp=3.0), SCENE)
    (can,) = detections.objects
    assert (can.name, can.color, detections.stamp, len(sight.objects)) == ("object", "blue", 3.0, 1)
    on_table, under_table, out_of_picture = (0.7, 0, TOP + 0.05), (1.0, 0, 0.1), (0.5, 0.48, TOP + 0.05)
    assert detections.view.to_view().covers(np.array([on_table, under_table, out_of_picture])).tolist() == [1, 0, 0]
    assert classes.pose == SCENE.pose
    assert classes.counts


def test_colour_alone_gives_only_class_counts(memory):
    assert [type(it) for it in Perception(memory).percepts(Frame(color=encoded(FRAME.color)), SCENE)] == [ImageClasses]


def test_without_a_table_nothing_is_reported_gone_and_without_an_encoder_objects_are_found(memory, no_encoder, caplog):
    perception = Perception(memory)
    assert [type(it) for it in perception.percepts(message_of(render([], (FLOOR,))[0]), SCENE)] == [Sight]
    assert [type(it) for it in perception.percepts(message_of(FRAME), SCENE)] == [Detections, Sight]
    (warning,) = caplog.messages
    assert "not named" in warning


def test_a_thing_is_named_again_only_when_it_or_the_nouns_change_or_time_has_passed(memory, monkeypatch):
    perception, views = Perception(memory), (StoredView.of(view_of(segment(FRAME).objects[0].crop)),)
    can, tin = (NamedViews(name=name, views=views).applied(World()) for name in ("can", "tin"))

    def seen(world, x=0.7, seed=0, **looks):
        """The name, and how many things were encoded for it."""
        message = message_of(render([Can((x, 0, 0), 0.04, 0.11, **looks)], seed=seed)[0])
        with patch.object(Recognizer, "name_crop", autospec=True, side_effect=Recognizer.name_crop) as named:
            return next(perception.percepts(message, Scene(world, SCENE.pose))).objects[0].name, named.call_count

    monkeypatch.setattr("agent.vision.perception.NAMING_LASTS", math.inf)
    assert [seen(can), seen(can, seed=1), seen(tin), seen(tin, x=0.73)] == [("can", 1), ("can", 0), *[("tin", 1)] * 2]
    assert seen(tin, x=0.73, color=RED)[1] == 1
    monkeypatch.setattr("agent.vision.perception.NAMING_LASTS", 0)
    assert seen(tin, x=0.73, color=RED)[1] == 1


def test_bad_frames_are_dropped_and_counted(memory, caplog):
    perception = Perception(memory)
    small = message_of(FRAME, color=encoded(FRAME.color[::2, ::2]))
    for bad in [small] * 10 + [message_of(FRAME, position=None), message_of(FRAME, depth="é")]:
        assert list(perception.percepts(bad, SCENE)) == []
    assert list(perception.dropped.values()) == [10, 1, 1]
    assert [message.rpartition(": ")[2] for message in caplog.messages] == ["1", "10", "1", "1"]


def test_frames_that_come_while_it_is_busy_are_dropped_but_for_the_newest(memory, no_encoder):
    events, message = queue.SimpleQueue(), message_of(FRAME)
    watcher, stamps = Watcher(Surroundings(memory, events.put)), []
    for stamp in range(100):
        watcher.notice(message.model_copy(update={"stamp": stamp}), SCENE)
    while 99 not in stamps:
        if isinstance(event := events.get(timeout=120), Detections):
            stamps.append(event.stamp)
    watcher.close()
    assert len(stamps) < 20
