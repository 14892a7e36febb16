"""`Ears` on threads of their own, for audio that does not wait."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Generic, TypeVar

from agent.speech.activity import Block, frames_in
from agent.speech.devices import MAX_BACKLOG
from agent.speech.ears import Ears
from agent.speech.recognizer import Samples

_Item = TypeVar("_Item")


class LiveEars(ExitStack):
    """Each path has a thread, so "stop" never waits for a command to be decoded. Use it in a `with` block."""

    def __init__(self, ears: Ears) -> None:
        super().__init__()
        slow = _Worker("deixis-understand", ears.understand)
        self._quick: _Worker[Block] = _Worker("deixis-sense", lambda blocks: slow.put(ears.sense(blocks)))
        self.callback(slow.close)
        self.callback(self._quick.close)

    def put(self, samples: Samples, end: float | None = None) -> None:
        """Returns at once. `end` is when the samples arrived, by `time.monotonic`. A thread's fault is raised here."""
        self._quick.put([Block(samples, time.monotonic() if end is None else end)])


class _Worker(Generic[_Item]):
    """Hands `work` all that has piled up since its last call."""

    def __init__(self, name: str, work: Callable[[list[_Item]], None]) -> None:
        self._work = work
        self._items: deque[_Item] = deque(maxlen=frames_in(MAX_BACKLOG))
        self._changed = threading.Condition()
        self._closed = False
        self._fault: Exception | None = None
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def put(self, items: Sequence[_Item]) -> None:
        if self._fault:
            raise self._fault
        with self._changed:
            self._items.extend(items)
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._items or self._closed)
                if self._closed:
                    return
                items = list(self._items)
                self._items.clear()
            try:
                self._work(items)
            except Exception as error:
                self._fault = error
                return
