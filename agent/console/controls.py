"""What each message of a page does. Nothing that was sent before a stop moves the robot after it."""

from dataclasses import dataclass
from functools import partial

from agent.console import messages, orders
from agent.console.microphone import Microphone
from agent.console.trace import trace_of
from agent.console.transcript import Transcript
from agent.console.viewer import Viewer
from agent.dialogue.replies import reply
from agent.robot.rearranging import NoRoom, moved
from agent.robot.sensing import SensingSimulator
from agent.runtime import Agent
from agent.skills.definition import Plan, Refusal
from grounding.beliefs.association import thing_at
from grounding.scene import Scene
from grounding.world.entities import Entity, Thing
from grounding.world.geometry import Point
from lexicon.stop import says_stop


@dataclass(frozen=True)
class Controls:
    agent: Agent
    transcript: Transcript
    microphone: Microphone
    dry_run: bool

    def stop(self) -> None:
        self.microphone.overtake()
        self.agent.stop()

    def obey(self, viewer: Viewer, message: messages.Message) -> None:
        agent = self.agent
        match message:
            case messages.Stop():
                self.stop()
                viewer.send({"type": "stopping"})
            case messages.Utter(text=text):
                if says_stop(text):
                    self.microphone.overtake()
                agent.submit(text)
            case messages.PointAt(id=id):
                agent.point_at(id)
            case messages.Drive(position=position):
                viewer.later(partial(self._drive, viewer, position, agent.utterances))
            case messages.Draw(name=name, corners=corners):
                utterances = agent.utterances
                self._order(viewer, reply("mark_place", name=name), orders.draw(agent.scene, name, corners), utterances)
            case messages.Drag():
                viewer.later(partial(self._drag, viewer, message))
            case messages.AskTrace(turn=turn):
                viewer.later(partial(self._trace, viewer, turn))
            case messages.Listen(rate=None):
                self.microphone.finish(viewer)
            case messages.Listen(rate=int(rate)):
                self.microphone.open(viewer, rate)
            case messages.Deafen():
                self.microphone.abandon(viewer)
            case messages.WantVoice(on=on):
                viewer.wants_voice = on

    def _drive(self, viewer: Viewer, position: Point, utterances: int) -> None:
        """A stray tap must not move a real robot, so that one asks first."""
        plan = orders.drive(self.agent.scene, position, confirm=self.agent.simulator is None)
        self._order(viewer, reply("drive_there", x=position[0], y=position[1]), plan, utterances)

    def _order(self, viewer: Viewer, words: str, plan: Plan | Refusal, utterances: int) -> None:
        if isinstance(plan, Refusal):
            viewer.notify(plan.reason)
        elif self.agent.order(words, plan, utterances) is None:
            viewer.notify("That was not done, because something was said after it")

    def _drag(self, viewer: Viewer, drag: messages.Drag) -> None:
        server, believed = self.agent.simulator, self.agent.scene.entity(drag.id)
        try:
            if server is None or self.dry_run:
                raise NoRoom("things can only be moved in the built-in simulator, and not in a dry run")
            server.rearrange(lambda true: moved(true, _meant(true, believed), drag.position, server.simulator.moving))
        except NoRoom as error:
            viewer.notify(f"It cannot be moved: {error}")
            return
        if isinstance(server.simulator, SensingSimulator) and isinstance(believed, Thing):
            viewer.notify("Moved. The map shows what the robot believes, so it changes once the robot has looked")

    def _trace(self, viewer: Viewer, number: int) -> None:
        record = self.transcript.record(number)
        trace = trace_of(record, record.turn, self.agent) if record and record.turn else None
        viewer.send({"type": "trace", "turn": number, "trace": trace})


def _meant(true: Scene, believed: Entity | None) -> Entity | None:
    """A robot that finds things with its camera has its own ids for them."""
    if believed is None:
        return None
    namesake = true.entity(believed.id)
    if namesake is not None and namesake.box == believed.box:
        return namesake
    return true.entity(thing_at(true.world, believed.box.center)) or namesake
