"""What the robot holds. A `Detection3D` cannot say so, and would put the thing back into the room."""

from agent.robot.actions import Handover, Pick, PlaceAt, Receive
from agent.robot.protocol import Detections, Goal, Report, Result


class Gripper:
    def __init__(self) -> None:
        self.goal: Goal | None = None
        self._held: str | None = None

    def sift(self, report: Report) -> Report:
        """Follows the results of `goal`, and takes the held thing out of detections."""
        goal, held = self.goal, self._held
        if isinstance(report, Result) and goal and (report.id, report.status) == (goal.id, "succeeded"):
            if isinstance(goal.action, Pick | Receive):
                self._held = goal.action.object
            elif isinstance(goal.action, PlaceAt | Handover):
                self._held = None
        elif isinstance(report, Detections) and held:
            return report.model_copy(update={"objects": tuple(seen for seen in report.objects if seen.id != held)})
        return report
