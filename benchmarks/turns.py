"""The time from a typed sentence to its first action or reply, as worlds, skills and sentences grow.

python -m benchmarks.turns [--rounds N]
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import soundfile
from websockets.sync.client import connect

from agent import Agent
from agent.console.messages import MESSAGES_A_SECOND
from agent.dialogue.effects import Effect, Say
from agent.robot.protocol import Goal
from agent.speech.synthesis import synthesize
from grounding.world.geometry import Floats

DEIXIS = [sys.executable, "-m", "agent"]
HOME = [
    "go to the kitchen",
    "bring me the cup left of the kettle",
    "put it on the desk",
    "where is the white cup",
    "put the white cup left of the kettle",
    "could you grab the phone and put it next to the laptop",
    "point at the book on the coffee table",
    "I'm in a hurry, so please pop over to the bedroom",
    "how many books are in the study",
    "greet the sitting person",
    "go to the front of the fridge",
    "put the phone on the nightstand",
    "bring me the book",
    "never mind",
    "turn left",
    "come back",
]
NOUNS = ["cup", "book", "apple", "bottle", "plate", "sponge", "ball", "pen", "candle"]
COLORS = ["red", "green", "blue", "white", "black"]
STEPS = ["go to room 1", "point at the red cup in room 1", "go to room 0", "look at the table in room 0"]

Timer = Callable[[str], float]


def building(objects: int, places: int, skills: int) -> dict[str, object]:
    """A simulated floor of square rooms, with tables that each carry nine things."""
    tables = math.ceil(objects / 10)
    side, across = math.ceil(math.sqrt(places)), math.ceil(math.sqrt(math.ceil(tables / places)))
    width = 3 * across + 2

    def corner(room: int) -> tuple[int, int]:
        return width * (room % side), width * (room // side)

    world: dict[str, list[object]] = {"places": [], "objects": []}
    for room in range(places):
        x, y = corner(room)
        outline = [[x, y], [x + width, y], [x + width, y + width], [x, y + width]]
        world["places"].append({"name": f"room {room}", "outline": outline})
    for table in range(tables):
        (x, y), (row, column) = corner(table % places), divmod(table // places, across)
        x, y, name = x + 2.5 + 3 * column, y + 2.5 + 3 * row, "table" if table < places else "desk"
        world["objects"].append({"name": name, "position": [x, y, 0.37], "size": [1.4, 0.7, 0.74]})
        for index, noun in enumerate(NOUNS):
            color = COLORS[0 if table < places else 1 + (table + index) % 4]
            world["objects"].append({"name": noun, "color": color, "position": [x - 0.56 + 0.14 * index, y, 0.79]})
    own = [
        {"name": f"task{n}", "phrasings": [f"run task {n} on {{it}}"], "slots": {"it": "thing"}, "send": "task"}
        for n in range(skills)
    ]
    return {**world, "skills": own, "robot": {"position": [1, 1]}, "speaker": {"position": [0.4, 2]}}


@contextmanager
def api(world: Path | None) -> Iterator[Timer]:
    firsts: list[float] = []

    def note(effect: Effect) -> None:
        if isinstance(effect, Goal | Say):
            firsts.append(time.perf_counter())

    with Agent(world, on_effect=note) as agent:

        def timed(text: str) -> float:
            firsts.clear()
            began = time.perf_counter()
            turn = agent.say(text)
            if turn.status in ("refused", "failed"):
                raise SystemExit(f"{text}: {turn.reply}")
            return firsts[0] - began

        yield timed


@contextmanager
def chat(world: Path | None) -> Iterator[Timer]:
    """To the first reply, which is printed after the first goal is sent."""
    command = [*DEIXIS, "chat", *(["--world", str(world)] if world else [])]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:
        keys, screen = process.stdin, process.stdout
        assert keys and screen

        def timed(text: str) -> float:
            began = time.perf_counter()
            keys.write(f"{text}\n")
            next(line for line in screen if line.startswith("robot>"))
            took = time.perf_counter() - began
            keys.write("\n")  # Its echo shows that the turn has ended.
            next(line for line in screen if line == "you> \n")
            return took

        timed("hello")
        yield timed
        # From Linux's /proc, because the children's rusage counts this process as it was at the fork.
        status = dict(line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
        print(f"{'chat, peak memory':44} {int(status['VmHWM'].split()[0]) / 1024:8.0f} MB")


@contextmanager
def console(world: Path | None) -> Iterator[Timer]:
    """Through the page's socket, to the first reply."""
    options = ["--no-browser", "--no-speak", "--json", "--port", "0", *(["--world", str(world)] if world else [])]
    with subprocess.Popen([*DEIXIS, "console", *options], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        place = urlsplit(json.loads(process.stdout.readline())["url"]).netloc
        threading.Thread(target=process.stdout.read, daemon=True).start()
        try:
            with connect(f"ws://{place}/socket", proxy=None, max_size=None, max_queue=None) as socket:
                socket.send(json.dumps({"type": "hello"}))
                lines = (line for message in socket for line in json.loads(message).get("lines", ()))

                def timed(text: str) -> float:
                    time.sleep(2 / MESSAGES_A_SECOND)
                    began = time.perf_counter()
                    socket.send(json.dumps({"type": "say", "text": text}))
                    next(line for line in lines if line["type"] == "heard" and line["text"] == text)
                    next(line for line in lines if line["type"] == "said")
                    took = time.perf_counter() - began
                    socket.send(json.dumps({"type": "stop"}))  # This simulator takes its travel time.
                    return took

                timed("hello")
                yield timed
        finally:
            process.terminate()


def listen(folder: Path) -> None:
    """Each synthetic recording's whole turn, with its recognition."""
    files = [folder / f"{index}.wav" for index in range(len(HOME))]
    for file, sentence in zip(files, HOME, strict=True):
        sound = synthesize(sentence)
        soundfile.write(file, sound.samples, sound.rate)
    with subprocess.Popen([*DEIXIS, "listen", "--json", "--no-speak", *files], stdout=subprocess.PIPE) as process:
        assert process.stdout
        show("demo home, listen FILE", np.diff([time.perf_counter() for _ in process.stdout]))


def report(label: str, timer: Timer, sentences: list[str], rounds: int) -> None:
    show(label, np.array([timer(sentence) for _ in range(rounds) for sentence in sentences]))


def show(label: str, seconds: Floats) -> None:
    times = 1000 * seconds
    print(f"{label:44} {np.median(times):8.1f} {np.percentile(times, 99):8.1f} {times.max():8.1f}", flush=True)


def start_up() -> None:
    for label, arguments in (("deixis --help", ["--help"]), ("deixis chat, to its first reply", ["chat"])):
        times = []
        for _ in range(5):
            began = time.perf_counter()
            with subprocess.Popen([*DEIXIS, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
                assert process.stdin and process.stdout
                process.stdin.write(b"go to the kitchen\n" * (arguments == ["chat"]))
                process.stdin.close()
                next(line for line in process.stdout if line.startswith((b"robot>", b"Usage")))
                times.append(time.perf_counter() - began)
                process.stdout.read()
        print(f"{label:44} {np.median(times):8.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"DEIXIS_MEMORY": scratch, "DEIXIS_LOG": str(Path(scratch, "log"))}
        start_up()
        print(f"\n{'milliseconds':44} {'median':>8} {'99%':>8} {'worst':>8}")
        for interface in (chat, api):
            with interface(None) as timer:
                report(f"demo home, {interface.__name__}", timer, HOME, rounds)
        with console(None) as timer:
            report("demo home, console", timer, [it for it in HOME if "put" not in it], max(rounds // 5, 1))
        listen(Path(scratch))
        path = Path(scratch, "world.json")
        sizes = [
            (20, 5, 1),
            (100, 10, 1),
            (1000, 100, 1),
            (10_000, 1000, 1),
            (10_000, 5, 1),
            (20, 1000, 1),
            (20, 5, 200),
        ]
        for size in sizes:
            path.write_text(json.dumps(building(*size)))
            with api(path) as timer:
                sentences = [*STEPS, "take the red pen in room 1 to the table in room 1", "how many cups are in room 0"]
                report("{:,} objects, {:,} places, {} skills".format(*size), timer, sentences, max(rounds // 4, 1))
        with api(path) as timer:
            for count in (1, 3, 8):
                sentence = " and then ".join(STEPS[index % len(STEPS)] for index in range(count))
                report(f"a sentence of {len(sentence.split())} words", timer, [sentence], rounds)


if __name__ == "__main__":
    main()
