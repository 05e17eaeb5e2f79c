"""The history: games, their pictures and their undo steps, in one SQLite file.

Each call is one transaction, so a kill leaves either all of a change or none.
"""

from __future__ import annotations

import json
import secrets
import sqlite3
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from topiary.club import contents, ledger, people, roster, rows, upgrading, versions
from topiary.club.contents import Content
from topiary.club.deleted import Bin
from topiary.club.nights import moved_to, night_of
from topiary.club.records import Conflict, DamagedGame, Logged, Missing, Record
from topiary.club.rows import Row
from topiary.club.schema import MIGRATIONS
from topiary.club.scoresheets import TOPIARY, Scoresheet
from topiary.plays.names import name_key
from topiary.plays.play import Play
from topiary.plays.players import rename
from topiary.storage.database import Database
from topiary.storage.faults import Damaged
from topiary_scorer.words import say


class History:
    def __init__(self, path: Path) -> None:
        self.database = Database(path, MIGRATIONS, upgrading.derive)

    def add(
        self,
        play: Play,
        source: str,
        pictures: Mapping[str, bytes] | None = None,
        played: datetime | None = None,
        original: bytes | None = None,
    ) -> Record:
        """`original` is the file that the game came from. Only its digest is kept."""
        Bin(self.database).tidy_up()
        with self.database.writing() as db:
            game_id = _add(db, play, source, played or datetime.now(), original)
            rows.add_pictures(db, game_id, pictures or {})
            return _record(db, game_id)

    def log(self, sheet: Scoresheet, played: datetime | None = None) -> Logged:
        """The same result twice in a night is taken for one game."""
        when = played or datetime.now()
        seats = sorted((name_key(s.name) or s.colour, s.score or 0, s.won) for s in sheet.seats)
        result = json.dumps([str(night_of(when)), sheet.kind, seats, sheet.table], sort_keys=True)
        with self.database.writing() as db:
            game_id = _add(db, sheet, sheet.kind, when, result.encode())
        return self.logged(game_id)

    def log_again(self, game_id: str, sheet: Scoresheet) -> Logged:
        """Put a corrected result in place of the one that was logged."""
        if self.logged(game_id).scoresheet.kind != sheet.kind:
            raise Missing(say("This game is not in the history. It may have been deleted."))
        with self.database.writing() as db:
            _save(db, rows.kept(db, game_id), sheet)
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
        return bool(self._ids("id = ? AND deleted IS NULL", game_id))

    def holding(self, original: bytes) -> Record | None:
        """The game that came from this very file, if there is one."""
        for game_id in self._ids("origin = ? AND listed", rows.digest(original)):
            with suppress(DamagedGame, Missing):
                return self.get(game_id)
        return None

    def was_deleted(self, original: bytes) -> bool:
        """Whether a game that came from this very file has been deleted, or erased."""
        return bool(self._ids("origin = ? AND deleted IS NOT NULL", rows.digest(original)))

    def recent(self, most: int) -> list[Record]:
        return self._latest(f"kind = '{TOPIARY}' AND listed AND deleted IS NULL", most)

    def finished(self, most: int) -> list[Record]:
        """The latest photographed games that count."""
        return self._latest("photographed AND counts", most)

    def last_company(self, but: str | None = None) -> Record | None:
        """The latest game whose players were named or seated."""
        return next((each for each in self._latest("company", 2) if each.id != but), None)

    def set_aside_if_ruined(self) -> Path | None:
        """Rename a file that cannot even be opened, and say what it is now called."""
        try:
            self.recent(1)
        except Damaged:
            return self.database.set_aside()
        return None

    def save(
        self, game_id: str, revision: int, play: Play, pictures: Mapping[str, bytes] | None = None
    ) -> Record:
        """Replace the play that was at `revision`, keeping it for undo."""
        with self.database.writing() as db:
            _record(db, game_id, revision)
            rows.add_pictures(db, game_id, pictures or {})
            _save(db, rows.fetch(db, game_id), play)
            return _record(db, game_id)

    def undo(self, game_id: str, revision: int) -> Record:
        with self.database.writing() as db:
            if _record(db, game_id, revision).can_undo:
                versions.undo(db, rows.fetch(db, game_id))
            return _record(db, game_id)

    def set_played(self, game_id: str, played: datetime) -> Record | Logged:
        """Change a game's date. It touches nothing else, so it needs no revision."""
        with self.database.writing() as db:
            versions.edit(db, row := rows.kept(db, game_id), replace(row, played=played))
        return self.entry(game_id)

    def set_night(self, game_ids: Iterable[str], night: date) -> None:
        """Each game keeps its time of day."""
        with self.database.writing() as db:
            for game_id in game_ids:
                row = rows.kept(db, game_id)
                versions.edit(db, row, replace(row, played=moved_to(row.played, night)))

    def set_names(self, game_ids: Iterable[str], names: Mapping[str, str]) -> None:
        """Name these colours, in each game that has them."""
        with self.database.writing() as db:
            for game_id in game_ids:
                row = rows.kept(db, game_id)
                now = contents.named(row.content(), people.names(db, row.seated))
                if isinstance(now, Play):
                    given = {c: name for c, name in names.items() if c in now.game.players}
                    _save(db, row, rename(now, given))
                else:
                    every = {s.colour: names.get(s.colour, s.name) for s in now.seats}
                    _save(db, row, now.named({c: name for c, name in every.items() if name}))

    def set_separate(self, game_id: str, separate: bool) -> Record | Logged:
        """Say whether a game counts even though an earlier one is of the same table."""
        with self.database.writing() as db:
            row = rows.kept(db, game_id)
            if row.separate != separate and rows.entry_of(db, row).duplicate_of:
                versions.change(db, row, replace(row, separate=separate, revision=row.revision + 1))
        return self.entry(game_id)

    def note_lesson(self, game_id: str, lesson: str) -> Record:
        with self.database.writing() as db:
            versions.change(db, row := rows.kept(db, game_id), replace(row, lesson=lesson))
            return _record(db, game_id)

    def delete(self, game_id: str) -> None:
        """It can be brought back for `deleted.KEPT_DAYS`."""
        Bin(self.database).put(game_id)

    def picture(self, game_id: str, name: str) -> bytes:
        """A JPEG, or whatever else was kept with the game under that name."""
        if not self.has(game_id):
            raise Missing(say("This picture is not in the history."))
        with self.database.reading() as db:
            return rows.picture(db, game_id, name)

    def _ids(self, condition: str, value: str) -> list[str]:
        with self.database.reading() as db:
            query = f"SELECT id FROM games WHERE {condition} ORDER BY serial"
            return [game_id for (game_id,) in db.execute(query, (value,))]

    def _latest(self, condition: str, most: int) -> list[Record]:
        """Damaged games are passed over, as are those logged by their totals."""
        records: list[Record] = []
        with self.database.reading() as db:
            query = f"SELECT id FROM games WHERE {condition} ORDER BY played DESC, serial DESC"
            for (game_id,) in db.execute(query):
                if len(records) == most:
                    break
                if isinstance(entry := rows.any_entry(db, game_id), Record):
                    records.append(entry)
        return records


def _add(
    db: sqlite3.Connection, content: Content, source: str, played: datetime, original: bytes | None
) -> str:
    (last,) = db.execute("SELECT (SELECT serial FROM games ORDER BY rowid DESC)").fetchone()
    row = Row(
        id=secrets.token_hex(6),
        kind=TOPIARY if isinstance(content, Play) else content.kind,
        revision=1,
        played=played.replace(microsecond=0, tzinfo=None),
        source=source.encode(errors="replace").decode(),  # a file's name need not be Unicode
        text=contents.dumps(content),
        players=people.identify(db, content.names),
        serial=max(time.time_ns() // 1000, (last or 0) + 1),
        origin=None if original is None else rows.digest(original),
    )
    roster.respell(db, row.players, content.names)
    ledger.enter(db, row)
    return row.id


def _save(db: sqlite3.Connection, row: Row, content: Content) -> None:
    players = people.identify(db, content.names, row.seated)
    versions.edit(db, row, replace(row, text=contents.dumps(content), players=players))
    roster.respell(db, players, content.names, row.id)


def _record(db: sqlite3.Connection, game_id: str, revision: int | None = None) -> Record:
    record = rows.entry_of(db, rows.kept(db, game_id))
    if not isinstance(record, Record):
        raise Missing(say("Only the result of this game was logged. See it in History."))
    if revision not in (None, record.revision):
        raise Conflict(record)
    return record
