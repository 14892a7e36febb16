"""A bounded log of turns, from which any can be saved as a case. It holds text, and never audio."""

import logging
import os
import secrets
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from platformdirs import user_state_path
from pydantic import BaseModel, ValidationError

from agent.cases.entries import deeds_of
from agent.dialogue.turn import Status, Turn
from agent.errors import StorageError
from agent.robot.actions import Navigate
from grammar.cascade import MAX_CHARACTERS
from grounding.scene import Scene

MAX_BYTES = 2**20
"""Of the log. One older file of that size is kept beside it."""

log = logging.getLogger(__name__)


class Logged(BaseModel):
    """`run` is the same for the turns of one conversation. `ends` is the place that the robot drove to."""

    run: str
    world: Path | None
    heard_at: datetime
    ended_at: datetime
    say: str
    confidence: float
    status: Status
    reply: str
    does: list[str] | None
    ends: str | None


def journal_path() -> Path | None:
    """`$DEIXIS_LOG` names another file, or is "off"."""
    chosen = os.environ.get("DEIXIS_LOG")
    return None if chosen == "off" else Path(chosen) if chosen else user_state_path("deixis") / "turns.jsonl"


class _PrivateFile(RotatingFileHandler):
    def _open(self) -> Any:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        Path(self.baseFilename).touch(mode=0o600)
        return super()._open()

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk must not end the dialogue."""
        log.warning("turns are no longer logged: cannot write %s", self.baseFilename)
        self.addFilter(lambda record: False)


class Journal:
    def __init__(self, path: Path, world: Path | None) -> None:
        self._file = _PrivateFile(path, maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8", delay=True)
        self._run, self._world = secrets.token_hex(4), world.resolve() if world else None

    def write(self, turn: Turn, scene: Scene) -> None:
        drove = turn.status is Status.DONE and any(isinstance(action, Navigate) for action in turn.actions)
        places = scene.world.places_at(scene.pose.position) if drove and scene.pose else []
        entry = Logged(
            run=self._run,
            world=self._world,
            heard_at=turn.heard_at,
            ended_at=datetime.now(),
            say=_printable(turn.heard[: MAX_CHARACTERS + 1]),
            confidence=turn.confidence,
            status=turn.status,
            reply=_printable(turn.reply),
            does=deeds_of(turn) if turn.actions else None,
            ends=next((place.name for place in places if place.outline), None),
        )
        self._file.handle(logging.makeLogRecord({"msg": entry.model_dump_json()}))

    def close(self) -> None:
        try:
            self._file.close()
        except OSError as error:
            log.warning("the last turns were not logged: %s", error.strerror)


def read_journal(path: Path) -> list[Logged]:
    """In the order in which they were heard. A line that a crash cut short is left out."""
    turns = []
    try:
        for file in filter(Path.exists, (path.with_name(f"{path.name}.1"), path)):
            for line in file.read_bytes().splitlines():
                try:
                    turns.append(Logged.model_validate_json(line))
                except ValidationError:
                    continue
    except OSError as error:
        raise StorageError(f"cannot read the log {path}: {error.strerror}") from None
    return sorted(turns, key=lambda turn: turn.heard_at)


def as_case(turns: list[Logged]) -> dict[str, Any]:
    """The content of a case file for the last turn, with the earlier ones of its conversation that lead up to it."""
    run = [turn for turn in turns if turn.run == turns[-1].run]
    entries = []
    for earlier, turn in zip([None, *run], run, strict=False):
        entry = turn.model_dump(mode="json", include={"say", "status", "does", "ends"}, exclude_none=True)
        if turn.confidence < 1:
            entry["confidence"] = round(turn.confidence, 2)
        if earlier and earlier.ended_at > turn.heard_at:
            entry["after"] = round((turn.heard_at - earlier.heard_at).total_seconds(), 2)
        entries.append(entry)
    world = {"world": str(run[-1].world)} if run[-1].world else {}
    return world | {"cases": [{"name": run[-1].say, "turns": entries}]}


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
