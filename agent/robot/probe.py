"""A bare connection to a controller, for the checks that try it against the protocol."""

import math
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError

from agent.errors import LinkError
from agent.files.documents import first_mistake
from agent.robot import protocol
from agent.robot.actions import Action
from agent.robot.address import CONNECT_TIMEOUT, SOCKET_ERRORS, Address
from agent.robot.controller import greet
from agent.robot.protocol import Cancel, Command, Feedback, Goal, Heartbeat, Report, Result, RobotPose


def fresh_id() -> str:
    return f"check-{secrets.token_hex(4)}"


class Breach(Exception):
    """The controller does not keep to the protocol."""


class Probe:
    """It sends heartbeats while it waits, unless it is `silent`. `mistakes` holds what it could not read."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self.pose: RobotPose | None = None
        self.mistakes: list[str] = []
        self.silent = False
        self.connected = False
        self._beaten = -math.inf

    def connect(self) -> None:
        self._connection = self.address.dial(protocol.MAX_MESSAGE_BYTES)
        self.connected, self.silent = True, False
        try:
            self.hello = greet(self._connection)
        except (*SOCKET_ERRORS, ValueError) as error:
            self.close()
            raise LinkError(f"cannot use the controller at {self.address.shown}: {error}") from None
        if not self.wait(lambda report: isinstance(report, Heartbeat), CONNECT_TIMEOUT):
            raise Breach(f"no heartbeat came within {CONNECT_TIMEOUT:g} s of its hello")

    def close(self, halt: bool = True) -> None:
        if not self.connected:
            return
        if halt:
            self.send(Cancel(id=(id := fresh_id())))
            with suppress(Breach):
                self.answer(id, protocol.HEARTBEAT_PERIOD)
        self.connected = False
        self._connection.close()

    def send(self, message: Command | str) -> None:
        with suppress(*SOCKET_ERRORS):
            self._connection.send(message if isinstance(message, str) else protocol.encode(message))

    def begin(self, action: Action) -> Goal:
        self.send(goal := Goal(id=fresh_id(), action=action))
        return goal

    def answer(self, id: str, seconds: float, final: bool = True) -> Feedback | Result:
        kinds = Result if final else Feedback | Result
        found = self.wait(lambda report: isinstance(report, kinds) and getattr(report, "id", None) == id, seconds)
        if not isinstance(found, Feedback | Result):
            raise Breach(f"no {'result' if final else 'feedback or result'} came within {seconds:g} s")
        return found

    def wait(self, wanted: Callable[[Report], bool], seconds: float) -> Report | None:
        deadline = time.monotonic() + seconds
        while (now := time.monotonic()) < deadline:
            if not self.silent and now - self._beaten >= protocol.HEARTBEAT_PERIOD:
                self._beaten = now
                self.send(Heartbeat())
            try:
                report = protocol.REPORTS.validate_json(self._connection.recv(protocol.HEARTBEAT_PERIOD / 5))
            except TimeoutError:
                continue
            except ValidationError as error:
                self.mistakes.append(first_mistake(error)[:200])
                continue
            except SOCKET_ERRORS:
                self.connected = False
                raise Breach("it closed the connection") from None
            if isinstance(report, RobotPose):
                self.pose = report
            if wanted(report):
                return report
        return None

    def rest(self, seconds: float) -> None:
        self.wait(lambda _: False, seconds)
