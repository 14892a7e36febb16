"""Many turns over a link that keeps dropping: memory, threads, open files and child processes must stay flat.

python -m benchmarks.soak [--turns 20000]
"""

import argparse
import gc
import itertools
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from agent import Agent
from agent.files.world import DEMO_HOME, read_world
from agent.robot.listener import Door
from agent.robot.server import SimulatorServer, simulator_of
from benchmarks.turns import HOME

FAULTS = 20
"""Dropped links in the life of one agent. Every other one is a restart of the simulator too."""
RESTARTS = 6
"""Of the agent, afterwards. Earlier ones would hide what a long life leaks."""
TEACHING = ["this is the nook", "go to the nook", "undo"]


def megabytes(field: str = "VmRSS") -> float:
    return int(Path("/proc/self/status").read_text().partition(f"{field}:")[2].split()[0]) / 1024


def usage() -> str:
    """From Linux's /proc. The memory is read first, so that it includes garbage that is not yet collected."""
    process = Path("/proc/self")
    resident = megabytes()
    gc.collect()
    children = sum(len(task.read_text().split()) for task in process.glob("task/*/children"))
    files = len(list((process / "fd").iterdir()))
    return (
        f"{resident:5.0f} MB {len(gc.get_objects()):8,} objects {threading.active_count():3} threads"
        f" {files:3} files {children} children"
    )


def until_linked(agent: Agent) -> None:
    deadline = time.monotonic() + 30
    while agent.say("turn left").status != "done":
        if time.monotonic() > deadline:
            raise SystemExit("the link did not come back")
        time.sleep(0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20_000)
    batch = parser.parse_args().turns // FAULTS
    setting, statuses = read_world(DEMO_HOME), Counter[str]()
    rounds = ([*HOME, f"go to the shed{n}", "stop", *(TEACHING if n % 25 == 0 else ())] for n in itertools.count())
    sentences = itertools.chain.from_iterable(rounds)
    with tempfile.TemporaryDirectory() as memory:
        simulator = simulator_of(setting, instant=True)
        server = SimulatorServer(simulator)
        with Agent(DEMO_HOME, robot=server.url, memory=memory) as agent:
            for fault in range(1, FAULTS + 1):
                statuses.update(agent.say(text).status.value for text in itertools.islice(sentences, batch))
                if fault % 2 == 0:
                    print(f"{fault * batch:6} turns {usage()}", flush=True)
                interrupted = agent.submit("go to the kitchen and then go to the study")
                server.close()
                statuses[interrupted.result().status.value] += 1
                simulator = simulator_of(setting, instant=True) if fault % 2 else simulator
                server = SimulatorServer(simulator, Door(port=urlsplit(server.url).port or 0))
                until_linked(agent)
        for restart in range(1, RESTARTS + 1):
            with Agent(DEMO_HOME, robot=server.url, memory=memory) as agent:
                statuses.update(agent.say(text).status.value for text in HOME)
                print(f"restart {restart:4} {usage()}", flush=True)
        server.close()
    print(f"closed       {usage()}\n{dict(statuses)}")


if __name__ == "__main__":
    main()
