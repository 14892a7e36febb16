"""A controller with a camera and no detector, over a real socket."""

import threading
import time
from contextlib import contextmanager, suppress

import pytest
from websockets import ConnectionClosed
from websockets.sync.server import serve

from agent.robot.protocol import ControllerHello, Heartbeat, Pointing, RobotPose, encode
from agent.runtime import Agent
from agent.vision.sight import Sight
from tests.agent.vision.files import message_of
from tests.grounding.vision.scenes import BOX, Can, render

MUG = Can((0.7, -0.15, 0), 0.04, 0.09, open=True)


@contextmanager
def robot_seeing(memory, *things):
    """Yields the agent, and the list of messages that the controller keeps sending."""
    repeated = [Heartbeat(), message_of(render(things)[0])]

    def controller(socket):
        with suppress(ConnectionClosed):
            socket.send(encode(ControllerHello(abilities=("navigate", "pick"))))
            socket.send(encode(RobotPose(position=(0, 0), yaw=0)))
            while True:
                for message in repeated:
                    socket.send(encode(message))
                time.sleep(0.1)

    with serve(controller, "127.0.0.1", 0, max_queue=None, compression=None) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with Agent(robot=f"ws://127.0.0.1:{server.socket.getsockname()[1]}", memory=memory) as agent:
            until(lambda: len(agent.scene.world.things) >= len(things))
            yield agent, repeated


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def names(agent):
    return {thing.color: thing.name for thing in agent.scene.world.things}


def test_a_noun_is_taught_by_pointing_and_known_after_a_restart_somewhere_else(tmp_path):
    with robot_seeing(tmp_path, MUG, BOX) as (agent, repeated):
        assert names(agent) == {"blue": "object", "red": "object"}
        assert agent.say("this is my mug").reply.startswith("I see 2 things.")
        repeated.append(Pointing(position=(0.7, -0.15, 0.77)))
        until(lambda: agent.say("this is my mug").status == "learned")
        assert names(agent) == {"blue": "mug", "red": "object"}

    with robot_seeing(tmp_path, Can((0.8, 0.25, 0), 0.04, 0.09, open=True)) as (agent, _):
        until(lambda: [it.box.position for it in agent.scene.world.things] == [pytest.approx((0.8, 0.25), abs=0.02)])
        (mug,) = agent.scene.world.things
        assert (mug.name, mug.classes[0][0]) == ("mug", "mug")


def test_odd_words_are_confirmed_and_a_camera_that_stops_shows_nothing(tmp_path, monkeypatch):
    with robot_seeing(tmp_path, MUG) as (agent, repeated):
        assert agent.say("this is the kitchen").reply == "OK, this is the kitchen."
        assert agent.say("this is a joke").reply == "Should I remember the blue thing as the joke?"
        assert agent.say("no").status == "ignored"
        assert agent.say("this is a mug").status == "learned"
        assert agent.say("how many mugs are there").reply.lower().count("one") == 1
        repeated.pop()
        monkeypatch.setattr("agent.learning.vision.SIGHT_LASTS", 0.5)
        until(lambda: not agent.scene.world.learned(Sight).objects)
        assert agent.say("this is my cup").reply.startswith("I see nothing on a table.")


def test_with_no_camera_it_says_so():
    with Agent() as agent:
        turn = agent.say("this is my mug")
    assert turn.status == "refused"
    assert "no camera" in turn.reply
