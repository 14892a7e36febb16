"""Poses and detections through tf. The expected positions follow from the geometry, not from the simulator."""

import math

import pytest

from agent.robot.ros.config import RosConfig
from agent.robot.ros.messages import Published
from agent.robot.ros.topics import Topics

LEFT = {"z": math.sqrt(0.5), "w": math.sqrt(0.5)}
OPTICAL = {"x": -0.5, "y": 0.5, "z": -0.5, "w": 0.5}
"""From x ahead, y left, z up to x right, y down, z ahead."""


class Bench(Topics):
    def __init__(self, **config):
        self.written, self.reports, self.warnings = [], [], []
        super().__init__(RosConfig(**config), self.written.append, self.reports.append, self.warnings.append)

    def hear(self, topic, now=0, **msg):
        self.take(Published(op="publish", topic=topic, msg=msg), now)

    def edge(self, parent, child, sec, rotation=None, topic="/tf", **translation):
        transform = {"translation": translation, "rotation": rotation or {}}
        self.hear(topic, transforms=[{"header": header(parent, sec), "child_frame_id": child, "transform": transform}])

    def see(self, frame, sec, *detections):
        self.reports.clear()
        self.hear("/detections", header=header(frame, sec), detections=list(detections))
        return self.reports[-1] if self.reports else None


def header(frame, sec):
    return {"frame_id": frame, "stamp": {"sec": sec, "nanosec": 0}}


def detection(scores, size=(0, 0, 0), **position):
    results = [{"hypothesis": {"class_id": name, "score": score}} for name, score in scores.items()]
    box = {"center": {"position": position}, "size": dict(zip("xyz", size, strict=True))}
    return {"id": "", "results": results, "bbox": box}


def test_a_detection_goes_from_the_optical_frame_to_the_map():
    bench = Bench(classes={"41": "cup"})
    bench.edge("map", "base_link", 100, LEFT, x=1, y=2)
    bench.edge("base_link", "/optical", 0, OPTICAL, "/tf_static", z=1)
    cup = detection({"bowl": 0.2, "41": 0.7}, (0.1, 0.2, 0.3), x=0.5, y=0.25, z=2)
    seen = bench.see("optical", 100, detection({"cup": 1}, x=None), cup, detection({"person": 0.9}, z=3), detection({}))
    (thing,), (person,) = seen.objects, seen.people
    assert (thing.id, thing.name, thing.score, seen.stamp) == (None, "cup", 0.7, 100)
    assert (thing.position, thing.size, person.position) == ((1.5, 4, 0.75), (0.1, 0.3, 0.2), (1, 5))
    assert len(bench.warnings) == 1


def test_a_detection_is_placed_by_where_the_robot_was_at_its_stamp():
    bench = Bench()
    bench.edge("map", "base_link", 100)
    bench.edge("map", "base_link", 102, LEFT, x=2)
    cup = detection({"tea_box": 1}, x=math.sqrt(2))
    (thing,) = bench.see("base_link", 101, cup).objects
    assert (thing.name, thing.position, thing.size) == ("tea box", (2, 1, 0), None)
    assert [bench.see(*where, cup) for where in [("base_link", 90), ("base_link", 110), ("camera", 101)]] == [None] * 3


def test_frames_in_a_loop_lead_nowhere():
    bench = Bench()
    bench.edge("a", "b", 1)
    bench.edge("b", "a", 1)
    assert bench.see("a", 1, detection({"cup": 1})) is None


def test_the_pose_comes_from_any_pose_message_and_from_tf_first():
    bench = Bench(pose="/pose")
    bench.hear("/pose", header=header("map", 1), pose={"position": {"x": 1}})
    bench.hear("/pose", header=header("map", 1), pose={"pose": {"position": {"x": 2}, "orientation": LEFT}})
    bench.edge("map", "base_link", 1, x=3)
    bench.advance(0)
    bench.hear("/pose", header=header("map", 1), pose={"position": {"x": 2.9}})
    assert [(pose.position[0], pose.yaw) for pose in bench.reports] == [(1, 0), (2, pytest.approx(1.5708)), (3, 0)]


def test_a_topic_is_subscribed_again_until_it_speaks():
    bench = Bench()
    for now in range(3):
        bench.advance(now)
    bench.hear("/amcl_pose", header=header("map", 1), pose={"position": {}})
    bench.advance(3)
    tries = [operation["topic"] for operation in bench.written if operation["op"] == "subscribe"]
    assert (tries.count("/amcl_pose"), tries.count("/detections")) == (3, 4)


def test_an_optical_frame_says_where_the_detector_looked_and_for_what():
    bench = Bench()
    bench.edge("map", "base_link", 100, LEFT, x=1, y=2)
    bench.edge("base_link", "optical", 0, OPTICAL, "/tf_static", z=1)
    bench.see("optical", 100, detection({"cup": 0.9}, z=2))
    view = bench.see("optical", 100).view
    assert (*view.position, view.yaw, view.pitch) == pytest.approx((1, 2, 1, math.pi / 2, 0))
    assert view.detects == ("cup",)
    assert bench.see("base_link", 100).view is None
