"""`sim`, `chat --robot` and `check-controller`, as processes."""

import signal

import pytest

from tests.agent.robot.rig import FLAT, Rig, process, serve, sim_command, until
from tests.command import DEIXIS, complaint, records, run


@pytest.mark.parametrize("face", [[], ["--rosbridge", "--fault", "blocking"]])
def test_chat_drives_the_sim(face):
    with sim_command("--instant", "--world", FLAT, *face) as url:
        lines = ["go to the garage", "where are you"]
        drive, answer = records("chat", "--json", "--robot", url, "--world", FLAT, lines=lines)
    assert drive["status"] == "done" and "garage" in answer["reply"]


def test_an_unreachable_controller_gets_one_line():
    with serve("ws") as server:
        assert "cannot reach the controller" in complaint("chat", "--robot", server.url.replace("ws", "wss"))


def test_ctrl_c_cancels_the_goal_before_exit():
    """Over rosbridge nothing else would halt the robot."""
    with (
        serve("rosbridge", "blocking") as server,
        process(*DEIXIS, "chat", "--robot", server.url, "--world", FLAT) as chat,
    ):
        chat.stdin.write("go to the garage\n")
        until(lambda: server.simulator.moving, 120)
        chat.send_signal(signal.SIGINT)
        chat.wait()
        assert not server.simulator.moving and "Traceback" not in chat.stderr.read()


def test_the_goal_of_a_killed_agent_is_cancelled_by_the_next(tmp_path):
    with serve("rosbridge", "blocking") as server:
        with process(*DEIXIS, "chat", "--robot", server.url, "--world", FLAT) as chat:
            chat.stdin.write("go to the garage\n")
            until(lambda: server.simulator.scene.pose.position[1] < -0.5, 120)
        with Rig(server, dry_run=True):
            assert server.simulator.moving
        with Rig(server):
            until(lambda: not server.simulator.moving)
        assert server.simulator.scene.pose.position[1] > -11


def test_check_controller_moves_nothing_without_a_yes_and_exits_1_on_a_failure():
    with serve("ws") as server:
        server.simulator.meddle = lambda command: [] if command.type == "cancel" else None
        done = run("check-controller", server.url, lines=["yes?"])
    assert done.returncode == 1 and "Is that safe?" in done.stderr
    assert "FAIL  A cancel gets a result" in done.stdout and "SKIP  The checks that move" in done.stdout
    assert [goal.action.type for goal in server.simulator.goals] == ["no_such_ability"]
