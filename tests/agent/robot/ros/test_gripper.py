from agent.robot.actions import Handover, Pick
from agent.robot.protocol import Detections, Goal, ObjectDetection, Result
from agent.robot.ros.gripper import Gripper


def test_a_thing_is_not_detected_while_it_is_held():
    gripper = Gripper()
    seen = Detections(objects=[ObjectDetection(id=name, name=name, position=(0, 0)) for name in ("cup", "jar")])

    def after(action, status):
        gripper.goal = Goal(id="g", action=action)
        gripper.sift(Result(id="g", status=status))
        return [detection.id for detection in gripper.sift(seen).objects]

    assert after(Pick(object="cup"), "failed") == ["cup", "jar"]
    assert after(Pick(object="cup"), "succeeded") == ["jar"]
    assert after(Handover(object="cup", person="speaker"), "succeeded") == ["cup", "jar"]
