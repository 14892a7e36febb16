"""The short way from "stop" to the wire, which waits for neither the parser nor the dialogue's thread."""

import threading
from collections.abc import Callable

from agent.robot.protocol import Cancel, Goal, Result


class Brake:
    """All goals and cancels pass through it. Any thread may use it.

    From `hold` until `release`, the dialogue is still working on what was said before the stop, so its goals are
    dropped. It then learns of the stop, and cancels them like any other.
    """

    def __init__(self, send: Callable[[Goal | Cancel], None]) -> None:
        self._send = send
        self._lock = threading.Lock()
        self._holds = 0
        self._open: str | None = None

    @property
    def goal_open(self) -> bool:
        """Whether the last goal that went out has had no result."""
        return self._open is not None

    def hold(self) -> None:
        with self._lock:
            self._holds += 1

    def release(self) -> None:
        with self._lock:
            self._holds -= 1

    def cancel(self) -> None:
        self.send(Cancel(id=self._open))

    def send(self, command: Goal | Cancel) -> bool:
        """Whether it went out."""
        with self._lock:
            if isinstance(command, Goal):
                if self._holds:
                    return False
                self._open = command.id
            self._send(command)
            return True

    def ended(self, result: Result) -> None:
        with self._lock:
            if result.id == self._open:
                self._open = None
