"""What is particular to ROS, through the agent and real sockets."""

import pytest

from agent.errors import FileError
from agent.files.world import DEMO_HOME, read_world
from agent.robot.kinds import locate
from agent.robot.ros.leftovers import Leftovers
from tests.agent.robot.rig import FLAT, Rig, rigged, serve, until

NAMED = """
objects: [{id: cup, name: cup, position: [0.5, 0.5, 0.04], size: [0.08, 0.08, 0.08]}]
skills:
  - {name: dock, phrasings: [dock yourself], send: dock}
  - {name: beep, phrasings: [beep], send: beep}
  - {name: glow, phrasings: ["glow {shade}"], slots: {shade: [red, green]}, send: glow}
  - {name: wag, phrasings: [wag], send: wag}
ros:
  navigate: tb4/navigate
  pose: /tb4/pose
  tf: /tb4/tf
  map_frame: world
  goals:
    pick: {action: /arm/pick, type: arm_msgs/action/Pick}
    dock: {action: /dock, type: dock_msgs/action/Dock, message: {}}
    beep: {service: /beep}
    glow: {topic: /led, type: std_msgs/msg/String, message: {data: $shade}}
"""


@pytest.fixture
def named(tmp_path):
    (path := tmp_path / "named.yaml").write_text(FLAT.read_text() + NAMED)
    return path


@pytest.mark.parametrize(("fault", "status"), [("nested-status", "done"), ("no-status", "failed")])
def test_only_status_4_is_an_arrival(fault, status):
    with rigged("rosbridge", fault, instant=True) as rig:
        assert rig.say("go to the kitchen").status == status


def test_a_goal_that_starts_after_it_was_given_up_is_cancelled():
    with rigged("rosbridge", "blocking", "late-start") as rig:
        assert "did not answer" in rig.say("go to the garage").reply
        until(lambda: rig.robot.goals and not rig.robot.moving)
        assert rig.robot.scene.pose.position[1] > -6


def test_the_goal_of_another_client_survives_our_start_but_not_a_stop():
    with rigged("rosbridge") as theirs:
        theirs.set_out()
        with pytest.MonkeyPatch.context() as elsewhere:
            elsewhere.setenv("XDG_STATE_HOME", str(FLAT / "nowhere"))
            with Rig(theirs.server) as ours:
                assert ours.say("where are you").status == "answered" and ours.robot.moving
                ours.say("stop")
                until(lambda: theirs.has_said("cancelled it"))


def test_a_goal_is_noted_before_it_leaves():
    with rigged("rosbridge") as rig:
        noted, receive = [], rig.server.bridge.receive

        def spy(client, text, now):
            if "send_action_goal" in text:
                noted.extend(Leftovers(locate(rig.server.url)[1], print).goals)
            receive(client, text, now)

        rig.server.bridge.receive = spy
        rig.set_out()
        assert [goal.action for goal in noted] == ["/navigate_to_pose"]


def test_detections_reach_the_map_through_tf():
    with serve("rosbridge", world=DEMO_HOME) as server, Rig(server, world=None) as rig:
        until(lambda: rig.scene.world.thing("kettle"))
        for thing in server.simulator.scene.world.standing:
            assert rig.scene.world.thing(thing.id).box.center == pytest.approx(thing.box.center, abs=1e-3)
            assert rig.scene.world.thing(thing.id).box.size == pytest.approx(thing.box.size, abs=1e-3)


def test_skills_reach_the_actions_services_and_topics_that_they_name(named):
    with rigged("rosbridge", "blocking", world=named, instant=True) as rig:
        said = ["go to the office", "pick up the cup", "dock yourself", "beep", "glow green", "wag"]
        assert [rig.say(text).status for text in said] == ["done"] * 5 + ["refused"]
        assert rig.robot.scene.holding.id == "cup"
        until(lambda: len(rig.server.bridge.heard) == 2)
        beep, glow = rig.server.bridge.heard
        assert (beep.service, glow.topic, glow.msg) == ("/beep", "/led", {"data": "green"})


def test_the_example_in_the_docs_loads(tmp_path):
    page = (FLAT.parents[3] / "docs" / "ros2.md").read_text()
    (path := tmp_path / "world.yaml").write_text(page.split("```yaml")[1].split("```")[0])
    setting = read_world(path)
    assert setting.ros.classes == {"41": "cup"}
    assert {skill.sends for skill in setting.skills} < setting.ros.endpoints.keys()


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("{navigate: 'two words'}", "ros, navigate"),
        ("{goals: {beep: {action: /a, topic: /b}}}", "exactly one"),
        ("{goals: {beep: {topic: /b}}}", "needs the ROS type"),
    ],
)
def test_a_mistake_in_the_names_is_found_on_loading(tmp_path, section, cause):
    (path := tmp_path / "world.yaml").write_text(f"ros: {section}")
    with pytest.raises(FileError, match=cause):
        read_world(path)


def test_junk_from_the_bridge_is_ignored(caplog):
    huge = {"position": {"x": 1e308}, "orientation": {"w": 0}}
    header = {"frame_id": "map", "stamp": {"sec": 10**30}}
    bodies = [{}, {"transforms": [None]}, {"header": header, "pose": huge}, {"status_list": [{"status": "4"}]}]
    bodies.append({"header": {"frame_id": "map"}, "detections": [{"results": 1}] * 1001})
    topics = ["/tf", "/amcl_pose", "/detections", "/navigate_to_pose/_action/status"]
    junk = [{"op": "publish", "topic": topic, "msg": body} for topic in topics for body in bodies]
    junk += [None, [], {"op": "png"}, {"op": "action_result", "id": "old", "status": 4}, {"op": "action_result"}]
    with rigged("rosbridge") as rig:
        drive = rig.set_out()
        for client in rig.server.bridge.clients:
            for message in junk:
                client.write(message)
        until(lambda: rig.scene.pose.position[1] < -0.5)
        assert not drive.done() and rig.say("stop").reply == "Stopped."
    assert "ignored a message" in caplog.text
