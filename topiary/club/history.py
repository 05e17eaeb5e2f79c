"""The history: games, their pictures and their undo steps, in one SQLite file.

Each call is one transaction, so a kill leaves either all of a change or none.
"""

from __future__ import annotations

import re
import secrets
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from topiary.club import deleted, ledger, people, rows, twins, versions
from topiary.club.nights import night_of
from topiary.club.records import Conflict, Damaged, DamagedPicture, Logged, Missing, Record
from topiary.club.results import TOPIARY, Result
from topiary.club.rows import Content, Row
from topiary.club.schema import MIGRATIONS
from topiary.plays.play import Play
from topiary.storage.database import Database
from topiary.storage.faults import Full
from topiary_scorer.words import say

_NAMED_BY_CONTENT = re.compile(r"([0-9a-f]{16})\.")
"""As an `Album` names what it holds, which shows whether a byte has changed since."""


class History:
    def __init__(self, path: Path) -> None:
        """Bring the file up to date at once, so that a fault shows before a game depends on it."""
        self.database = Database(path, MIGRATIONS)
        with suppress(Full), self.database.writing() as db:
            deleted.tidy_up(db)

    def add(
        self,
        play: Play,
        source: str,
        pictures: Mapping[str, bytes] | None = None,
        played: datetime | None = None,
        original: bytes | None = None,
    ) -> Record:
        """`original` is the file that the game came from. Only its digest is kept."""
        origin = None if original is None else twins.digest(original)
        with self.database.writing() as db:
            game_id = _add(db, play, source, played or datetime.now(), origin)
            rows.add_pictures(db, game_id, pictures or {})
            return _record(db, game_id)

    def log(self, result: Result, played: datetime | None = None) -> Logged:
        """The same result twice in a night is taken for one game."""
        when = played or datetime.now()
        origin = twins.digest(f"{night_of(when)} {rows.text_of(result)}".encode())
        with self.database.writing() as db:
            game_id = _add(db, result, result.kind, when, origin)
        return self.logged(game_id)

    def entry(self, game_id: str) -> Record | Logged:
        """A game of any kind."""
        with self.database.reading() as db:
            return rows.entry_of(db, rows.kept(db, game_id))

    def get(self, game_id: str, revision: int | None = None) -> Record:
        """With a `revision`, raise `Conflict` unless that is the latest."""
        with self.database.reading() as db:
            return _record(db, game_id, revision)

    def logged(self, game_id: str) -> Logged:
        if not isinstance(entry := self.entry(game_id), Logged):
            raise Missing(say("This is not a pyramid game."))
        return entry

    def has(self, game_id: str) -> bool:
        with self.database.reading() as db:
            query = "SELECT 1 FROM games WHERE id = ? AND deleted IS NULL"
            return db.execute(query, (game_id,)).fetchone() is not None

    def holding(self, original: bytes) -> Record | None:
        """The game that came from this very file, if there is one."""
        with self.database.reading() as db, suppress(Damaged):
            if game_id := twins.holding(db, twins.digest(original)):
                return _record(db, game_id)
        return None

    def recent(self, most: int) -> list[Record]:
        return self._latest(f"kind = '{TOPIARY}' AND listed AND deleted IS NULL", most)

    def finished(self, most: int) -> list[Record]:
        """The latest photographed games that count."""
        return self._latest("photographed AND counts", most)

    def last_company(self) -> Record | None:
        """The latest game whose players were named or seated."""
        return next(iter(self._latest("company", 1)), None)

    def save(
        self, game_id: str, revision: int, play: Play, pictures: Mapping[str, bytes] | None = None
    ) -> Record:
        """Replace the play that was at `revision`, keeping it for undo."""
        with self.database.writing() as db:
            before, row = _record(db, game_id, revision), rows.fetch(db, game_id)
            if rows.text_of(before.play) == (text := rows.text_of(play)):
                return before
            seated = {name: row.players.get(c, "") for c, name in before.play.names.items()}
            players = people.identify(db, play.names, seated)
            rows.add_pictures(db, game_id, pictures or {})
            versions.change(db, row, replace(row, text=text, players=players))
            return _record(db, game_id)

    def undo(self, game_id: str, revision: int) -> Record:
        with self.database.writing() as db:
            if _record(db, game_id, revision).can_undo:
                versions.undo(db, rows.fetch(db, game_id))
            return _record(db, game_id)

    def set_played(self, game_id: str, played: datetime) -> Record | Logged:
        """Change a game's date. It touches nothing else, so it needs no revision."""
        with self.database.writing() as db:
            if (row := rows.kept(db, game_id)).played != played:
                versions.change(db, row, replace(row, played=played))
        return self.entry(game_id)

    def set_separate(self, game_id: str, separate: bool) -> Record | Logged:
        """Say whether a game counts even though an earlier one is of the same table."""
        with self.database.writing() as db:
            row = rows.kept(db, game_id)
            if row.separate != separate and rows.entry_of(db, row).duplicate_of:
                versions.change(db, row, replace(row, separate=separate), undoable=False)
        return self.entry(game_id)

    def note_lesson(self, game_id: str, lesson: str) -> Record:
        with self.database.writing() as db:
            rows.update(db, game_id, lesson=lesson)
            return _record(db, game_id)

    def delete(self, game_id: str) -> None:
        """It can be brought back for `deleted.KEPT_DAYS`."""
        with self.database.writing() as db:
            deleted.put_away(db, game_id)

    def picture(self, game_id: str, name: str) -> bytes:
        """A JPEG, or whatever else was kept with the game under that name."""
        try:
            with self.database.reading() as db:
                content = rows.picture(db, game_id, name)
        except Damaged:
            raise DamagedPicture from None
        named = _NAMED_BY_CONTENT.match(name)
        if named and not twins.digest(content).startswith(named[1]):
            raise DamagedPicture
        return content

    def _latest(self, condition: str, most: int) -> list[Record]:
        """Damaged games are passed over."""
        records: list[Record] = []
        with self.database.reading() as db:
            query = f"SELECT id FROM games WHERE {condition} ORDER BY played DESC, rowid DESC"
            for (game_id,) in db.execute(query):
                if len(records) == most:
                    break
                with suppress(Damaged):
                    records.append(_record(db, game_id))
        return records


def _add(
    db: sqlite3.Connection, content: Content, source: str, played: datetime, origin: str | None
) -> str:
    deleted.tidy_up(db)
    kind = content.kind if isinstance(content, Result) else TOPIARY
    text, players = rows.text_of(content), people.identify(db, content.names)
    when = played.replace(microsecond=0, tzinfo=None)
    source = source.encode(errors="replace").decode()  # a file's name need not be Unicode
    row = Row(secrets.token_hex(6), kind, 1, when, source, text, players, origin=origin)
    row = rows.insert(db, row)
    versions.stamp(db, row)
    twins.notice(db, row, content)
    ledger.enter(db, row.id)
    return row.id


def _record(db: sqlite3.Connection, game_id: str, revision: int | None = None) -> Record:
    record = rows.entry_of(db, rows.kept(db, game_id))
    if not isinstance(record, Record):
        raise Missing(say("This is not a game of Topiary."))
    if revision not in (None, record.revision):
        raise Conflict(record)
    return record
