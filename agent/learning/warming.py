"""Loads, at the first idle moment or after the first turn, what only some sentences need."""

import threading

from agent.dialogue.effects import Store
from agent.dialogue.events import Event, Heard, Tick
from agent.learning import Learner
from grammar.chart import shipped_parser
from grounding.scene import Scene
from lexicon.english import english_words


class Warming(Learner):
    _thread: threading.Thread | None = None

    def notice(self, happening: Event | Store, scene: Scene) -> None:
        if self._thread is None and isinstance(happening, Tick | Heard):
            self._thread = threading.Thread(target=_load, args=(scene,), name="deixis-warming", daemon=True)
            self._thread.start()

    def close(self) -> None:
        if self._thread is not None:
            self._thread.join()


def _load(scene: Scene) -> None:
    shipped_parser()
    english_words()
    _ = scene.floor().regions
