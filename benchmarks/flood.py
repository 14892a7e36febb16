"""Memory and "stop" while a controller, in a process of its own, reports as fast as its socket takes it.

python -m benchmarks.flood [--seconds 8]
"""

import argparse
import json
import sys
import tempfile
import threading
import time
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection

from websockets.exceptions import ConnectionClosed

from agent import Agent
from agent.files.world import DEMO_HOME
from agent.robot.listener import Door, Line, Listener
from agent.robot.protocol import HEARTBEAT_PERIOD
from benchmarks.soak import megabytes

POSE = {"type": "pose", "position": [3.4, 2.6], "yaw": 0}
CUPS = [{"name": "cup", "position": [n % 10 / 5, 5 + n // 10 / 5, 2], "score": 0.8} for n in range(100)]
FLOODS = {
    "none": None,
    "poses": POSE,
    "100 detections each": {"type": "detections", "objects": CUPS},
    "junk": {"type": "junk"},
}


def controller(message: object, pipe: Connection) -> None:
    """It floods from its first goal on. Down the pipe go its URL, and then the time of the first cancel."""

    def flood(line: Line) -> None:
        text = json.dumps(message or {"type": "heartbeat"})
        with suppress(ConnectionClosed):
            while True:
                line.send(text)
                if message is None:
                    time.sleep(HEARTBEAT_PERIOD)

    def serve(line: Line) -> None:
        with suppress(ConnectionClosed):
            for opening in ({"type": "hello", "abilities": ["navigate"]}, POSE):
                line.send(json.dumps(opening))
            line.send('{"type": "heartbeat"}')
            for command in map(json.loads, line):
                if command["type"] == "goal":
                    line.send(json.dumps({"type": "feedback", "id": command["id"]}))
                    threading.Thread(target=flood, args=[line], daemon=True).start()
                elif command["type"] == "cancel":
                    pipe.send(time.monotonic())
                    line.send(json.dumps({"type": "result", "id": command.get("id", "none"), "status": "cancelled"}))

    pipe.send(Listener(Door(), "ws", serve).url)
    threading.Event().wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8)
    seconds, context = parser.parse_args().seconds, get_context("spawn")
    sys.setswitchinterval(0.001)  # As the deixis command does.
    for name, message in FLOODS.items():
        pipe, far_end = context.Pipe(duplex=False)
        (robot := context.Process(target=controller, args=(message, far_end), daemon=True)).start()
        with tempfile.TemporaryDirectory() as memory, Agent(DEMO_HOME, robot=pipe.recv(), memory=memory) as agent:
            agent.submit("go to the kitchen")
            time.sleep(seconds / 2)
            halfway = megabytes()
            time.sleep(seconds / 2)
            grown, began = megabytes() - halfway, time.monotonic()
            reply = agent.stop().result().reply
            answered, arrived = time.monotonic() - began, pipe.recv() - began
        robot.kill()
        print(
            f"{name:20} {grown:+4.0f} MB in the second half; cancel {arrived * 1000:4.0f} ms; {answered:.1f} s: {reply}"
        )


if __name__ == "__main__":
    main()
