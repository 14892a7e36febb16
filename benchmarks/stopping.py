"""How quickly "stop" takes effect, and how quickly the link notices and mends its faults. The robot is simulated.

Typed stops go down a pipe into `deixis chat --live`, and are timed until the cancel has reached the robot's socket.
The peer is roslibpy's `cancel_goal`, against the same simulated bridge.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable

import roslibpy

from agent import Agent
from agent.dialogue.effects import Effect, Say
from agent.files.world import DEMO_HOME, read_world
from agent.robot.faults import Fault
from agent.robot.kinds import locate
from agent.robot.protocol import Cancel, Command, Report
from agent.robot.ros.config import NAVIGATE_TYPE
from agent.robot.ros.server import RosbridgeServer
from agent.robot.server import Server, SimulatorServer
from agent.robot.simulator import Simulator

SETTING = read_world(DEMO_HOME)
DRIVE = "go to the bedroom"
CHORES = "how many things are left of the cup that is near the kettle on the counter\n" * 100
"""They keep the dialogue's thread computing while the stop is typed."""
GIVE_UP = 3.0
"""Seconds."""


class Robot(Simulator):
    """Notes when a cancel halts it, and then jumps back to the start, so that every drive is a long one."""

    def __init__(self) -> None:
        super().__init__(SETTING.scene)
        self.halted = threading.Event()
        self.halted_at = 0.0

    def receive(self, command: Command, now: float) -> list[Report]:
        if isinstance(command, Cancel) and self.moving:
            self.halted_at, self.scene = now, SETTING.scene
            self.halted.set()
        return super().receive(command, now)

    def time_halt(self, stop: Callable[[], object]) -> float:
        self.halted.clear()
        began = time.monotonic()
        stop()
        return self.halted_at - began if self.halted.wait(GIVE_UP) else float("inf")


def serve(link: str, robot: Robot, *faults: Fault) -> Server:
    if link == "ws":
        return SimulatorServer(robot, faults=faults)
    return RosbridgeServer(robot, SETTING.ros, faults=faults)


def until(condition: Callable[[], object]) -> float:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.005)
    return time.monotonic()


def show(label: str, seconds: list[float]) -> None:
    if min(seconds) == float("inf"):
        print(f"{label:58} no halt within {GIVE_UP:g} s")
    else:
        print(f"{label:58} median {1000 * statistics.median(seconds):7.2f} ms, worst {1000 * max(seconds):7.2f} ms")


def typed_stops(link: str, stops: int) -> None:
    robot = Robot()
    with serve(link, robot, Fault.BLOCKING) as server:
        options = ["--live", "--json", "--robot", server.url, "--world", str(DEMO_HOME)]
        command = [sys.executable, "-m", "agent", "chat", *options]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as chat:
            assert chat.stdin and chat.stdout
            type_in = chat.stdin.write
            for state, chores in [("driving", ""), ("driving and computing", CHORES)]:
                times, replies = [], []
                for _ in range(stops):
                    type_in(f"{DRIVE}\n")
                    until(lambda: robot.moving)
                    type_in(chores)
                    time.sleep(0.05)
                    typed = time.monotonic()
                    times.append(robot.time_halt(lambda: type_in("stop\n")))
                    while json.loads(chat.stdout.readline())["heard"] != "stop":
                        pass
                    replies.append(time.monotonic() - typed)
                show(f"{link}: typed stop, {state}", times)
                show("    until the dialogue has answered it", replies)


def called_stops(stops: int, *faults: Fault) -> None:
    robot, bridge = Robot(), "blocking bridge" if faults else "threaded bridge"
    with serve("rosbridge", robot, *faults) as server:
        with Agent(DEMO_HOME, robot=server.url) as agent:
            times = []
            for _ in range(stops):
                agent.submit(DRIVE)
                until(lambda: robot.moving)
                time.sleep(0.05)
                times.append(robot.time_halt(agent.stop))
                agent.wait()
            show(f"{bridge}: Agent.stop()", times)
        ros = roslibpy.Ros("127.0.0.1", locate(server.url)[1].port)
        ros.run()
        action, times = roslibpy.ActionClient(ros, SETTING.ros.navigate, NAVIGATE_TYPE), []
        goal = {"pose": {"header": {"frame_id": "map"}, "pose": {"position": {"x": 8.0, "y": 6.0}}}}
        for _ in range(1 if faults else stops):
            id = action.send_goal(roslibpy.Goal(goal), *[lambda _: None] * 3)
            until(lambda: robot.moving)
            time.sleep(0.05)
            times.append(robot.time_halt(lambda id=id: action.cancel_goal(id)))
        ros.close()
        show(f"{bridge}: roslibpy cancel_goal", times)


def outage(link: str, fault: Fault) -> None:
    robot, said = Robot(), {}

    def note(effect: Effect) -> None:
        if isinstance(effect, Say):
            said[effect.text] = time.monotonic()

    with serve(link, robot, Fault.BLOCKING) as server, Agent(DEMO_HOME, robot=server.url, on_effect=note) as agent:
        turn = agent.submit(DRIVE)
        until(lambda: robot.moving)
        cut = time.monotonic()
        server.cut(fault)
        assert "may still be moving" in turn.result().reply
        noticed = max(said.values())
        still = until(lambda: not robot.moving)
        until(lambda: any("is back" in text for text in list(said)))
        back = until(lambda: agent.scene.pose == robot.scene.pose)
    print(f"{link}, {fault}: says so after {noticed - cut:.2f} s, ", end="")
    print(f"stands after {still - cut:.2f} s, has link and pose after {back - cut:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stops", type=int, default=15, help="for each row")
    stops = parser.parse_args().stops
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DEIXIS_MEMORY"] = os.environ["XDG_STATE_HOME"] = folder
        for link in ("ws", "rosbridge"):
            typed_stops(link, stops)
        called_stops(stops)
        called_stops(stops, Fault.BLOCKING)
        for link, fault in [("ws", Fault.SILENT_DROP), ("rosbridge", Fault.SILENT_DROP), ("rosbridge", Fault.RESTART)]:
            outage(link, fault)


if __name__ == "__main__":
    main()
