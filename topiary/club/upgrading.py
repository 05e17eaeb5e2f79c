"""Taking in the games that earlier releases kept or backed up, whose facts have no stamps."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from topiary.club import facts, ledger, people, rows, versions
from topiary.club.records import DamagedGame
from topiary.club.rows import Row
from topiary.club.versions import Step
from topiary.plays.dates import written
from topiary.plays.names import name_key
from topiary.storage.stamps import stamp_at


def derive(db: sqlite3.Connection) -> None:
    """After a migration. No game's text is rewritten, and a damaged one is left as it is."""
    people.resolve(db)
    first_release = db.execute("SELECT id FROM games WHERE stamps IS NULL AND seen = '[]'")
    all_counted = [game_id for (game_id,) in first_release]
    query = "SELECT id, stamps IS NULL FROM games ORDER BY played, serial"
    for game_id, is_old in db.execute(query).fetchall():
        with suppress(DamagedGame):
            row = rows.fetch(db, game_id)
            if is_old:
                row, steps = adopted(db, row, versions.steps(db, game_id))
                versions.add_steps(db, game_id, steps)
            ledger.enter(db, row)
    ledger.follow_players(db)
    # That release counted both games of a table, and only a person may change that.
    for game_id in all_counted:
        with suppress(DamagedGame):
            if rows.entry_of(db, row := rows.fetch(db, game_id)).duplicate_of:
                ledger.enter(db, replace(row, separate=True))


def adopted(db: sqlite3.Connection, row: Row, steps: Sequence[Step]) -> tuple[Row, list[Step]]:
    """Its undo steps tell which facts were changed, and in what order, though not when.

    Two devices that had one version of the game give it the same stamps.
    """
    sound, past = [], []
    for step in steps:
        with suppress(DamagedGame):
            was = _with_players(db, replace(step.of(row), revision=step.revision))
            past.append(replace(was, separate=False, deleted=False))
            sound.append(step._replace(players=dict(was.players)))
    now = _with_players(db, row)
    first, *later = *past, replace(now, separate=False, deleted=False)
    so_far = replace(first, seen=row.seen | {_mark(first)})
    for version in later:
        so_far = facts.stamped(so_far, version, stamp_at(version.revision, _mark(version)))
    if row.separate or row.deleted:
        mark = rows.digest(f"{_mark(row)} {row.separate} {row.deleted}".encode())[:16]
        so_far = facts.stamped(so_far, now, stamp_at(row.revision, mark))
    return so_far, sound


def _with_players(db: sqlite3.Connection, row: Row) -> Row:
    """Its text has the names as they were typed. The first release had no players."""
    typed = row.content().names
    known = {c: each for c, each in row.players.items() if c in typed and people.by_id(db, each)}
    players = {c: known.get(c) or _player_called(db, name) for c, name in typed.items() if name}
    for colour, player in players.items():
        people.capitalise(db, player, typed[colour])
    return replace(row, players=players)


def _player_called(db: sqlite3.Connection, name: str) -> str:
    """Two copies of one old book get the same players."""
    made = rows.digest(name_key(name).encode())[:12]
    if who := people.by_name(db, name) or people.by_id(db, made):
        return who.own.id
    people.put(db, people.Player(made, name))
    return made


def _mark(row: Row) -> str:
    """As commit fa40db7 marked a version."""
    version = json.dumps([row.id, row.revision, written(row.played), row.text])
    return rows.digest(version.encode())[:16]
