import math
import sys
from contextlib import closing
from pathlib import Path

import pytest

from agent import Agent
from agent.robot.conformance import Checks
from agent.robot.kinds import locate
from agent.robot.probe import Probe
from agent.robot.protocol import Cancel, Heartbeat, Result
from tests.agent.robot.rig import FLAT, process, serve

EXAMPLE = Path(__file__).parents[3] / "examples" / "controller.py"


def unmet(url, far, at_rest=True):
    with closing(Probe(locate(url)[1])) as probe:
        checks = Checks(probe, far)
        verdicts = [*(checks.at_rest() if at_rest else ()), *checks.in_motion(), *checks.in_all()]
    return {verdict.rule: verdict.detail for verdict in verdicts if verdict.outcome != "pass"}


def test_the_simulator_passes():
    with serve("ws") as server:
        assert unmet(server.url, (2.5, 0)) == {}
        assert math.hypot(*server.simulator.scene.pose.position) < 0.01


def test_the_example_is_short_passes_and_obeys_the_agent():
    assert len(EXAMPLE.read_text().splitlines()) < 80
    with process(sys.executable, EXAMPLE, 0) as example:
        url = example.stdout.readline().strip()
        assert unmet(url, (5.9, 2.6)) == {}
        with Agent(FLAT, robot=url) as agent:
            assert agent.say("move forward 20 centimetres").status == "done"
            assert agent.scene.pose.position == pytest.approx((3.6, 2.6))


def test_a_controller_that_does_not_halt_fails():
    with serve("ws") as server:
        robot, advance = server.simulator, server.simulator.advance

        def only_claim(command):
            return [Result(id=command.id or "none", status="cancelled")] if isinstance(command, Cancel) else None

        robot.meddle = only_claim
        robot.disconnected = lambda: None
        robot.advance = lambda now: robot.receive(Heartbeat(), now) + advance(now)
        assert unmet(server.url, (0, -12), at_rest=False)[Checks._halts.__doc__] == "it moved on after the result"


def test_a_controller_that_needs_no_agent_fails():
    with serve("ws") as server, closing(Probe(locate(server.url)[1])) as probe:
        robot, advance = server.simulator, server.simulator.advance
        robot.disconnected = lambda: None
        robot.advance = lambda now: robot.receive(Heartbeat(), now) + advance(now)
        failed = [verdict.rule for verdict in Checks(probe, (3.0, 0)).in_motion() if verdict.outcome == "fail"]
    assert failed == ["The robot halts when the agent goes silent.", "The robot halts when the connection closes."]
