"""`deixis sim`."""

import shlex
import sys
import threading
from pathlib import Path

from agent.cli.lines import print_json
from agent.files.world import DEMO_HOME, read_world
from agent.robot.server import SimulatorServer


def run(world: Path | None, port: int, instant: bool, json: bool) -> None:
    world = world or DEMO_HOME
    with SimulatorServer(read_world(world), port, instant) as server:
        if json:
            print_json({"url": server.url, "world": str(world)})
        else:
            print(f"The simulated robot listens on {server.url}", flush=True)
        command = shlex.join(["deixis", "chat", "--robot", server.url, "--world", str(world)])
        print(f"Talk to it with: {command}", file=sys.stderr, flush=True)
        threading.Event().wait()
