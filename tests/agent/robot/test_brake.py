"""A stop while the dialogue's thread is stuck."""

import threading

import pytest

from agent.robot.actions import Navigate
from agent.robot.protocol import Cancel
from agent.skills.definition import Call, Plan, Skill
from tests.agent.robot.rig import LINKS, rigged, until


class Ponder:
    """A skill whose planner holds up the dialogue until it is let go."""

    def __init__(self, *actions):
        self.begun, self.done, self.actions = threading.Event(), threading.Event(), actions
        self.skill = Skill("ponder", ["ponder"], self.plan)

    def plan(self, request):
        self.begun.set()
        self.done.wait(30)
        return Plan("ponder", self.actions, "I see.")


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("stop", [lambda rig: rig.stop(), lambda rig: rig.submit("oh no, please STOP now")])
def test_stop_does_not_wait_for_the_dialogue(link, stop):
    ponder = Ponder()
    with rigged(link, "blocking", skills=[ponder.skill]) as rig:
        rig.set_out()
        rig.submit("ponder")
        ponder.begun.wait()
        turn = stop(rig)
        until(lambda: any(isinstance(command, Cancel) for command in rig.robot.commands) and not rig.robot.moving)
        assert not turn.done()
        ponder.done.set()
        assert turn.result().reply == "Stopped."


@pytest.mark.parametrize("link", LINKS)
def test_no_goal_of_an_earlier_command_follows_a_stop_but_a_later_one_does(link):
    ponder = Ponder(Navigate(position=(5, 5), yaw=0))
    with rigged(link, instant=True, skills=[ponder.skill]) as rig:
        earlier = [rig.submit("ponder"), rig.submit("go to the kitchen")]
        ponder.begun.wait()
        rig.stop()
        later = rig.submit("go to the office")
        ponder.done.set()
        assert [(turn.result().status, turn.result().actions) for turn in earlier] == [("stopped", ())] * 2
        assert later.result().status == "done"
        assert [goal.action.position for goal in rig.robot.goals] == [later.result().actions[0].position]


def test_the_function_of_an_earlier_command_does_not_run_after_a_stop():
    ponder, calls = Ponder(Call(lambda: calls.append("ran") or ())), []
    with rigged("ws", instant=True, skills=[ponder.skill]) as rig:
        earlier = rig.submit("ponder")
        ponder.begun.wait()
        rig.submit("whoa stop that thing")
        ponder.done.set()
        assert earlier.result().status == "stopped" and calls == []
        assert rig.say("ponder").status != "stopped" and calls == ["ran"]


def test_a_bus_stop_is_taught_and_driven_to_at_rest():
    with rigged("ws", instant=True) as rig:
        said = ["this is the bus stop", "go to the garage", "go to the bus stop"]
        assert [rig.say(text).status for text in said] == ["learned", "done", "done"]
        assert rig.robot.commands == rig.robot.goals
