"""The dialogue's queue of events. A robot that reports faster than the dialogue can follow loses its oldest reports."""

import logging
import queue
import threading
from collections import Counter, OrderedDict, defaultdict, deque
from itertools import count

from agent.dialogue.events import Event
from agent.robot.protocol import ControllerHello, Heartbeat, Report, load_of

MAX_BACKLOG = 2000
"""The load that may wait of each type of report: two full messages of detections, or about 0.2 s of work."""

log = logging.getLogger(__name__)


class Inbox:
    """First in, first out; any thread may use it, and `put` never blocks.

    A flood of one type of report displaces no other type, and never the newest of its own. Nor is anything lost of
    an introduction, from a hello to the next heartbeat, which the link keeps within bounds.
    """

    def __init__(self) -> None:
        self._filled = threading.Condition()
        self._numbers = count()
        self._events: OrderedDict[int, Event | None] = OrderedDict()
        self._losable: defaultdict[type, deque[tuple[int, int]]] = defaultdict(deque)
        self._loads = Counter[type]()
        self._introducing = False
        self._warned: set[type] = set()

    def qsize(self) -> int:
        return len(self._events)

    def put(self, event: Event | None) -> None:
        kind, news = type(event), False
        with self._filled:
            self._events[number := next(self._numbers)] = event
            if isinstance(event, ControllerHello | Heartbeat):
                self._introducing = isinstance(event, ControllerHello)
            elif isinstance(event, Report) and not self._introducing:
                self._losable[kind].append((number, load := load_of(event)))
                self._loads[kind] += load
                while self._loads[kind] > MAX_BACKLOG and len(self._losable[kind]) > 1:
                    del self._events[self._strike_oldest(kind)]
                    news |= kind not in self._warned
                    self._warned.add(kind)
            self._filled.notify()
        if news:
            log.warning("the robot reports faster than I can follow: dropping old messages of type %s", kind.__name__)

    def get(self, timeout: float | None = None) -> Event | None:
        """Raises `queue.Empty` after the timeout."""
        with self._filled:
            if not self._filled.wait_for(self.qsize, timeout):
                raise queue.Empty
            number, event = self._events.popitem(last=False)
            if (losable := self._losable.get(type(event))) and losable[0][0] == number:
                self._strike_oldest(type(event))
            return event

    def _strike_oldest(self, kind: type) -> int:
        number, load = self._losable[kind].popleft()
        self._loads[kind] -= load
        return number
