"""`deixis sim`."""

import shlex
import sys
import threading
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from agent.cli.lines import print_json
from agent.errors import DeixisError
from agent.files.world import DEMO_HOME, read_world
from agent.robot.faults import OUTAGES, Fault
from agent.robot.listener import Door
from agent.robot.ros.server import RosbridgeServer
from agent.robot.server import SimulatorServer, simulator_of
from agent.skills.functions import read_skills


def run(
    world: Path | None,
    skills: Path | None,
    door: Door,
    instant: bool,
    senses: str | None,
    rosbridge: bool,
    faults: Collection[Fault],
    json: bool,
) -> None:
    if not rosbridge and (others := set(faults) - OUTAGES):
        raise DeixisError(f"--fault {min(others)} needs --rosbridge")
    if rosbridge and senses is not None:
        raise DeixisError("--senses does not work with --rosbridge, where the robot sees everything")
    world = world or DEMO_HOME
    setting = read_world(world)
    if skills:
        setting = replace(setting, skills=(*read_skills(skills), *setting.skills))
    robot = simulator_of(setting, instant, senses)
    with (
        RosbridgeServer(robot, setting.ros, door, faults) if rosbridge else SimulatorServer(robot, door, faults) as sim
    ):
        if json:
            print_json({"url": sim.url, "world": str(world)})
        else:
            print(f"The simulated robot listens on {sim.url}", flush=True)
        options = ["--robot", sim.url, "--world", str(world), *(["--skills", str(skills)] if skills else [])]
        command = shlex.join(["deixis", "chat", *options])
        print(f"Talk to it with: {command}", file=sys.stderr, flush=True)
        threading.Event().wait()
