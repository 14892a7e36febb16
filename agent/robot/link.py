"""The agent's end of the websocket. It connects again by itself, and never queues or replays a message."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from agent.dialogue.events import LinkLost
from agent.errors import LinkError
from agent.files.documents import first_mistake
from agent.robot import protocol
from agent.robot.protocol import AgentHello, Command, ControllerHello, Error, Heartbeat, Report

CONNECT_TIMEOUT = 5.0
"""Seconds for the connection to open, and again for the controller to introduce itself."""
RECONNECT_PERIOD = 1.0
CLOSE_TIMEOUT = 0.5
MAX_LOGGED_MISTAKES = 10

log = logging.getLogger(__name__)


class Link:
    """Connects before it returns. `deliver` gets each report, and `LinkLost`, on the link's own thread."""

    def __init__(self, url: str, deliver: Callable[[Report | LinkLost], None]) -> None:
        self._url = url
        self._deliver = deliver
        self._closed = threading.Event()
        self._mistakes = 0
        self._connection: ClientConnection
        self._open()
        self._thread = threading.Thread(target=self._run, name="deixis-link", daemon=True)
        self._thread.start()

    def send(self, command: Command) -> None:
        """On a broken link the message is dropped, and `LinkLost` follows."""
        with suppress(WebSocketException, OSError):
            self._connection.send(protocol.encode(command))

    def close(self) -> None:
        self._closed.set()
        self._connection.close()
        self._thread.join()

    def _open(self) -> None:
        # A password in the URL stays out of messages.
        shown = self._url if "@" not in self._url else "…@" + self._url.rpartition("@")[2]
        if not self._url.startswith(("ws://", "wss://")):
            raise LinkError(f"the robot's URL must begin with ws:// or wss://, not {shown!r}")
        try:
            connection = connect(
                self._url,
                proxy=None,
                compression=None,
                open_timeout=CONNECT_TIMEOUT,
                close_timeout=CLOSE_TIMEOUT,
                ping_interval=None,
                max_size=protocol.MAX_MESSAGE_BYTES,
            ).__enter__()
        except (OSError, ValueError, WebSocketException) as error:
            reason = getattr(error, "strerror", None) or str(error).replace(self._url, shown)
            raise LinkError(f"cannot reach the controller at {shown}: {reason}") from None
        try:
            introduction = self._introduction(connection)
        except (OSError, ValueError, WebSocketException) as error:
            connection.close()
            reason = "it did not send a hello and then a heartbeat" if isinstance(error, TimeoutError) else error
            raise LinkError(f"cannot use the controller at {shown}: {reason}") from None
        self._connection = connection
        for report in introduction:
            self._deliver(report)

    def _introduction(self, connection: ClientConnection) -> list[Report]:
        """Everything from the controller's hello to its first heartbeat."""
        with suppress(WebSocketException):  # A controller that refuses us may have closed, and left its reason.
            connection.send(protocol.encode(AgentHello()))
        deadline = time.monotonic() + CONNECT_TIMEOUT
        try:
            hello = protocol.REPORTS.validate_json(connection.recv(CONNECT_TIMEOUT))
        except ValidationError as error:
            raise ValueError(f"its first message is no hello: {first_mistake(error)}") from None
        if not isinstance(hello, ControllerHello):
            raise ValueError(repr(hello.reason) if isinstance(hello, Error) else "its first message is no hello")
        if hello.version != protocol.VERSION:
            raise ValueError(f"it speaks version {hello.version} of the protocol, and we speak {protocol.VERSION}")
        reports: list[Report | None] = [hello]
        while not isinstance(reports[-1], Heartbeat):
            if time.monotonic() > deadline:
                raise TimeoutError
            reports.append(self._read(connection, CONNECT_TIMEOUT))
        return [report for report in reports if report is not None]

    def _run(self) -> None:
        while not self._closed.is_set():
            with suppress(OSError, WebSocketException):
                while not self._closed.is_set():
                    report = self._read(self._connection, protocol.SILENCE_LIMIT)
                    if report is not None and not isinstance(report, Heartbeat):
                        self._deliver(report)
            self._deliver(LinkLost())
            self._connection.close()
            while not self._closed.wait(RECONNECT_PERIOD):
                with suppress(LinkError):
                    self._open()
                    break
        self._connection.close()

    def _read(self, connection: ClientConnection, timeout: float) -> Report | None:
        try:
            report = protocol.REPORTS.validate_json(connection.recv(timeout))
        except ValidationError as error:
            self._warn(f"ignored a message from the controller: {first_mistake(error)}")
            return None
        if isinstance(report, Error):
            self._warn(f"the controller reports: {report.reason!r}")
        return report

    def _warn(self, message: str) -> None:
        self._mistakes += 1
        if self._mistakes <= MAX_LOGGED_MISTAKES:
            log.warning(message)
