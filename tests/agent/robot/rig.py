"""An agent and a simulated robot, joined by real sockets."""

import json
import subprocess
import time
from contextlib import contextmanager

from agent import Agent
from agent.dialogue.effects import Say
from agent.files.world import read_world
from agent.robot.faults import Fault
from agent.robot.protocol import Cancel, Goal, Heartbeat
from agent.robot.ros.server import RosbridgeServer
from agent.robot.server import SimulatorServer
from agent.robot.simulator import Simulator
from tests.agent.robot.timeline import FLAT
from tests.command import DEIXIS

LINKS = ["ws", "rosbridge"]


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


class Recorded(Simulator):
    """Keeps the goals and cancels that reach it. `meddle` may put other reports in place of its answer."""

    def __init__(self, scene, instant=False):
        super().__init__(scene, instant=instant)
        self.commands = []
        self.meddle = lambda command: None

    @property
    def goals(self):
        return [command for command in self.commands if isinstance(command, Goal)]

    def receive(self, command, now):
        if isinstance(command, Goal | Cancel):
            self.commands.append(command)
            if (reports := self.meddle(command)) is not None:
                return [*super().receive(Heartbeat(), now), *reports]
        return super().receive(command, now)


def serve(link, *faults, world=FLAT, instant=False, door=None):
    setting = read_world(world)
    robot, faults = Recorded(setting.scene, instant), list(map(Fault, faults))
    return SimulatorServer(robot, door, faults) if link == "ws" else RosbridgeServer(robot, setting.ros, door, faults)


class Rig(Agent):
    def __init__(self, server, world=FLAT, **options):
        self.server, self.robot, self.said = server, server.simulator, []
        super().__init__(world, robot=server.url, on_effect=self._note, **options)

    def _note(self, effect):
        if isinstance(effect, Say):
            self.said.append(effect.text)

    def set_out(self):
        """A drive of 15 s."""
        turn = self.submit("go to the garage")
        until(lambda: self.robot.moving)
        return turn

    def has_said(self, words):
        return any(words in text for text in self.said)


@contextmanager
def rigged(link, *faults, world=FLAT, instant=False, **options):
    with serve(link, *faults, world=world, instant=instant) as server, Rig(server, world, **options) as rig:
        yield rig


@contextmanager
def process(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(list(map(str, arguments)), text=True, bufsize=1, **pipes) as child:
        try:
            yield child
        finally:
            child.kill()


@contextmanager
def sim_command(*options):
    with process(*DEIXIS, "sim", "--port", 0, "--json", *options) as sim:
        yield json.loads(sim.stdout.readline())["url"]
