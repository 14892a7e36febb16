"""Many turns over a link that keeps dropping: memory, threads, open files and child processes must stay flat.

python -m benchmarks.soak [--turns 20000]
"""

import argparse
import itertools
import os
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

FAULTS = 40
"""In a run. Every other one is a restart of the simulator, and every fifth also one of the agent."""


def usage() -> str:
    """From Linux's /proc."""
    process = Path("/proc/self")
    megabytes = int((process / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
    children = sum(len(task.read_text().split()) for task in process.glob("task/*/children"))
    files = len(list((process / "fd").iterdir()))
    return f"{megabytes:6.0f} MB {threading.active_count():3} threads {files:3} files {children} children"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20_000)
    batch = parser.parse_args().turns // FAULTS
    setting, statuses = read_world(DEMO_HOME), Counter[str]()
    sentences = (line.format(n) for n in itertools.count() for line in [*HOME, "go to the shed{}", "stop"])
    with tempfile.TemporaryDirectory() as memory:
        simulator = simulator_of(setting, instant=True)
        server = SimulatorServer(simulator)
        url, agent = server.url, Agent(DEMO_HOME, robot=server.url, memory=memory)
        for fault in range(1, FAULTS + 1):
            statuses.update(agent.say(text).status.value for text in itertools.islice(sentences, batch))
            if fault % 4 == 0:
                print(f"{fault * batch:6} turns {usage()}", flush=True)
            interrupted = agent.submit("go to the kitchen and then go to the study")
            server.close()
            statuses[interrupted.result().status.value] += 1
            simulator = simulator_of(setting, instant=True) if fault % 2 else simulator
            server = SimulatorServer(simulator, Door(port=urlsplit(url).port or 0))
            if fault % 5 == 0:
                agent.close()
                agent = Agent(DEMO_HOME, robot=url, memory=memory)
            while agent.say("turn left").status != "done":
                time.sleep(0.1)
        agent.close()
        server.close()
    print(f"closed       {usage()}\n{dict(statuses)}")


if __name__ == "__main__":
    main()
