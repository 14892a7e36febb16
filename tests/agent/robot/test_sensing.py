from dataclasses import replace

from agent.files.world import DEMO_HOME, read_world
from agent.robot.actions import Look, Navigate, Pick
from agent.robot.protocol import Detections, Goal, Heartbeat, Result
from agent.robot.senses import Senses
from agent.robot.sensing import SensingSimulator
from agent.robot.simulator import Simulator
from grounding.scene import speaker_at

HOME = read_world(DEMO_HOME).scene


def test_only_the_all_knowing_simulator_tells_what_was_moved_out_of_sight():
    moved = [speaker_at((3.0, 1.5)), replace(HOME.world.entities["leo"], position=(8.0, 6.0)), HOME.world.thing("keys")]
    for simulator, told in ((Simulator(HOME), 3), (SensingSimulator(HOME, (), True, Senses()), 1)):
        reports = simulator.rearrange(moved)
        assert (len(reports), reports[0].position) == (told, (3, 1.5))
        assert (simulator.scene.speaker, simulator.scene.entity("leo")) == tuple(moved[:2])


def test_a_pick_goes_by_the_position_and_not_by_the_agents_id():
    simulator = SensingSimulator(HOME, (), True, Senses())
    simulator.receive(Goal(id="1", action=Navigate(position=(9.9, 2.0), yaw=0)), 0)
    (nothing,) = simulator.receive(Goal(id="2", action=Pick(object="white-cup", position=(9.9, 2.6, 0.9))), 0)
    assert nothing.status == "rejected"
    simulator.receive(Goal(id="3", action=Pick(object="white-cup", position=(10.53, 1.61, 0.95))), 0)
    assert simulator.scene.holding.id == "green-cup"


def test_in_real_time_a_look_turns_the_camera_for_twenty_frames():
    simulator = SensingSimulator(HOME, (), False, Senses())
    reports = simulator.receive(Goal(id="1", action=Look(position=(2.0, 3.2, 0.4))), 0)
    for step in range(1, 41):
        reports += simulator.receive(Heartbeat(), step / 20) + simulator.advance(step / 20)
    frames = [report for report in reports if isinstance(report, Detections)]
    assert 19 <= len(frames) <= 21 and all("remote" in {seen.name for seen in frame.objects} for frame in frames)
    assert [report.status for report in reports if isinstance(report, Result)] == ["succeeded"]
