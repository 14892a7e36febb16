"""Goals and cancels against a bridge that is played by the test, on a virtual clock."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from agent.robot.actions import Custom, Navigate
from agent.robot.protocol import Goal, Result
from agent.robot.ros.calls import Calls
from agent.robot.ros.config import Endpoint, RosConfig
from agent.robot.ros.messages import OPERATIONS
from agent.robot.ros.requests import message_for

CANCELS, GOALS = 1, 2
CONFIG = RosConfig(goals={"beep": {"service": "/beep"}, "glow": {"topic": "/led", "type": "std_msgs/Empty"}})
DRIVE = Navigate(position=(1, 2), yaw=0)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(0, 7) | st.sampled_from(["g", "4", "action_result", "service_response"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["status", "result", "success", "id"]), inner),
    max_leaves=4,
)


class Bench(Calls):
    def __init__(self, action=DRIVE):
        self.written, self.reports = [], []
        super().__init__(CONFIG, lambda *sent: self.written.append(sent), self.reports.append)
        self.connected(CANCELS, GOALS)
        self.send(Goal(id="g", action=action), 0)

    def hear(self, lane, now=0, **operation):
        self.take(lane, OPERATIONS.validate_json(json.dumps(operation)), now)

    def answer_cancel(self, *uuids, code=0):
        id = self.last("call_service")[1]["id"]
        values = {"return_code": code, "goals_canceling": [{"goal_id": {"uuid": uuid}} for uuid in uuids]}
        self.hear(CANCELS, op="service_response", id=id, result=True, values=values)

    def list_goals(self, **statuses):
        listed = [{"goal_info": {"goal_id": {"uuid": uuid}}, "status": status} for uuid, status in statuses.items()]
        self.hear(0, op="publish", topic="/navigate_to_pose/_action/status", msg={"status_list": listed})

    def last(self, op):
        return [sent for sent in self.written if sent[1]["op"] == op][-1]

    def endings(self, now=1):
        self.advance(now)
        return [report.status for report in self.reports if isinstance(report, Result)]


@pytest.mark.parametrize(
    ("fields", "endings"),
    [
        ({"status": 4, "values": {}}, ["succeeded"]),
        ({"values": {"status": 4, "result": {}}}, ["succeeded"]),
        ({"values": {"status": 5, "result": {}}}, ["cancelled"]),
        ({"status": 6, "values": {"status": 4}}, ["failed"]),
        ({"values": {"status": 4, "battery": 1}}, ["failed"]),
        ({"values": {"result": {}}}, ["failed"]),
        ({"status": 0, "values": "no server", "result": False}, ["rejected"]),
        ({"status": 2}, []),
        ({"status": 4, "id": "older"}, []),
        ({"op": "service_response"}, []),
    ],
)
def test_a_result_is_read_wherever_its_status_is(fields, endings):
    bench = Bench()
    for _ in range(2):
        bench.hear(GOALS, **{"op": "action_result", "id": "g", "result": True} | fields)
    assert bench.endings() == endings


@given(st.fixed_dictionaries({}, optional=dict.fromkeys(["op", "id", "status", "result", "values"], JSON)))
def test_nothing_without_a_4_succeeds(fields):
    bench = Bench()
    try:
        bench.hear(GOALS, **{"op": "action_result", "id": "g"} | fields)
    except ValidationError:
        assert bench.endings() == []
    assert "succeeded" not in bench.endings() or '"status": 4' in json.dumps(fields)


def orphaned():
    bench = Bench()
    bench.disconnected()
    bench.connected(CANCELS, 3)
    return bench


def test_an_orphan_is_over_only_when_its_server_lists_nothing_active():
    bench = orphaned()

    def over(*uuids, code=0):
        bench.cancel("g", 0)
        bench.answer_cancel(*uuids, code=code)
        return bench.endings() == ["cancelled"]

    assert not over()
    bench.list_goals(older=4)
    assert not over(code=1) and not over("a") and not over()
    bench.list_goals(older=4, a=5)
    assert over()


def test_a_later_drive_ends_an_orphan_where_no_status_is_published():
    bench = orphaned()
    bench.send(Goal(id="next", action=DRIVE), 0)
    bench.hear(3, op="action_feedback", id="next")
    bench.hear(3, op="action_result", id="next", status=4)
    assert bench.endings() == ["cancelled", "succeeded"]


def test_a_new_goal_waits_for_a_cancel_that_would_end_it_too():
    bench = Bench()
    bench.cancel("g", 0)
    bench.hear(GOALS, op="action_result", id="g", status=5)
    bench.send(Goal(id="next", action=DRIVE), 0)
    assert bench.last("send_action_goal")[1]["id"] == "g"
    bench.answer_cancel()
    assert bench.last("send_action_goal")[1]["id"] == "next"


def test_a_blocked_cancel_lane_is_replaced():
    bench = Bench()
    bench.cancel("g", 0)
    assert bench.wants_lane(1.5)
    bench.opened(3)
    bench.cancel("g", 1.5)
    assert bench.last("call_service")[0] == 3 and CANCELS not in bench.lanes


def test_a_goal_that_another_replaced_is_no_failure():
    bench = Bench()
    bench.list_goals(ours=2)
    bench.list_goals(ours=6, theirs=2)
    bench.hear(GOALS, op="action_result", id="g", status=6)
    assert bench.endings() == ["cancelled"]


def test_a_server_that_dies_in_mid_drive_is_noticed():
    bench = Bench()
    for now in (0, 1):
        bench.hear(GOALS, now, op="action_feedback", id="g")
    assert not bench.stalled(10) and bench.stalled(12)


def test_a_service_may_say_no_or_nothing_and_a_stop_cannot_end_it():
    refusing, silent = Bench(Custom(type="beep")), Bench(Custom(type="beep"))
    refusing.hear(GOALS, op="service_response", id="g", result=True, values={"success": False, "message": "muted"})
    assert refusing.reports[-1] == Result(id="g", status="failed", reason="muted")
    silent.cancel("g", 4.5)
    assert silent.endings(7) == [] and silent.endings(9) == ["failed"]


def test_a_publication_succeeds_only_once_the_bridge_has_it():
    bench = Bench(Custom(type="glow"))
    bench.received(before=-1)
    assert bench.endings() == []
    bench.received(before=0.1)
    assert bench.endings() == ["succeeded"]


def test_placeholders_take_the_fields_of_a_goal():
    action = Custom(type="mark", spot=[1.0, 2.0], label="$spot")
    template = {"x": "$spot.x", "all": ["$label", "$$5", 3], "at": {"target": "$spot.pose"}}
    message = message_for(action, Endpoint(service="/mark", message=template), "world")
    assert (message["x"], message["all"]) == (1.0, ["$spot", "$5", 3])
    assert message["at"]["target"]["header"] == {"frame_id": "world"}
    assert message["at"]["target"]["pose"]["position"] == {"x": 1.0, "y": 2.0, "z": 0.0}
    with pytest.raises(ValueError, match=r"needs \$label\.x"):
        message_for(action, Endpoint(service="/mark", message={"x": "$label.x"}), "world")
