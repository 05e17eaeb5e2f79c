"""The one way to open, migrate and write an SQLite file.

Each block is one transaction on a connection of its own, so threads and processes can share a
file, and a kill leaves either all of a change or none.
"""

from __future__ import annotations

import os
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from topiary.storage.faults import NO_ROOM, Busy, Damaged, Full, StorageFault, TooNew, Unwritable
from topiary.storage.names import unused

LOCK_WAIT_S = 30

Migration = Callable[[sqlite3.Connection], None]
"""One step from a version to the next. It must not commit; foreign keys are off meanwhile."""

_FAULTS: dict[int, type[StorageFault]] = {
    sqlite3.SQLITE_FULL: Full,
    sqlite3.SQLITE_BUSY: Busy,
    sqlite3.SQLITE_LOCKED: Busy,
    sqlite3.SQLITE_READONLY: Unwritable,
    sqlite3.SQLITE_CANTOPEN: Unwritable,
    sqlite3.SQLITE_PERM: Unwritable,
    sqlite3.SQLITE_IOERR: Unwritable,
    sqlite3.SQLITE_IOERR_WRITE: Full,  # how SQLite reports a spent quota
}
"""By SQLite's result code, or its primary part. Any other means that the file is damaged."""

_IN_MEMORY: dict[tuple[Path, int], tuple[str, sqlite3.Connection]] = {}
"""For each old file that could not be upgraded, as of its last change: the address of an upgraded
copy in memory, and the connection that keeps it there."""


def statements(*sql: str) -> Migration:
    """A migration that is only SQL."""

    def run(db: sqlite3.Connection) -> None:
        for statement in sql:
            db.execute(statement)

    return run


@dataclass(frozen=True, slots=True)
class Database:
    """A file and its migrations. Every use raises a `StorageFault` if the file is at fault."""

    path: Path
    migrations: tuple[Migration, ...]
    """The first makes version 1 from nothing, the second version 2 from that, and so on."""
    derive: Migration = lambda _: None
    """Works out, after any migration, all that follows from the stored data. It is today's code
    on today's tables, so that no migration need call any."""

    @property
    def version(self) -> int:
        return len(self.migrations)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One steady view. Where nothing was ever written it is empty, and leaves no file."""
        with self._opened(create=False) as db:
            db.execute("PRAGMA query_only = ON")
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One change, which is stored when the block ends, and undone if it raises."""
        with self._opened(create=True) as db:
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")

    def check(self) -> None:
        """Raise `Damaged` if any page is. It reads the whole file."""
        with self.reading() as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged(self.path)

    def set_aside(self) -> Path:
        """Rename the file, so that the next write starts afresh, and say what it is now called."""
        aside = unused(self.path.with_stem(f"{self.path.stem}-damaged"))
        with _explained(self.path):
            self.path.rename(aside)
            if (journal := Path(f"{self.path}-journal")).exists():
                journal.rename(f"{aside}-journal")
        return aside

    def copies(self) -> list[Path]:
        """The files that upgrades and `set_aside` have left beside this one."""
        stem, suffix = self.path.stem, self.path.suffix
        patterns = (f"{stem}-v[0-9]*{suffix}", f"{stem}-damaged*{suffix}")
        return [found for pattern in patterns for found in self.path.parent.glob(pattern)]

    @contextmanager
    def _opened(self, create: bool) -> Iterator[sqlite3.Connection]:
        with _explained(self.path):
            if create and not self.path.exists():
                self._create()
            on_disk = self.path.exists()
            with closing(_connect(self.path if on_disk else ":memory:")) as db:
                db.execute("PRAGMA secure_delete = ON")
                found = self._found_version(db)
                if on_disk and not found:
                    raise Damaged(self.path)
                if found == self.version:
                    yield db
                elif create or not on_disk:
                    self._migrate(db)
                    yield db
                else:
                    with closing(_connect(self._upgraded_to_read(db))) as upgraded:
                        yield upgraded

    def _create(self) -> None:
        """The file appears whole, so an empty one is known to have lost its contents."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        part = self.path.with_name(f".{secrets.token_hex(8)}.part")
        try:
            with closing(_connect(part)) as db:
                self._migrate(db)
            # Unlike renaming, linking never replaces what another process has just made.
            with suppress(OSError, AttributeError):
                os.link(part, self.path)
            if not self.path.exists():  # a memory stick and a browser have no links
                part.rename(self.path)
        finally:
            part.unlink(missing_ok=True)

    def _upgraded_to_read(self, db: sqlite3.Connection) -> Path | str:
        """In a read-only folder or on a full disk, only a copy in memory is upgraded."""
        state = self.path, self.path.stat().st_mtime_ns
        if state not in _IN_MEMORY:
            with suppress(Full, Unwritable), _explained(self.path):
                self._migrate(db)
                return self.path
            db.rollback()
            address = f"file:{secrets.token_hex(8)}?mode=memory&cache=shared"
            db.backup(memory := _connect(address))
            self._migrate(memory, keep_copy=False)
            _IN_MEMORY[state] = address, memory
        return _IN_MEMORY[state][0]

    def _found_version(self, db: sqlite3.Connection) -> int:
        found, tables = db.execute(
            "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
        if found > self.version:
            raise TooNew(self.path)
        if found < 0 or (found == 0 and tables):
            raise Damaged(self.path)
        return int(found)

    def _migrate(self, db: sqlite3.Connection, keep_copy: bool = True) -> None:
        db.execute("BEGIN IMMEDIATE")
        found = self._found_version(db)  # another process may have got there first
        copy = unused(self.path.with_stem(f"{self.path.stem}-v{found}"))
        try:
            if keep_copy and 0 < found < self.version:
                self._copy_to(copy)
            for migration in self.migrations[found:]:
                migration(db)
            if found < self.version:
                self.derive(db)
            db.execute(f"PRAGMA user_version = {self.version}")
            db.execute("COMMIT")
        except Exception:
            with suppress(OSError):
                copy.unlink()
            raise

    def _copy_to(self, copy: Path) -> None:
        """The copy gets its name once it is whole. The next upgrade clears what a kill left."""
        part = self.path.with_name(f".{self.path.name}.part")
        try:
            part.unlink(missing_ok=True)
            # SQLite copies from no connection that is writing.
            with closing(_connect(self.path)) as reader, closing(_connect(part)) as writer:
                writer.execute("PRAGMA journal_mode = OFF")
                reader.backup(writer)
            part.rename(copy)
        finally:
            part.unlink(missing_ok=True)


def _connect(place: Path | str) -> sqlite3.Connection:
    is_address = isinstance(place, str)
    return sqlite3.connect(place, timeout=LOCK_WAIT_S, isolation_level=None, uri=is_address)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (StorageFault, sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        raise (_FAULTS.get(code) or _FAULTS.get(code & 0xFF, Damaged))(path) from error
    except OSError as error:
        raise (Full if error.errno in NO_ROOM else Unwritable)(path) from error
