"""What is kept for good, in one SQLite file: a log of teachings, and named records that are replaced whole."""

import hashlib
import os
import re
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import ValidationError

from agent.errors import StorageError
from agent.files.world import DEMO_HOME, Setting
from agent.teachings import Teaching, Undo, any_teaching
from lexicon.names import name_key

FORMAT_VERSION = 1
FILE_NAME = "memory.sqlite"
LOCK_WAIT = 5.0
"""Seconds to wait for another process's write, which takes milliseconds."""
MAX_ENTRY_BYTES = 256 * 2**20

_APPLICATION_ID = int.from_bytes(b"DXIS")
_TABLE = """
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    world TEXT,
    simulated INTEGER,
    record TEXT,
    written TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    checksum INTEGER NOT NULL,
    content BLOB NOT NULL
)"""
_VISIBLE = "(world IS NULL OR world = :world) AND (:shared OR simulated IS NULL OR simulated = :simulated)"
_OWN = "world IS :world AND (:shared OR simulated IS :simulated)"


@dataclass(frozen=True)
class Memory:
    """One world's part of a memory file. Any thread or process may use it; a write is on disk when it returns.

    Unless `shared`, the simulator and a real robot each see only their own. What is written with `world` None is seen
    from every world of the file, and with `simulated` None by both kinds of robot.
    """

    path: Path
    world: str | None
    simulated: bool | None
    shared: bool = False

    @staticmethod
    def of(setting: Setting, robot: str | None, folder: Path | None) -> "Memory":
        """A world is known by its name, or else by its file, or else by the robot's host."""
        file = setting.path and ("demo" if setting.path.resolve() == DEMO_HOME.resolve() else setting.path.resolve())
        world = name_key(setting.scene.world.name) or str(file or urlsplit(robot or "").hostname or "") or None
        if chosen := folder or os.environ.get("DEIXIS_MEMORY"):
            return Memory(Path(chosen, FILE_NAME), world, simulated=robot is None, shared=folder is not None)
        own = "no-world"
        if file:
            stem = re.sub(r"\W+", "-", Path(file).stem)[:40]
            own = f"{stem}-{hashlib.sha256(os.fsencode(file)).hexdigest()[:10]}"
        return Memory(user_data_path("deixis") / "memory" / own / FILE_NAME, world, simulated=robot is None)

    def teachings(self) -> list[Teaching]:
        """Oldest first, without those that were undone. It checks the whole file. Reading creates nothing."""
        with self._reading() as database:
            if database is None:
                return []
            if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self._damaged()
            return list(self._teachings(database).values())

    def store(self, *teachings: Teaching, records: Mapping[str, bytes | None] = {}) -> None:
        """Adds teachings and replaces records, all or none of them. A record of None is deleted."""
        with self._writing() as database:
            for teaching in teachings:
                if isinstance(teaching, Undo):
                    same = [id for id, kept in self._teachings(database).items() if kept == teaching.teaching]
                    database.executemany("DELETE FROM entries WHERE id = ?", [(id,) for id in same[-1:]])
                else:
                    self._insert(database, None, teaching.model_dump_json().encode())
            for name, content in records.items():
                self._replace(database, name, content)

    def read(self, name: str) -> bytes | None:
        return self.records(name).get(name)

    def records(self, prefix: str) -> dict[str, bytes]:
        """The records whose names begin so, oldest first."""
        with self._reading() as database:
            return {} if database is None else self._records(database, prefix)

    def write(self, name: str, content: bytes | None) -> None:
        self.store(records={name: content})

    def update(self, name: str, change: Callable[[bytes | None], bytes | None]) -> None:
        """Replaces a record with `change` of it. Nobody else writes in between, so `change` must be quick."""
        with self._writing() as database:
            self._replace(database, name, change(self._records(database, name).get(name)))

    def parts(self) -> list["Memory"]:
        """The part of each world and kind of robot that has teachings in this file."""
        with self._reading() as database:
            query = "SELECT DISTINCT world, simulated FROM entries WHERE world NOTNULL AND record ISNULL ORDER BY 1, 2"
            rows = [] if database is None else database.execute(query).fetchall()
        return [replace(self, world=world, simulated=None if kind is None else bool(kind)) for world, kind in rows]

    def _teachings(self, database: sqlite3.Connection) -> dict[int, Teaching]:
        return {id: any_teaching().validate_json(content) for id, _, content in self._rows(database, "record IS NULL")}

    def _records(self, database: sqlite3.Connection, prefix: str) -> dict[str, bytes]:
        rows = self._rows(database, "substr(record, 1, length(:prefix)) = :prefix", prefix)
        return {name: content for _, name, content in rows}

    def _rows(self, database: sqlite3.Connection, which: str, prefix: str = "") -> Iterable[tuple[int, str, bytes]]:
        query = f"SELECT id, record, content, checksum FROM entries WHERE {_VISIBLE} AND {which} ORDER BY id"
        rows = database.execute(query, vars(self) | {"prefix": prefix}).fetchall()
        if any(not isinstance(content, bytes) or zlib.crc32(content) != checksum for *_, content, checksum in rows):
            raise self._damaged()
        return [row[:3] for row in rows]

    def _replace(self, database: sqlite3.Connection, name: str, content: bytes | None) -> None:
        scope = _VISIBLE if content is None else _OWN
        database.execute(f"DELETE FROM entries WHERE record = :name AND {scope}", vars(self) | {"name": name})
        if content is not None:
            self._insert(database, name, content)

    def _insert(self, database: sqlite3.Connection, record: str | None, content: bytes) -> None:
        if len(content) > MAX_ENTRY_BYTES:
            raise StorageError(f"{record or 'a teaching'} is larger than {MAX_ENTRY_BYTES // 2**20} MB")
        database.execute(
            "INSERT INTO entries (world, simulated, record, checksum, content) VALUES (?, ?, ?, ?, ?)",
            (self.world, self.simulated, record, zlib.crc32(content), content),
        )

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection | None]:
        """None if nothing has been written yet."""
        with self._errors():
            if self.path.parent.is_file():
                raise NotADirectoryError(0, f"{self.path.parent} is a file, not a folder")
            if not self.path.exists():
                yield None
                return
            with closing(sqlite3.connect(self.path, LOCK_WAIT)) as database:
                yield None if self._is_blank(database) else database

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._errors():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, LOCK_WAIT, isolation_level=None)) as database, database:
                database.execute("PRAGMA synchronous = EXTRA")
                database.execute("BEGIN IMMEDIATE")
                if self._is_blank(database):
                    database.execute(_TABLE)
                    database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
                yield database

    def _is_blank(self, database: sqlite3.Connection) -> bool:
        """Refuses a file that is not ours to read or write."""
        application, version, tables = database.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != _APPLICATION_ID and tables:
            raise StorageError(f"{self.path} is not a Deixis memory")
        if version > FORMAT_VERSION:
            raise StorageError(f"{self.path} has format {version}, and this Deixis reads {FORMAT_VERSION}: upgrade it")
        # SQLite takes a file of one byte for an empty one.
        if not tables and self.path.stat().st_size == 1:
            raise self._damaged()
        return not tables

    def _damaged(self) -> StorageError:
        return StorageError(f"the memory {self.path} is damaged, and was left as it is: restore it, or move it away")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged() from None
            raise StorageError(f"cannot use the memory {self.path}: {getattr(error, 'strerror', error)}") from None
        except UnicodeDecodeError:
            raise self._damaged() from None
        except ValidationError:
            raise StorageError(f"{self.path} holds a teaching that this Deixis cannot read: upgrade it") from None
