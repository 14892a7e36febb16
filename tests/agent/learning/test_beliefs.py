"""Beliefs across restarts, with a controller of the test's own."""

import json
import threading
import time
from contextlib import contextmanager

import pytest
from websockets.sync.server import serve

from agent import Agent
from tests.command import run

WORLD = """
name: office
objects:
  - {id: desk, name: desk, position: [2, 0, 0.35], size: [1, 2, 0.7]}
  - {id: shelf, name: shelf, position: [-2, 0, 0.35], size: [0.5, 1, 0.7]}
  - {id: keys, name: keys, position: [2, 0.5, 0.75]}
"""
POSE = {"type": "pose", "position": [0, 0], "yaw": 0}
VIEW = {"position": [0, 0, 1.2], "yaw": 0, "fov": 1.2, "range": 4}
COKE = {"name": "coke", "position": [2, -0.5, 0.75], "score": 0.9}
SEES_ONLY_A_COKE = [{"type": "detections", "objects": [COKE], "view": VIEW, "stamp": n / 10} for n in range(20)]


@contextmanager
def controller(*messages, run=None):
    def introduce(connection):
        for message in ({"type": "hello", "abilities": [], "run": run}, POSE, *messages, {"type": "heartbeat"}):
            connection.send(json.dumps(message))
        for _ in connection:
            connection.send('{"type": "heartbeat"}')

    with serve(introduce, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


@pytest.fixture
def world(tmp_path):
    (tmp_path / "office.yaml").write_text(WORLD)
    return tmp_path / "office.yaml"


@pytest.fixture
def started(world, tmp_path):
    @contextmanager
    def start(*messages, run=None, **options):
        with controller(*messages, run=run) as url, Agent(world, robot=url, memory=tmp_path / "m", **options) as agent:
            yield agent

    return start


def names(agent):
    return {thing.name for thing in agent.scene.world.things if thing.graspable}


def test_what_was_seen_and_what_was_missed_outlast_a_restart_with_their_age(started, monkeypatch):
    with started(*SEES_ONLY_A_COKE) as agent:
        assert names(agent) == {"coke"}
    later = time.time() + 3 * 3600 + 60
    monkeypatch.setattr(time, "time", lambda: later)
    for _ in range(2):
        with started() as agent:
            assert names(agent) == {"coke"}
            assert (
                agent.say("where did you last see the coke?").reply == "I last saw the coke 3 hours ago, on the desk."
            )


@pytest.mark.parametrize(
    ("first", "second", "believed"), [("a", "a", "coke"), ("a", "b", "keys"), ("a", None, "keys"), (None, "a", "keys")]
)
def test_beliefs_hold_only_for_the_same_run_of_a_simulator(started, first, second, believed):
    with started(*SEES_ONLY_A_COKE, run=first):
        pass
    with started(run=second) as agent:
        assert names(agent) == {believed}


def test_an_edit_of_the_world_file_outranks_old_evidence(started, world):
    with started(*SEES_ONLY_A_COKE):
        pass
    world.write_text(WORLD.replace("[2, 0.5, 0.75]", "[-2, 0, 0.75]"))
    with started() as agent:
        assert names(agent) == {"coke", "keys"}


def test_a_statement_outlasts_a_restart_until_the_robot_sees_for_itself(started):
    with started() as agent:
        assert agent.say("the keys are on the shelf").status == "learned"
    with started() as agent:
        assert names(agent) == set()
        assert "that the keys are on the shelf" in agent.say("where are the keys").reply
    with started({"type": "detections", "objects": [{"name": "keys", "position": [2, 0, 0.75]}]}):
        pass
    with started() as agent:
        reply = agent.say("where are the keys").reply
        assert "desk" in reply and "shelf" not in reply


def test_a_dry_run_and_the_default_simulator_write_nothing(started, tmp_path):
    with started(*SEES_ONLY_A_COKE, dry_run=True), Agent(memory=tmp_path / "m") as agent:
        assert agent.say("put the apple on the desk").status == "done"
    assert not (tmp_path / "m").exists()


def test_bad_poses_and_late_frames_are_reported_and_do_no_harm(world):
    with controller(POSE | {"position": [float("nan"), 0]}, *SEES_ONLY_A_COKE, SEES_ONLY_A_COKE[3]) as url:
        done = run("chat", "--robot", url, "--world", world, lines=["what do you see"])
    assert "I see a coke." in done.stdout
    assert "position" in done.stderr and "out of order; frames dropped so far: 1" in done.stderr
