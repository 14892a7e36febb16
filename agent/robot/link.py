"""What every kind of link does: it connects again by itself, and never replays a message."""

import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from agent.dialogue.events import LinkLost
from agent.errors import LinkError
from agent.files.world import Setting
from agent.robot.address import SOCKET_ERRORS, Address
from agent.robot.allowance import Allowance
from agent.robot.protocol import Command, Report

RECONNECT_PERIOD = 1.0
"""Seconds."""
MAX_WARNINGS = 20
"""Different ones, so that a faulty robot cannot flood the terminal."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Terminal:
    """The agent's end. `deliver` gets each report, and `LinkLost`, from any thread, and must not block."""

    deliver: Callable[[Report | LinkLost], None]
    setting: Setting
    dry_run: bool = False


class Link(ABC):
    def __init__(self, address: Address, terminal: Terminal) -> None:
        self._address = address
        self._deliver = terminal.deliver
        self._closed = threading.Event()
        self._allowance = Allowance()
        self._warned: set[str] = set()
        self._thread = threading.Thread(target=self._run, name="deixis-link", daemon=True)

    def start(self) -> None:
        """Returns once the robot has introduced itself."""
        self._connect()
        if self._address.exposed:
            self._warn(f"{self._address.shown} has no TLS: whoever is on this network can drive the robot")
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    @abstractmethod
    def send(self, command: Command) -> None:
        """From any thread. On a broken link the message is dropped, and `LinkLost` follows."""

    @abstractmethod
    def _connect(self) -> None:
        """Delivers a hello, what is known, and a heartbeat. If it raises `LinkError`, it leaves nothing open."""

    @abstractmethod
    def _listen(self) -> None:
        """Delivers reports until the link is closed or lost. It may end with a socket's error or a `LinkError`."""

    @abstractmethod
    def _disconnect(self) -> None: ...

    def _run(self) -> None:
        while True:
            with suppress(*SOCKET_ERRORS, LinkError):
                self._listen()
            self._deliver(LinkLost())
            self._disconnect()
            if not self._reconnect():
                return

    def _reconnect(self) -> bool:
        while not self._closed.wait(RECONNECT_PERIOD):
            with suppress(LinkError):
                self._connect()
                return True
        return False

    def _if_time_allows(self, read_detections: Callable[[], None]) -> None:
        if not self._allowance.admits(time.monotonic()):
            self._warn("detections come faster than I can read them: skipping some")
            return
        try:
            read_detections()
        finally:
            self._allowance.spent(time.monotonic())

    def _warn(self, message: str) -> None:
        if message not in self._warned and len(self._warned) < MAX_WARNINGS:
            self._warned.add(message)
            log.warning(message)
