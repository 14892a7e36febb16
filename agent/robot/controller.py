"""The link to a controller that speaks our own protocol."""

import re
import time
from contextlib import suppress
from functools import partial

from pydantic import ValidationError
from websockets.sync.client import ClientConnection

from agent.errors import LinkError
from agent.files.documents import first_mistake
from agent.robot import protocol
from agent.robot.address import CONNECT_TIMEOUT, SOCKET_ERRORS, hang_up
from agent.robot.link import Link
from agent.robot.protocol import AgentHello, Command, ControllerHello, Error, Heartbeat, Report

MAX_INTRODUCTION = 200_000
"""The load of all reports before the first heartbeat: as many things and people as a world file may have."""

_DETECTIONS = re.compile(r'"type"\s*:\s*"detections"')


class ControllerLink(Link):
    _connection: ClientConnection

    def send(self, command: Command) -> None:
        with suppress(*SOCKET_ERRORS):
            self._connection.send(protocol.encode(command))

    def close(self) -> None:
        self._closed.set()
        self._connection.close()
        super().close()

    def _connect(self) -> None:
        connection = self._address.dial(protocol.MAX_MESSAGE_BYTES)
        try:
            introduction = self._introduction(connection)
        except (*SOCKET_ERRORS, ValueError) as error:
            connection.close()
            mute = "it did not send a hello and then a heartbeat; for ROS 2 the URL begins with rosbridge://"
            reason = mute if isinstance(error, TimeoutError) else error
            raise LinkError(f"cannot use the controller at {self._address.shown}: {reason}") from None
        self._connection = connection
        for report in introduction:
            self._deliver(report)

    def _introduction(self, connection: ClientConnection) -> list[Report]:
        """Everything from the controller's hello to its first heartbeat."""
        deadline = time.monotonic() + CONNECT_TIMEOUT
        reports: list[Report] = [greet(connection)]
        load = 0
        while not isinstance(reports[-1], Heartbeat):
            if time.monotonic() > deadline:
                raise TimeoutError
            if report := self._read(connection.recv(CONNECT_TIMEOUT)):
                reports.append(report)
                load += protocol.load_of(report)
            if load > MAX_INTRODUCTION:
                raise ValueError(f"it sent over {MAX_INTRODUCTION:,} reports or detections before its first heartbeat")
        return reports

    def _listen(self) -> None:
        while not self._closed.is_set():
            text = self._connection.recv(protocol.SILENCE_LIMIT)
            if isinstance(text, str) and _DETECTIONS.search(text):
                self._if_time_allows(partial(self._pass_on, text))
            else:
                self._pass_on(text)

    def _pass_on(self, text: str | bytes) -> None:
        report = self._read(text)
        if report is not None and not isinstance(report, Heartbeat):
            self._deliver(report)

    def _disconnect(self) -> None:
        hang_up(self._connection)

    def _read(self, text: str | bytes) -> Report | None:
        try:
            report = protocol.REPORTS.validate_json(text)
        except ValidationError as error:
            self._warn(f"ignored a message from the controller: {first_mistake(error)[:200]!r}")
            return None
        if isinstance(report, Error):
            self._warn(f"the controller reports: {report.reason!r}")
        elif isinstance(report, ControllerHello):
            self._warn("ignored a second hello from the controller")
            return None
        return report


def greet(connection: ClientConnection) -> ControllerHello:
    """Exchanges hellos. A `ValueError` says what is wrong with the controller's."""
    with suppress(*SOCKET_ERRORS):  # A controller that refuses us may have closed, and left its reason.
        connection.send(protocol.encode(AgentHello()))
    try:
        hello = protocol.REPORTS.validate_json(connection.recv(CONNECT_TIMEOUT))
    except ValidationError as error:
        raise ValueError(f"its first message is no hello: {first_mistake(error)[:200]!r}") from None
    if not isinstance(hello, ControllerHello):
        raise ValueError(repr(hello.reason) if isinstance(hello, Error) else "its first message is no hello")
    if hello.version != protocol.VERSION:
        raise ValueError(f"it speaks version {hello.version} of the protocol, and we speak {protocol.VERSION}")
    return hello
