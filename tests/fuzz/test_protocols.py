"""Damaged messages, in both directions of both links. Each is ignored or used, and "stop" works afterwards."""

import json
from contextlib import suppress

import pytest
from pydantic import ValidationError

from agent.cases.stage import Stage
from agent.files.world import DEMO_HOME, read_world
from agent.robot.actions import Navigate
from agent.robot.protocol import COMMANDS, REPORTS, Cancel, Goal, encode
from agent.robot.ros.bridge import Bridge
from agent.robot.ros.calls import TOPIC_LANE, Calls
from agent.robot.ros.config import RosConfig
from agent.robot.ros.messages import OPERATIONS, Published
from agent.robot.ros.topics import Topics
from agent.robot.simulator import Simulator
from tests.agent.robot.timeline import SCENE
from tests.fuzz.mutations import chances, damaged_data, damaged_text, showing

HOME = read_world(DEMO_HOME)
CONFIG = RosConfig()
CUP = {"id": "white-cup", "name": "cup", "position": [3, 3, 0.1], "size": [0.1, 0.1, 0.1], "color": [9, 9, 9]}
SEEN = [CUP | {"holder": "leo", "front": [1, 0]}, {"name": "pen", "position": [4, 2], "score": 0.8}]
SEEN += [{"name": "can", "position": [4, 3, 1], "matches": 5, "keypoints": 9, "classes": {"can": 0.7}}]
VIEW = {"position": [3, 2, 1], "yaw": 0, "pitch": 0.3, "fov": 1, "range": 3, "bounds": [[0, 0, 0], [5, 5, 2]]}
FROM_CONTROLLER = [
    {"type": "pose", "position": [3, 2], "yaw": 0},
    {"type": "lost", "why": 0},
    {"type": "speaker", "position": [2, 2], "yaw": 1},
    {"type": "pointing", "object": "kettle", "position": [1, 1, 1]},
    {"type": "detections", "objects": SEEN, "view": VIEW, "stamp": 1, "source": "eye", "frame": "map"},
    {"type": "detections", "objects": SEEN, "frame": "robot"},
    {"type": "detections", "people": [{"id": "leo", "name": "Leo", "position": [4, 2], "score": 1, "pose": "lying"}]},
    {"type": "feedback", "id": "goal-1", "progress": 0.5},
    {"type": "result", "id": "goal-1", "status": "failed", "reason": "a wall"},
]
ACTIONS = [
    {"type": "navigate", "position": [3, 2], "yaw": 0, "leading": "leo"},
    {"type": "follow", "object": "speaker", "position": [3, 2]},
    {"type": "receive", "object": "pen", "name": "pen", "person": "speaker"},
    {"type": "handover", "object": "pen", "person": "speaker"},
    *({"type": kind, "object": "novel", "position": [2.2, 3.2, 0.5]} for kind in ("pick", "place", "look", "press")),
]


def damaged(message, chance):
    roll = chance.random()
    text = json.dumps(damaged_data(message, chance) if roll < 0.6 else message)
    return damaged_text(text, chance) if roll > 0.85 else text


def read(adapter, text):
    with suppress(ValidationError):
        return [adapter.validate_json(text)]
    return []


def test_reports_to_the_agent():
    for chance in chances(30):
        stage, texts = Stage(HOME, instant=False), [damaged(it, chance) for it in chance.choices(FROM_CONTROLLER, k=8)]
        with showing([text for text in texts if read(REPORTS, text)]):
            stage.submit("go to the sofa")
            for text in texts:
                stage.post(*read(REPORTS, text))
            stage.submit(chance.choice(["bring me that", "where are you", "pick up the white cup", "go to Leo"]))
            stage.wait(0.5)
            stage.say("stop")
            assert not stage.simulator.moving


def test_commands_to_the_simulator():
    for chance in chances(40):
        robot = Simulator(HOME.scene, instant=chance.random() < 0.7)
        goals = [{"type": "goal", "id": str(n), "action": it} for n, it in enumerate(chance.choices(ACTIONS, k=8))]
        with showing(texts := [damaged(goal, chance) for goal in goals]):
            for now, text in enumerate(texts):
                for command in read(COMMANDS, text):
                    for report in [*robot.receive(command, now), *robot.advance(now + 1)]:
                        REPORTS.validate_json(encode(report))
            assert robot.receive(Cancel(id="last"), 9)[-1].status == "cancelled" and not robot.moving


@pytest.mark.parametrize("victim", ["agent", "bridge"])
def test_rosbridge(victim):
    """A real exchange, in which a damaged copy goes ahead of each message to the victim."""
    for chance in chances(25):
        exchange(victim, chance)


def exchange(victim, chance):
    robot, down, up, reports = Simulator(SCENE if victim == "bridge" else HOME.scene), [], [], []
    bridge = Bridge(robot, CONFIG, ())
    clients = {lane: bridge.connect(lambda it, lane=lane: up.append((lane, it)), 0) for lane in (TOPIC_LANE, 1, 2)}
    calls = Calls(CONFIG, lambda lane, it: down.append((lane, it)), reports.append)
    topics = Topics(CONFIG, lambda it: down.append((TOPIC_LANE, it)), reports.append, lambda warning: None)

    def drained(pipe, spoilt):
        while pipe:
            lane, message = pipe.pop(0)
            yield from [(lane, damaged(message, chance))] * spoilt + [(lane, json.dumps(message))]

    calls.connected(1, 2)
    calls.send(Goal(id="a", action=Navigate(position=(4, 2), yaw=0)), 0)
    for step in range(6):
        now = step / 4
        if step == 3:
            calls.cancel("a", now)
        with suppress(ValidationError):
            topics.advance(now)
        calls.advance(now)
        for lane, text in drained(down, victim == "bridge"):
            with showing(text):
                bridge.receive(clients[lane], text, now)
        bridge.advance(now)
        for lane, text in drained(up, victim == "agent"):
            with showing(text), suppress(ValidationError):
                if isinstance(operation := OPERATIONS.validate_json(text), Published):
                    topics.take(operation, now)
                calls.take(lane, operation, now)
    assert not robot.moving
    assert any(getattr(report, "id", None) == "a" and report.type == "result" for report in reports)
