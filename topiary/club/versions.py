"""Changing a game: the step that Undo goes back to, and the stamp of each version.

A game keeps the stamps of all that it has been. By them a restore tells an older version from a
newer one, and both from one that was changed elsewhere.
"""

from __future__ import annotations

import hashlib
import json
import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from topiary.club import ledger, rows, twins
from topiary.club.records import Damaged
from topiary.club.rows import Row
from topiary.plays.dates import parse_played, written
from topiary_scorer.notation import BadGame
from topiary_scorer.words import say

UNDO_STEPS = 100


class Step(NamedTuple):
    """What a game was before a change."""

    revision: int
    text: str
    players: dict[str, str]
    played: str | None
    """None in a step that the first release kept, as no date could change then."""

    def of(self, row: Row) -> Row:
        played = parse_played(self.played) if self.played else row.played
        return replace(row, text=self.text, players=self.players, played=played)


def change(db: sqlite3.Connection, before: Row, after: Row, undoable: bool = True) -> None:
    if undoable:
        step = Step(before.revision, before.text, dict(before.players), written(before.played))
        add_steps(db, before.id, [step])
    after = replace(after, revision=max(after.revision, before.revision + 1))
    rows.update(db, after.id, **rows.state_of(after))
    stamp(db, after)
    twins.notice(db, after, after.content(), edited=True)
    ledger.enter(db, after.id)


def undo(db: sqlite3.Connection, row: Row) -> None:
    step = steps(db, row.id)[-1]
    try:
        step.of(row).content()
    except Damaged:
        raise BadGame(say("what the game was before is damaged, so this can't be undone")) from None
    db.execute("DELETE FROM earlier WHERE game = ? AND revision = ?", (row.id, step.revision))
    change(db, row, step.of(row), undoable=False)


def steps(db: sqlite3.Connection, game_id: str) -> list[Step]:
    """Oldest first. They are not read until they are needed, and may be damaged."""
    found = db.execute(
        "SELECT revision, CAST(play AS BLOB), players, played FROM earlier WHERE game = ?"
        " ORDER BY revision",
        (game_id,),
    )
    return [
        Step(revision, text.decode(errors="replace"), json.loads(players), played)
        for revision, text, players, played in found
    ]


def add_steps(db: sqlite3.Connection, game_id: str, added: Iterable[Step]) -> None:
    values = [(game_id, s.revision, s.text, json.dumps(s.players), s.played) for s in added]
    db.executemany("INSERT OR REPLACE INTO earlier VALUES (?, ?, ?, ?, ?)", values)
    db.execute(
        "DELETE FROM earlier WHERE game = :game AND revision <= (SELECT revision FROM earlier"
        " WHERE game = :game ORDER BY revision DESC LIMIT 1 OFFSET :most)",
        {"game": game_id, "most": UNDO_STEPS},
    )


def stamp(db: sqlite3.Connection, row: Row) -> None:
    """Note that the game is now as `row` has it."""
    add_stamps(db, row.id, [_stamp_of(row)])
    rows.update(db, row.id, stamp=_stamp_of(row))


def stamp_with_steps(db: sqlite3.Connection, row: Row) -> None:
    """For a game of the first release, so that two copies of one data folder agree."""
    for step in steps(db, row.id):
        add_stamps(db, row.id, [_stamp_of(replace(row, revision=step.revision, text=step.text))])
    stamp(db, row)


def stamps(db: sqlite3.Connection, game_id: str) -> list[str]:
    return [each for (each,) in db.execute("SELECT stamp FROM stamps WHERE game = ?", (game_id,))]


def add_stamps(db: sqlite3.Connection, game_id: str, added: Iterable[str]) -> None:
    db.executemany("INSERT OR IGNORE INTO stamps VALUES (?, ?)", [(game_id, s) for s in added])


def _stamp_of(row: Row) -> str:
    version = json.dumps([row.id, row.revision, written(row.played), row.text])
    return hashlib.sha256(version.encode()).hexdigest()[:16]
