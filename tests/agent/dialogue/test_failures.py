"""The core against a controller that is played by hand."""

from dataclasses import replace

import pytest

from agent.dialogue.core import Dialogue
from agent.dialogue.effects import Say, TurnEnded
from agent.dialogue.events import Heard, Misheard, Ordered
from agent.files.world import DEMO_HOME, read_world
from agent.robot.actions import STANDARD_TYPES, Navigate
from agent.robot.protocol import ControllerHello, Feedback, Goal, Result, RobotPose
from agent.skills.catalog import with_builtins
from agent.skills.definition import Plan

HOME = read_world(DEMO_HOME).scene


class Wire:
    def __init__(self, abilities=STANDARD_TYPES, located=True):
        self.dialogue = Dialogue(replace(HOME, pose=None), with_builtins())
        self.effects = []
        self.post(ControllerHello(abilities=abilities))
        if located:
            self.post(RobotPose(position=HOME.pose.position, yaw=0))

    def post(self, event):
        self.effects += self.dialogue.handle(event, 0.0)

    def say(self, text, **hearing):
        self.post(Heard(len(self.effects), text, **hearing))

    def end(self, *statuses, reason=""):
        for status in statuses:
            self.post(Result(id=self.of(Goal)[-1].id, status=status, reason=reason))

    def of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    @property
    def turn(self):
        return self.of(TurnEnded)[-1].turn

    @property
    def sent(self):
        return [goal.action.type for goal in self.of(Goal)]


def test_a_missed_grasp_is_tried_once_more():
    wire = Wire()
    wire.say("pick up the apple")
    wire.end("succeeded", "failed", "succeeded")
    assert (wire.sent, wire.turn.status) == (["navigate", "pick", "pick"], "done")


def test_a_second_miss_is_a_failure_and_ends_the_plan():
    wire = Wire()
    wire.say("bring me the apple and then go to the study")
    wire.end("succeeded", "failed", "failed", reason="it slipped")
    assert (wire.sent, wire.turn.status) == (["navigate", "pick", "pick"], "failed")
    assert wire.turn.reply.endswith("I couldn't bring you the apple: it slipped.")
    assert wire.dialogue.scene.holding is None


@pytest.mark.parametrize("status", ["failed", "rejected", "cancelled"])
def test_a_drive_is_repeated_only_when_the_user_says_so(status):
    wire = Wire()
    wire.say("go to the kitchen")
    wire.end(status)
    assert (wire.sent, wire.turn.status) == (["navigate"], "failed")
    wire.say("try again")
    wire.end("succeeded")
    assert (wire.sent, wire.turn.status) == (["navigate", "navigate"], "done")


def test_a_goal_that_succeeds_as_it_is_stopped_is_not_done_twice():
    wire = Wire()
    wire.say("bring me the apple")
    wire.end("succeeded")
    wire.say("stop")
    wire.end("succeeded")
    wire.say("continue")
    assert wire.sent == ["navigate", "pick", "navigate"]


def test_losing_the_person_is_said_after_the_turn_has_ended():
    wire = Wire()
    wire.say("follow me")
    wire.post(Feedback(id=wire.of(Goal)[-1].id))
    assert wire.turn.status == "done"
    wire.end("failed", reason="I lost sight of you")
    assert wire.of(Say)[-1].text == "I couldn't follow you: I lost sight of you."
    assert len(wire.of(TurnEnded)) == 1


@pytest.mark.parametrize("command", ["bring me the apple", "go to the kitchen and pick up the apple"])
def test_a_robot_with_no_arm_does_not_set_out(command):
    wire = Wire(abilities=["navigate"])
    wire.say(command)
    assert (wire.sent, wire.turn.status) == ([], "refused")
    assert '"pick"' in wire.turn.reply


def test_a_robot_that_can_only_drive_can_guide():
    wire = Wire(abilities=["navigate"])
    wire.say("guide Maya to the kitchen")
    wire.end("succeeded", "succeeded")
    assert wire.turn.status == "done"


def test_a_ready_made_plan_takes_over_only_once_the_robot_has_halted():
    wire = Wire()
    wire.say("go to the kitchen")
    wire.post(Ordered(99, "go here", Plan("go there", (Navigate(position=(4, 3), yaw=0),), "I'm there.")))
    assert wire.sent == ["navigate"]
    wire.end("cancelled", "succeeded")
    assert (wire.turn.heard, wire.turn.status, wire.turn.actions[0].position) == ("go here", "done", (4, 3))


def test_with_no_pose_it_says_so():
    wire = Wire(located=False)
    wire.say("go to the kitchen")
    assert (wire.sent, wire.turn.reply) == ([], "I don't know where I am yet.")


def test_typing_is_offered_after_two_failed_hearings_and_the_question_stays():
    wire = Wire()
    wire.say("pick up the cup")
    wire.post(Misheard())
    assert "type" not in wire.of(Say)[-1].text
    wire.say("flarb glorp", spoken=True)
    assert "type" in wire.turn.reply
    wire.say("the green one")
    wire.end("succeeded")
    assert wire.of(Goal)[-1].action.object == "green-cup"


def test_plausibility_ranks_hearings_and_changes_nothing():
    wire = Wire()
    scores = [wire.dialogue.plausibility(f"bring me the {noun}") for noun in ("apple", "umbrella", "xqzt")]
    assert scores[0] > scores[1] > scores[2] >= wire.dialogue.plausibility("nice weather we are having")
    assert wire.effects == []
