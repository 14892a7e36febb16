"""Looks at the controller's frames on a thread of its own. Only the newest waits, so it never falls behind."""

import logging
import threading
import time

from agent.dialogue.effects import Store
from agent.dialogue.events import Event, Learned
from agent.learning import Learner, Surroundings
from agent.robot.protocol import Detections, Frame
from agent.vision.sight import Sight
from grounding.scene import Scene

FRAME_PERIOD = 0.2
"""Seconds between the frames that are looked at, at least, so that a fast camera does not take a whole core."""
SIGHT_LASTS = 5.0
"""Seconds after which a frame no longer shows what "this" is."""
CLOSE_WAIT = 3.0
"""Seconds. A frame is done by then, and a download is not waited for."""

log = logging.getLogger(__name__)


class Watcher(Learner):
    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self._waiting: tuple[Frame, Scene, float] | None = None
        self._changed = threading.Condition()
        self._closed = False
        self._thread: threading.Thread | None = None
        self._shown_at: float | None = None

    def notice(self, happening: Event | Store, scene: Scene) -> None:
        with self._changed:
            if self._shown_at is not None and time.monotonic() - self._shown_at > SIGHT_LASTS:
                self._shown_at = None
                self._post(Sight())
            if isinstance(happening, Frame):
                self._waiting = happening, scene, time.monotonic()
                self._changed.notify()
                if self._thread is None:
                    self._thread = threading.Thread(target=self._run, name="deixis-vision", daemon=True)
                    self._thread.start()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        if self._thread is not None:
            self._thread.join(CLOSE_WAIT)

    def _run(self) -> None:
        # Imported here because it is slow to import, and most robots send no frames.
        from agent.vision.perception import Perception

        perception = Perception(self.surroundings.memory, self.surroundings.dry_run)
        failed = False
        while waiting := self._next():
            (frame, scene, came), began = waiting, time.monotonic()
            try:
                for percept in perception.percepts(frame, scene):
                    with self._changed:
                        self._post(percept)
                        if isinstance(percept, Sight):
                            self._shown_at = came
            except Exception:
                # One odd frame must not leave the robot blind.
                if not failed:
                    log.exception("a camera frame could not be looked at")
                failed = True
            with self._changed:
                self._changed.wait_for(lambda: self._closed, began + FRAME_PERIOD - time.monotonic())

    def _post(self, percept: object) -> None:
        kept = Learned(lambda world: world.having_learned(percept))
        self.surroundings.post(percept if isinstance(percept, Detections) else kept)

    def _next(self) -> tuple[Frame, Scene, float] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._waiting)
            waiting, self._waiting = self._waiting, None
            return None if self._closed else waiting
