"""Puts a simulator behind a websocket that speaks rosbridge."""

import json
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from websockets.exceptions import ConnectionClosed

from agent.robot.faults import Fault
from agent.robot.listener import Door, Line
from agent.robot.ros.bridge import Bridge
from agent.robot.ros.config import RosConfig
from agent.robot.ros.messages import Json
from agent.robot.server import STEP, Server
from agent.robot.simulator import Simulator


class RosbridgeServer(Server):
    """Serves any number of clients. Like the real one, it does not halt the robot when they go."""

    def __init__(
        self, simulator: Simulator, config: RosConfig, door: Door | None = None, faults: Collection[Fault] = ()
    ) -> None:
        self.bridge = Bridge(simulator, config, faults)
        self._lock = threading.Lock()
        super().__init__(simulator, door, "rosbridge", faults)
        threading.Thread(target=self._run, name="deixis-sim", daemon=True).start()

    def cut(self, outage: Fault) -> None:
        super().cut(outage)
        if outage is Fault.RESTART:
            self.bridge.restart()

    def _run(self) -> None:
        while not self._closed.wait(STEP):
            with self._lock:
                self.bridge.advance(time.monotonic())

    def _serve(self, line: Line) -> None:
        with self._lock:
            client = self.bridge.connect(partial(_write, line), time.monotonic())
        with suppress(ConnectionClosed):
            for text in line:
                with self._lock:
                    if not line.dead:
                        self.bridge.receive(client, text, time.monotonic())
        with self._lock:
            self.bridge.disconnect(client)


def _write(line: Line, operation: Json) -> None:
    with suppress(ConnectionClosed):
        line.send(json.dumps(operation))
