"""The short way from "stop" to the wire, which waits for neither the parser nor the dialogue's thread."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace

from agent.dialogue.effects import Effect, Run, TurnEnded
from agent.robot.actions import Action
from agent.robot.protocol import Cancel, Goal, Result


class Brake:
    """All goals and cancels pass through it. Any thread may use it.

    From `hold` until `release`, the dialogue is still working on what was said before the stop, so its goals are
    dropped, and so are its calls of a skill's function. It then learns of the stop, and cancels them like any other.
    """

    def __init__(self, send: Callable[[Goal | Cancel], None]) -> None:
        self._send = send
        self._changed = threading.Condition()
        self._holds = 0
        self._open: str | None = None
        self._dropped: list[Action] = []

    def hold(self) -> None:
        with self._changed:
            self._holds += 1

    def release(self) -> None:
        with self._changed:
            self._holds -= 1

    def cancel(self, also_at_rest: bool) -> None:
        with self._changed:
            if self._open or also_at_rest:
                self._send(Cancel(id=self._open))

    def pass_on(self, effects: Iterable[Effect]) -> list[Effect]:
        """Sends what is for the controller, and returns the effects without any trace of a dropped goal."""
        passed: list[Effect] = []
        with self._changed:
            for effect in effects:
                if isinstance(effect, Goal) and self._holds:
                    self._dropped.append(effect.action)
                    continue
                if isinstance(effect, Run) and self._holds:
                    continue
                if isinstance(effect, Goal):
                    self._open = effect.id
                if isinstance(effect, Goal | Cancel):
                    self._send(effect)
                passed.append(self._corrected(effect) if isinstance(effect, TurnEnded) else effect)
        return passed

    def ended(self, result: Result) -> None:
        with self._changed:
            if result.id == self._open:
                self._open = None
                self._changed.notify_all()

    def wait(self, timeout: float) -> None:
        """Until the last goal that went out has its result."""
        with self._changed:
            self._changed.wait_for(lambda: self._open is None, timeout)

    def _corrected(self, ended: TurnEnded) -> TurnEnded:
        """A dropped goal is always the last of its turn."""
        actions = ended.turn.actions
        for index, dropped in enumerate(self._dropped):
            if actions and actions[-1] is dropped:
                del self._dropped[index]
                return replace(ended, turn=replace(ended.turn, actions=actions[:-1]))
        return ended
