import queue

import pytest

from agent.dialogue.events import Heard
from agent.inbox import MAX_BACKLOG, Inbox
from agent.robot.protocol import ControllerHello, Frame, Heartbeat, Lost, Result, RobotPose

POSES = [RobotPose(position=(n, 0), yaw=0) for n in range(MAX_BACKLOG + 50)]


def through(inbox, events):
    for event in events:
        inbox.put(event)
    return [inbox.get() for _ in range(inbox.qsize())]


def test_a_flood_loses_only_its_own_oldest_and_keeps_the_order(caplog):
    inbox, before, after = Inbox(), [Result(id="a", status="failed"), Heard(1, "stop")], [Lost(), None]
    for _ in range(2):
        assert through(inbox, [*before, *POSES, *after]) == [*before, *POSES[50:], *after]
    assert len(caplog.records) == 1
    with pytest.raises(queue.Empty):
        inbox.get(timeout=0)


def test_large_reports_count_for_more():
    frames = [Frame(color="a" * 3_000_000, stamp=n) for n in range(5)]
    assert through(Inbox(), frames) == frames[-2:]


def test_an_introduction_is_kept_whole():
    introduction = [ControllerHello(abilities=()), *POSES, Heartbeat()]
    assert through(Inbox(), [*introduction, *POSES]) == [*introduction, *POSES[50:]]
