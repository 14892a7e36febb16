"""Puts a simulator behind a websocket on loopback."""

import logging
import socket
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Self

from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import ServerConnection, serve
from websockets.typing import Origin

from agent.errors import FileError, LinkError
from agent.files.documents import first_mistake
from agent.files.world import Setting
from agent.robot import protocol
from agent.robot.protocol import AgentHello, Command, Error, Report
from agent.robot.simulator import Simulator

LOOPBACK = "127.0.0.1"
STEP = 0.05
"""Seconds between poses while the robot drives."""
HANDOFF_TIME = 1.0
"""Seconds that a new agent waits for the last one's connection to end."""
DESERTED = 10.0
"""Seconds of silence after which an agent's connection is closed, so that another can have the robot."""

_quiet = logging.Logger("deixis.sim.handshakes")
_quiet.addHandler(logging.NullHandler())


class SimulatorServer:
    """Serves one agent at a time, from its own threads, until it is closed. Port 0 takes a free port."""

    def __init__(self, setting: Setting, port: int = 0, instant: bool = False) -> None:
        try:
            self.simulator = Simulator(setting.scene, (s.sends for s in setting.skills if s.sends), instant)
        except ValueError as error:
            raise FileError(f"{setting.path}: {error}") from None
        try:
            listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise LinkError(f"cannot listen on port {port}: {error.strerror}") from None
        port = listener.getsockname()[1]
        self.url = f"ws://{LOOPBACK}:{port}"
        self._taken = threading.Lock()
        self._closed = threading.Event()
        # A browser always sends its page's origin. Other clients send none, or the server's own, where no page is.
        origins = [None, Origin(f"http://{LOOPBACK}:{port}"), Origin(f"http://localhost:{port}")]
        self._server = serve(
            self._serve,
            sock=listener,
            origins=origins,
            compression=None,
            ping_interval=None,
            close_timeout=0.5,
            max_size=protocol.MAX_MESSAGE_BYTES,
            logger=_quiet,
        )
        self._thread = threading.Thread(target=self._server.serve_forever, name="deixis-sim", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._server.shutdown()
        self._thread.join()
        with self._taken:
            pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _serve(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            hello = _read(connection, protocol.SILENCE_LIMIT)
            if not isinstance(hello, AgentHello) or hello.version != protocol.VERSION:
                _write(connection, [Error(reason=f"begin with a hello of version {protocol.VERSION}")])
            elif not self._taken.acquire(timeout=HANDOFF_TIME):
                _write(connection, [Error(reason="another agent is connected")])
            else:
                try:
                    self._obey(connection)
                finally:
                    self.simulator.disconnected()
                    self._taken.release()

    def _obey(self, connection: ServerConnection) -> None:
        _write(connection, self.simulator.connected(time.monotonic()))
        heard = time.monotonic()
        while not self._closed.is_set() and time.monotonic() - heard < DESERTED:
            with suppress(TimeoutError):
                if command := _read(connection, STEP if self.simulator.moving else protocol.HEARTBEAT_PERIOD / 2):
                    heard = time.monotonic()
                    _write(connection, self.simulator.receive(command, heard))
            _write(connection, self.simulator.advance(time.monotonic()))


def _read(connection: ServerConnection, timeout: float) -> Command | None:
    try:
        return protocol.COMMANDS.validate_json(connection.recv(timeout))
    except ValidationError as error:
        _write(connection, [Error(reason=first_mistake(error)[:500])])
        return None


def _write(connection: ServerConnection, reports: Iterable[Report]) -> None:
    for report in reports:
        connection.send(protocol.encode(report))
