"""Changing a game: the stamp on each fact that changes, and the step that Undo goes back to."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from topiary.club import contents, duplicates, facts, ledger, people
from topiary.club.records import DamagedGame
from topiary.club.rows import Row
from topiary.plays.dates import parse_played, written
from topiary.storage.stamps import new_stamp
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


def step_back_to(row: Row, revision: int) -> Step:
    return Step(revision, row.text, dict(row.players), written(row.played))


def edit(db: sqlite3.Connection, before: Row, after: Row) -> None:
    """A change that Undo takes back. Nothing is stored if nothing differs."""
    if facts.differing(before, after):
        add_steps(db, before.id, [step_back_to(before, before.revision)])
        change(db, before, replace(after, revision=before.revision + 1))


def change(db: sqlite3.Connection, before: Row, after: Row) -> None:
    if after.text != before.text:
        others = duplicates.group_of(db, before.id) - {before.id}
        after = replace(after, same_as=after.same_as | others)
    ledger.enter(db, facts.stamped(before, after, new_stamp(*before.stamps.values())))
    if people.has_namesakes(db, [*before.players.values(), *after.players.values()]):
        ledger.follow_players(db)


def undo(db: sqlite3.Connection, row: Row) -> None:
    step = steps(db, row.id)[-1]
    try:
        text = contents.dumps(step.of(row).content())
    except DamagedGame:
        raise BadGame(say("what the game was before is damaged, so this can't be undone")) from None
    db.execute("DELETE FROM earlier WHERE game = ? AND revision = ?", (row.id, step.revision))
    change(db, row, replace(step.of(row), text=text, revision=row.revision + 1))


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
