"""Puts a simulator behind a websocket."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Self

from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed

from agent.errors import FileError
from agent.files.documents import first_mistake
from agent.files.world import Setting
from agent.robot import protocol
from agent.robot.faults import OUTAGE_AFTER, OUTAGE_LASTS, OUTAGES, Fault
from agent.robot.listener import Door, Line, Listener
from agent.robot.protocol import AgentHello, Command, Error, Report
from agent.robot.senses import Senses
from agent.robot.sensing import SensingSimulator
from agent.robot.simulator import Simulator
from grounding.scene import Scene
from grounding.world.entities import Person, Thing

STEP = 0.05
"""Seconds between poses while the robot drives."""
HANDOFF_TIME = 1.0
"""Seconds that a new agent waits for the last one's connection to end."""
DESERTED = 2 * protocol.SILENCE_LIMIT
"""Seconds of silence after which an agent's connection is closed, so that another can have the robot."""


def simulator_of(setting: Setting, instant: bool = False, senses: str | None = None) -> Simulator:
    abilities = [skill.sends for skill in setting.skills if skill.sends]
    try:
        if senses is None:
            return Simulator(setting.scene, abilities, instant)
        return SensingSimulator(setting.scene, abilities, instant, Senses.parse(senses))
    except ValueError as error:
        raise FileError(f"{setting.path}: {error}") from None


class Server(ABC):
    """Serves from its own threads until it is closed. Of `faults` it acts out the outages."""

    def __init__(self, simulator: Simulator, door: Door | None, scheme: str, faults: Collection[Fault]) -> None:
        self.simulator = simulator
        self._closed = threading.Event()
        self._listener = Listener(door or Door(), scheme, self._serve)
        self.url = self._listener.url
        if outages := OUTAGES.intersection(faults):
            threading.Thread(target=self._fail_once, args=[max(outages)], daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._listener.close()

    def cut(self, outage: Fault) -> None:
        self._listener.cut(OUTAGE_LASTS, silently=outage is Fault.SILENT_DROP)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def _serve(self, line: Line) -> None: ...

    def _fail_once(self, outage: Fault) -> None:
        while not (self.simulator.moving or self._closed.wait(STEP)):
            pass
        if not self._closed.wait(OUTAGE_AFTER):
            self.cut(outage)


class SimulatorServer(Server):
    """Speaks our own protocol, to one agent at a time."""

    def __init__(self, simulator: Simulator, door: Door | None = None, faults: Collection[Fault] = ()) -> None:
        self._taken = threading.Lock()
        self._stepping = threading.Lock()
        self._unsent: list[Report] = []
        super().__init__(simulator, door, "ws", faults)

    def rearrange(self, move: Callable[[Scene], Sequence[Thing | Person]]) -> None:
        """`move` gets the true scene, between two steps of the simulation, and returns what is now elsewhere."""
        with self._stepping:
            self._unsent += self.simulator.rearrange(move(self.simulator.scene))

    def _serve(self, line: Line) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            hello = _read(line, protocol.SILENCE_LIMIT)
            if not isinstance(hello, AgentHello) or hello.version != protocol.VERSION:
                _write(line, [Error(reason=f"begin with a hello of version {protocol.VERSION}")])
            elif not self._taken.acquire(timeout=HANDOFF_TIME):
                _write(line, [Error(reason="another agent is connected")])
            else:
                try:
                    self._obey(line)
                finally:
                    with self._stepping:
                        self.simulator.disconnected()
                    self._taken.release()

    def _obey(self, line: Line) -> None:
        self._step(line, self.simulator.connected)
        heard = time.monotonic()
        while not self._closed.is_set() and time.monotonic() - heard < DESERTED:
            with suppress(TimeoutError):
                command = _read(line, STEP if self.simulator.moving else protocol.HEARTBEAT_PERIOD / 2)
                if command and not line.dead:
                    heard = time.monotonic()
                    self._step(line, partial(self.simulator.receive, command))
            self._step(line, self.simulator.advance)

    def _step(self, line: Line, step: Callable[[float], list[Report]]) -> None:
        with self._stepping:
            reports, self._unsent = [*self._unsent, *step(time.monotonic())], []
        _write(line, reports)


def _read(line: Line, timeout: float) -> Command | None:
    try:
        return protocol.COMMANDS.validate_json(line.recv(timeout))
    except ValidationError as error:
        _write(line, [Error(reason=first_mistake(error)[:500])])
        return None


def _write(line: Line, reports: Iterable[Report]) -> None:
    for report in reports:
        line.send(protocol.encode(report))
