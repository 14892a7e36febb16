from dataclasses import replace

import pytest

from agent.files.world import DEMO_HOME, read_world
from agent.robot.actions import Follow, Handover, Navigate, Open, Pick, PlaceAt, Press, after
from agent.robot.physics import objection
from grounding.world.geometry import Pose

AT_THE_COUNTER = replace(read_world(DEMO_HOME).scene, pose=Pose((9.9, 2.2)))
HOLDING = after(AT_THE_COUNTER, Pick(object="white-cup"))


@pytest.mark.parametrize(
    ("scene", "action", "reason"),
    [
        (AT_THE_COUNTER, Pick(object="white-cup"), None),
        (AT_THE_COUNTER, Pick(object="phone"), "out of reach"),
        (AT_THE_COUNTER, Pick(object="counter"), "cannot be lifted"),
        (AT_THE_COUNTER, Pick(object="unicorn"), "there is no unicorn"),
        (AT_THE_COUNTER, Press(object="white-cup"), "no switch"),
        (AT_THE_COUNTER, Open(object="counter"), "does not open"),
        (AT_THE_COUNTER, Follow(object="kettle"), "no such person"),
        (AT_THE_COUNTER, Navigate(position=(10.6, 2.0), yaw=0), "no way"),
        (AT_THE_COUNTER, Navigate(position=(40, 40), yaw=0), "no way"),
        (AT_THE_COUNTER, Handover(object="white-cup", person="speaker"), "not in the gripper"),
        (HOLDING, Pick(object="kettle"), "gripper is full"),
        (HOLDING, Handover(object="white-cup", person="speaker"), "out of reach"),
        (HOLDING, PlaceAt(object="white-cup", position=(10.5, 2.7, 0.945)), None),
        (HOLDING, PlaceAt(object="white-cup", position=(9.9, 2.8, 1.2)), "nothing there would hold it"),
        (HOLDING, PlaceAt(object="white-cup", position=(10.6, 2.0, 0.945)), "kettle is in the way"),
    ],
)
def test_the_impossible_is_refused(scene, action, reason):
    found = objection(scene, action)
    assert found is None if reason is None else reason in found
