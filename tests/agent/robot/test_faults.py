"""Faults that users of robots have reported, on both links. How quickly each is met is the benchmark's matter."""

import pytest

from agent.robot.protocol import Cancel, Feedback, Goal, Result
from tests.agent.robot.rig import LINKS, rigged, until

pytestmark = pytest.mark.parametrize("link", LINKS)


def test_stop_halts_a_long_drive_even_if_the_bridge_blocks(link):
    with rigged(link, "blocking") as rig:
        drive = rig.set_out()
        assert rig.say("stop").reply == "Stopped."
        assert not rig.robot.moving and rig.robot.scene.pose.position[1] > -6
        assert drive.result().status == "stopped"
        until(lambda: rig.scene.pose.position == pytest.approx(rig.robot.scene.pose.position, abs=1e-3))
        assert rig.say("go to the kitchen").status == "done"


def test_a_cancel_that_is_lost_is_repeated(link):
    with rigged(link, "blocking", "slow-accept") as rig:
        lost = iter([[], []] if link == "ws" else [])
        rig.robot.meddle = lambda command: next(lost, None) if isinstance(command, Cancel) else None
        rig.submit("go to the garage")
        until(lambda: rig.robot.goals if link == "ws" else rig.server.bridge.servers.goals)
        assert rig.say("stop").reply == "Stopped."
        assert len(rig.robot.goals) == 1 and not rig.robot.moving


def test_a_stop_that_is_not_confirmed_is_not_claimed(link):
    with rigged(link, "ignore-cancel") as rig:
        rig.robot.meddle = lambda command: [] if isinstance(command, Cancel) else None
        rig.set_out()
        turn = rig.say("stop")
        assert (turn.status, turn.reply) == ("failed", "I can't confirm that I stopped.")
        assert rig.robot.moving


@pytest.mark.parametrize("fault", ["drop", "silent-drop", "restart"])
def test_a_lost_link_is_owned_up_to_and_nothing_is_replayed(link, fault):
    with rigged(link, "blocking", fault) as rig:
        turn = rig.say("go to the garage and then go to the office")
        assert turn.status == "failed" and "I may still be moving" in turn.reply
        assert rig.say("go to the bedroom").status == "refused"
        until(lambda: rig.has_said("is back") and not rig.robot.moving)
        assert len(rig.robot.goals) == 1 and rig.robot.scene.pose.position[1] > -11
        # The pose shows that the subscriptions are back.
        until(lambda: rig.scene.pose.position == pytest.approx(rig.robot.scene.pose.position, abs=1e-3))
        assert rig.say("stop").status == "stopped"
        assert rig.say("move forward 20 centimetres").status == "done"


@pytest.mark.parametrize(("fault", "reason"), [("unanswered", "did not answer"), ("reject", "was rejected")])
def test_a_goal_that_is_not_taken_fails_aloud_and_the_next_works(link, fault, reason):
    with rigged(link, "blocking", fault, instant=True) as rig:

        def refuse(command):
            if len(rig.robot.goals) == 1 and link == "ws":
                rejection = Result(id=rig.robot.goals[0].id, status="rejected", reason="it was rejected")
                return [rejection] if fault == "reject" else []
            return None

        rig.robot.meddle = refuse
        turn = rig.say("go to the kitchen")
        assert turn.status == "failed" and reason in turn.reply
        assert rig.say("go to the office").status == "done"


def test_an_aborted_goal_is_no_arrival_whatever_else_has_succeeded(link):
    with rigged(link, "abort", instant=True) as rig:

        def abort(goal):
            strays = [Feedback(id="other"), Result(id="other", status="succeeded")]
            ending = Result(id=goal.id, status="failed", reason="the way is blocked")
            return [*strays, ending, Result(id=goal.id, status="succeeded")] if isinstance(goal, Goal) else None

        rig.robot.meddle = abort
        turn = rig.say("go to the kitchen and then go to the office")
        assert turn.status == "failed" and "the way is blocked" in turn.reply and len(turn.actions) == 1


def test_closing_cancels_the_goal(link):
    with rigged(link, "blocking") as rig:
        drive = rig.set_out()
        rig.close()
        assert not rig.robot.moving and drive.result().status == "stopped"


def test_a_dry_run_sends_nothing(link):
    with rigged(link, dry_run=True) as rig:
        assert [rig.say(text).status for text in ("go to the kitchen", "stop")] == ["done", "stopped"]
    assert rig.robot.commands == []
