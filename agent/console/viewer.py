"""One open page. All that it is sent goes out on a thread of its own, so nobody else ever waits for it."""

import json
import logging
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import ServerConnection

from agent.console.transcript import Json

FRAME = 0.05
"""Seconds between two looks for news."""
PULSE = 1.0
"""Seconds after which the page is sent something in any case, by which it knows that the line is alive."""
STALLED = 5.0
"""Seconds for which one message may refuse to go out before the page is dropped. It then connects afresh."""
MAX_WAITING = 64
"""Answers and sounds. Beyond that the oldest is lost."""
MAX_WORKS = 8
"""Clicks and traces that may wait to be worked out. Beyond that the oldest is lost."""

Outgoing = Json | bytes

log = logging.getLogger(__name__)


class Viewer:
    def __init__(self, connection: ServerConnection) -> None:
        self.wants_voice = False
        self._connection = connection
        self._waiting: deque[Outgoing] = deque(maxlen=MAX_WAITING)
        self._woken = threading.Event()
        self._thinker = ThreadPoolExecutor(1, "deixis-page-work")
        self._works: deque[Callable[[], None]] = deque(maxlen=MAX_WORKS)
        self._closed = False
        self._sending_since: float | None = None
        self._sent = 0.0

    def start(self, news: Callable[[], Iterable[Json]]) -> None:
        threading.Thread(target=self._run, args=[news], name="deixis-viewer", daemon=True).start()

    def send(self, message: Outgoing) -> None:
        self._waiting.append(message)
        self.wake()

    def wake(self) -> None:
        """Has it look for news now."""
        self._woken.set()

    def later(self, work: Callable[[], None]) -> None:
        """For what may take long in a large world. The news goes on while it runs, and a stop overtakes it."""
        self._works.append(work)
        self._thinker.submit(self._think)

    def notify(self, text: str) -> None:
        """For this page alone, and no part of the conversation."""
        self.send({"type": "notice", "text": text[:1].upper() + text[1:].removesuffix(".") + "."})

    def drop_if_stalled(self) -> None:
        since = self._sending_since
        if since is not None and time.monotonic() - since > STALLED:
            # Closing does not end a send that is blocked, and a TLS socket's own shutdown drops its encryption.
            with suppress(OSError):
                socket.socket.shutdown(self._connection.socket, socket.SHUT_RDWR)

    def close(self) -> None:
        self._closed = True
        self._woken.set()
        self._thinker.shutdown(wait=False, cancel_futures=True)

    def _think(self) -> None:
        try:
            if self._works:
                self._works.popleft()()
        except Exception:
            log.exception("the console could not answer a page")

    def _run(self, news: Callable[[], Iterable[Json]]) -> None:
        while not self._closed:
            self._woken.clear()
            try:
                while self._waiting:
                    self._write(self._waiting.popleft())
                for message in news():
                    self._write(message)
                if time.monotonic() - self._sent >= PULSE:
                    self._write({"type": "pulse"})
            except ConnectionClosed:
                return
            except Exception:
                log.exception("the console could not update a page")
            self._woken.wait(FRAME)

    def _write(self, message: Outgoing) -> None:
        data = message if isinstance(message, bytes) else json.dumps(message, separators=(",", ":"), allow_nan=False)
        self._sending_since = time.monotonic()
        self._connection.send(data)
        self._sending_since, self._sent = None, time.monotonic()
