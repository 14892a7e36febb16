"""The simulator's rosbridge, as roslibpy sees it: a client that shares no code with ours."""

import queue
from contextlib import contextmanager

import pytest
import roslibpy

from agent.files.world import DEMO_HOME
from agent.robot.kinds import locate
from tests.agent.robot.rig import serve, until


@contextmanager
def client(server):
    ros = roslibpy.Ros("127.0.0.1", locate(server.url)[1].port)
    ros.run(30)
    try:
        yield ros
    finally:
        ros.close()


class Drive:
    def __init__(self, ros, y, **more):
        self.action = roslibpy.ActionClient(ros, "/navigate_to_pose", "nav2_msgs/action/NavigateToPose")
        self.endings, self.feedback = queue.Queue(), []
        goal = {"pose": {"header": {"frame_id": "map"}, "pose": {"position": {"x": 0, "y": y}}}, **more}
        self.id = self.action.send_goal(roslibpy.Goal(goal), self.endings.put, self.feedback.append, self.endings.put)

    def status(self):
        return self.endings.get(timeout=30)["status"].name


def cancel_all(ros):
    service = roslibpy.Service(ros, "/navigate_to_pose/_action/cancel_goal", "action_msgs/srv/CancelGoal")
    return service.call(roslibpy.ServiceRequest(), timeout=30)


def first(ros, topic, type):
    messages = queue.Queue()
    roslibpy.Topic(ros, topic, type).subscribe(messages.put)
    return messages.get(timeout=30)


def test_goals_succeed_are_cancelled_and_replace_each_other():
    with serve("rosbridge") as server, client(server) as ros:
        assert Drive(ros, 0.2).status() == "SUCCEEDED"
        replaced = Drive(ros, -12)
        cancelled = Drive(ros, -11)
        assert replaced.status() == "ABORTED"
        until(lambda: cancelled.feedback)
        cancelled.action.cancel_goal(cancelled.id)
        assert cancelled.status() == "CANCELED" and not server.simulator.moving
        assert Drive(ros, 1, speed=2).status() == "UNKNOWN"


def test_a_blocking_bridge_heeds_only_the_cancel_service_on_another_socket():
    with serve("rosbridge", "blocking") as server, client(server) as ros, client(server) as other:
        drive = Drive(ros, -12)
        until(lambda: drive.feedback)
        drive.action.cancel_goal(drive.id)
        until(lambda: len(drive.feedback) > 5)
        assert server.simulator.moving
        assert len(cancel_all(other)["goals_canceling"]) == 1
        assert drive.status() == "CANCELED"


def test_a_cancel_before_a_slow_accept_is_lost():
    with serve("rosbridge", "slow-accept") as server, client(server) as ros:
        drive = Drive(ros, 0.2)
        drive.action.cancel_goal(drive.id)
        assert drive.status() == "SUCCEEDED"


@pytest.mark.parametrize(("fault", "status"), [("abort", "ABORTED"), ("reject", "UNKNOWN")])
def test_only_the_first_goal_meets_its_fault(fault, status):
    with serve("rosbridge", fault, instant=True) as server, client(server) as ros:
        assert [Drive(ros, 1).status(), Drive(ros, 1).status()] == [status, "SUCCEEDED"]


def test_topics_are_latched_and_detections_are_in_the_cameras_frame():
    with serve("rosbridge", world=DEMO_HOME) as server, client(server) as ros:
        pose = first(ros, "/amcl_pose", "geometry_msgs/msg/PoseWithCovarianceStamped")["pose"]["pose"]["position"]
        assert (pose["x"], pose["y"]) == server.simulator.scene.pose.position
        assert first(ros, "/tf_static", "tf2_msgs/msg/TFMessage")["transforms"][0]["child_frame_id"] == "camera_link"
        seen = first(ros, "/detections", "vision_msgs/msg/Detection3DArray")
        assert seen["header"]["frame_id"] == "camera_link"
        assert "kettle" in {found["results"][0]["hypothesis"]["class_id"] for found in seen["detections"]}
