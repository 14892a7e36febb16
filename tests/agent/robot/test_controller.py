"""Our own protocol's link and server, with bad peers."""

import json
import socket
import time
from contextlib import closing, contextmanager, suppress
from threading import Event

import pytest
from websockets.exceptions import ConnectionClosed

from agent import Agent
from agent.errors import LinkError
from agent.inbox import MAX_BACKLOG
from agent.robot import protocol
from agent.robot.actions import Navigate
from agent.robot.kinds import locate
from agent.robot.listener import Door, Listener
from agent.robot.probe import Probe
from tests.agent.robot.rig import FLAT, rigged, serve, until

HELLO = {"type": "hello", "version": 1, "abilities": ["navigate"]}
INTRODUCTION = [HELLO, {"type": "pose", "position": [0, 0], "yaw": 0}, {"type": "heartbeat"}]


@contextmanager
def scripted(introduction, answer=lambda goal: [], answered=("goal",)):
    def handler(line):
        def write(messages):
            for message in messages:
                line.send(json.dumps(message) if isinstance(message, dict) else message)

        with suppress(ConnectionClosed):
            write(introduction)
            for command in map(json.loads, line):
                write(answer(command) if command["type"] in answered else [{"type": "heartbeat"}])

    with closing(Listener(Door(), "ws", handler)) as listener:
        yield listener.url


def test_malformed_messages_complete_no_goal(caplog):
    def answer(goal):
        junk = ["", "{", "[" * 100_000, b"\xff\x00", "null", '{"type": "pose", "position": [NaN, 0], "yaw": 0}']
        wrong = [{"type": "result", "id": goal["id"], "status": status} for status in (4, "done", None)]
        return [*junk, *wrong, {"type": "result", "id": goal["id"], "status": "failed", "reason": "flat\x1b tyre"}]

    with scripted(INTRODUCTION, answer) as url, Agent(FLAT, robot=url) as agent:
        assert agent.say("go to the kitchen").reply.endswith("flat tyre.")
        assert agent.scene.pose.position == (0, 0)
    assert "ignored a message" in caplog.text


def test_a_flood_that_the_dialogue_cannot_follow_is_shed_and_holds_up_no_stop(caplog):
    free, cancelled = Event(), Event()
    seen = {"type": "detections", "objects": [{"name": "cup", "position": [5, 5], "score": 0.1}] * 100}
    poses = [{"type": "pose", "position": [0, n / 3000], "yaw": 0} for n in range(3001)]

    def answer(command):
        if command["type"] == "cancel":
            cancelled.set()
            return [{"type": "result", "id": command["id"], "status": "cancelled"}]
        return [{"type": "feedback", "id": command["id"]}, *poses, *[seen] * 100]

    def hang(effect):
        if isinstance(effect, protocol.Goal):
            free.wait(60)

    with scripted(INTRODUCTION, answer, ("goal", "cancel")) as url, Agent(FLAT, robot=url, on_effect=hang) as agent:
        agent.submit("go to the garage")
        until(lambda: "type Detections" in caplog.text)
        stop = agent.stop()
        assert cancelled.wait(30) and agent._events.qsize() < MAX_BACKLOG + 50
        free.set()
        assert stop.result().status == "stopped" and agent.scene.pose.position == (0, 1)


def test_an_oversized_message_costs_the_connection_and_nothing_else():
    answers = iter([lambda _: ["x" * (protocol.MAX_MESSAGE_BYTES + 1)]])

    def arrive(goal):
        return [{"type": "result", "id": goal["id"], "status": "succeeded"}]

    with scripted(INTRODUCTION, lambda goal: next(answers, arrive)(goal)) as url, Agent(FLAT, robot=url) as agent:
        assert "I may still be moving" in agent.say("go to the kitchen").reply
        until(lambda: time.sleep(0.2) or agent.say("go to the office").status == "done")


@pytest.mark.parametrize(
    ("first", "cause"),
    [(HELLO | {"version": 2}, "version 2"), ({"type": "heartbeat"}, "no hello"), ("<html>", "no hello")],
)
def test_a_stranger_is_named(first, cause):
    with scripted([first]) as url, pytest.raises(LinkError, match=cause):
        Agent(FLAT, robot=url)


@pytest.mark.parametrize("scheme", ["ws", "rosbridge"])
def test_an_unreachable_robot_is_named_without_its_password(scheme):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(LinkError, match=rf"at {scheme}://127.0.0.1:\d+/: Connection refused$"):
            Agent(FLAT, robot=f"{scheme}://me:secret@127.0.0.1:{deaf.getsockname()[1]}/?key=secret")


def test_the_wrong_scheme_for_a_server_is_an_error():
    with serve("ws") as server, pytest.raises(LinkError, match="may be no rosbridge"):
        Agent(FLAT, robot=server.url.replace("ws", "rosbridge"))


def test_a_second_agent_is_turned_away():
    with rigged("ws", instant=True) as rig:
        with pytest.raises(LinkError, match="another agent is connected"):
            Agent(FLAT, robot=rig.server.url)
        assert rig.say("go to the kitchen").status == "done"


def test_the_robot_halts_when_the_heartbeat_does():
    with serve("ws") as server, closing(Probe(locate(server.url)[1])) as probe:
        probe.connect()
        goal = probe.begin(Navigate(position=(0, -12), yaw=0))
        probe.silent = True
        assert probe.answer(goal.id, 30).reason == "the agent went silent"
        assert not server.simulator.moving
