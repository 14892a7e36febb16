"""What was taught, in one SQLite file. It is a log: a later teaching of a name outranks an earlier one."""

import hashlib
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import ValidationError

from agent.errors import StorageError
from agent.files.world import DEMO_HOME, Setting
from agent.teachings import Teaching, any_teaching
from lexicon.names import name_key

FORMAT_VERSION = 1
FILE_NAME = "memory.sqlite"
_APPLICATION_ID = int.from_bytes(b"DXIS")
_TABLE = """
CREATE TABLE teachings (
    id INTEGER PRIMARY KEY,
    world TEXT NOT NULL,
    simulated INTEGER NOT NULL,
    taught_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    content TEXT NOT NULL
)"""


@dataclass(frozen=True)
class Memory:
    """One world's part of a memory file. Unless `shared`, the simulator and a real robot each see only their own."""

    path: Path
    world: str
    simulated: bool
    shared: bool = False

    @staticmethod
    def of(setting: Setting, robot: str | None, folder: Path | None) -> "Memory":
        """A world is known by its name, or else by its file, or else by the robot's host."""
        file = setting.path and ("demo" if setting.path.resolve() == DEMO_HOME.resolve() else setting.path.resolve())
        origin = str(file or urlsplit(robot or "").hostname)
        name = name_key(setting.scene.world.name)
        chosen = folder or os.environ.get("DEIXIS_MEMORY")
        if chosen:
            return Memory(Path(chosen, FILE_NAME), name or origin, simulated=robot is None, shared=folder is not None)
        stem = re.sub(r"\W+", "-", Path(origin).stem)[:40]
        own = f"{stem}-{hashlib.sha256(os.fsencode(origin)).hexdigest()[:10]}"
        return Memory(user_data_path("deixis") / "memory" / own / FILE_NAME, name or origin, simulated=robot is None)

    def teachings(self) -> list[Teaching]:
        """Oldest first. Reading creates nothing."""
        with self._errors():
            if self.path.parent.is_file():
                raise NotADirectoryError(0, f"{self.path.parent} is a file, not a folder")
            if not self.path.exists():
                return []
            with closing(sqlite3.connect(self.path)) as database:
                if self._is_blank(database):
                    return []
                query = "SELECT content FROM teachings WHERE world = ? AND (? OR simulated = ?) ORDER BY id"
                rows = database.execute(query, (self.world, self.shared, self.simulated))
                return [any_teaching().validate_json(content) for (content,) in rows]

    def store(self, teaching: Teaching) -> None:
        """It is on disk when this returns."""
        with self._errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, isolation_level=None)) as database, database:
                database.execute("PRAGMA synchronous = EXTRA")
                database.execute("BEGIN IMMEDIATE")
                if self._is_blank(database):
                    database.execute(_TABLE)
                    database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
                database.execute(
                    "INSERT INTO teachings (world, simulated, content) VALUES (?, ?, ?)",
                    (self.world, self.simulated, teaching.model_dump_json()),
                )

    def _is_blank(self, database: sqlite3.Connection) -> bool:
        """Refuses a file that is not ours to read or write."""
        application, version, tables = database.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != _APPLICATION_ID and tables:
            raise StorageError(f"{self.path} is not a Deixis memory")
        if version > FORMAT_VERSION:
            raise StorageError(f"{self.path} has format {version}, and this Deixis reads {FORMAT_VERSION}: upgrade it")
        return not tables

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"cannot use the memory {self.path}: {getattr(error, 'strerror', error)}") from None
        except ValidationError:
            raise StorageError(f"cannot use the memory {self.path}: a teaching in it is damaged") from None
