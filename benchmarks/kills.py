"""Kills an agent at random moments while it is being taught, and counts what it had acknowledged and lost."""

import argparse
import itertools
import multiprocessing
import random
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path

from agent.dialogue.turn import Status
from agent.files.world import DEMO_HOME, read_world
from agent.learning import recalled
from agent.memory import Memory
from agent.runtime import Agent

LONGEST_WAIT = 0.1
"""Seconds from the first acknowledgement to the kill: a few teachings' worth."""


def teach(folder: str, life: int, acknowledgements: Connection) -> None:
    with Agent(memory=folder) as agent:
        for number in itertools.count():
            name = f"corner {1000 * life + number}"
            turn = agent.say(f"this is the {name}")
            if turn.status is not Status.LEARNED:
                raise RuntimeError(turn.reply)
            acknowledgements.send(name)


def kill(times: int, folder: str, seed: int = 0) -> tuple[list[str], list[str], int]:
    """The names that were acknowledged, those that are lost, and how many kills came within a write."""
    # Forking from a process that has made the imports saves each life a second or two.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["agent.runtime"])
    setting, moments = read_world(DEMO_HOME), random.Random(seed)
    memory = Memory.of(setting, None, Path(folder))
    acknowledged: list[str] = []
    lost: set[str] = set()
    within_writes = 0
    for life in range(times):
        ours, theirs = context.Pipe(duplex=False)
        agent = context.Process(target=teach, args=(folder, life, theirs))
        agent.start()
        theirs.close()
        acknowledged.append(ours.recv())
        time.sleep(moments.uniform(0, LONGEST_WAIT))
        agent.kill()
        agent.join()
        with ours:
            try:
                while True:
                    acknowledged.append(ours.recv())
            except EOFError:
                within_writes += Path(f"{memory.path}-journal").exists()
        world = recalled(setting.scene.world, memory)
        lost |= {name for name in acknowledged if world.place(name) is None}
    return acknowledged, sorted(lost), within_writes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as scratch:
        names, missing, interrupted = kill(kills, scratch)
    print(f"{kills} kills, {interrupted} of them within a write: {len(missing)} of {len(names)} teachings lost")
    raise SystemExit(bool(missing))
