"""Taking a backup. Each game is read in a transaction of its own, so that play can go on."""

from __future__ import annotations

import json
import sqlite3
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import IO

from topiary.boxes import backup as boxes
from topiary.boxes.refusals import BadSet
from topiary.club import people, rows, versions
from topiary.club.backup import layout, packed
from topiary.club.backup.packed import Packed
from topiary.club.companion import Companion
from topiary.club.history import History
from topiary.club.records import Damaged
from topiary.plays.dates import written
from topiary.storage import faults
from topiary_scorer.words import Words, say


@dataclass(slots=True)
class Taken:
    games: int = 0
    boxes: int = 0
    left_out: list[Words] = field(default_factory=list)
    """What was damaged, and so is not in the backup."""


def write_backup(companion: Companion, stream: IO[bytes]) -> Taken:
    taken, made = Taken(), datetime.now()

    def member(name: str) -> zipfile.ZipInfo:
        info = zipfile.ZipInfo(name, made.timetuple()[:6])
        info.external_attr = 0o644 << 16
        return info

    with zipfile.ZipFile(stream, "w") as archive:
        with archive.open(member(layout.GAMES), "w", force_zip64=True) as tar:
            for game in _games(companion.history, taken.left_out):
                files = {layout.GAME: packed.game_json(game), **game.pictures}
                for name, content in files.items():
                    layout.write_file(tar, f"{game.row.id}/{name}", content, int(made.timestamp()))
                taken.games += 1
            layout.write_end(tar)
        # After the games, so that it has the players of any that were added meanwhile.
        with companion.history.database.reading() as db:
            roster = packed.players_json(people.everybody(db))
        archive.writestr(member(layout.PLAYERS), roster)
        for box in _boxes(companion, taken.left_out):
            taken.boxes += 1
            archive.writestr(member(layout.BOX.format(taken.boxes)), box)
        manifest = {
            "format": layout.FORMAT,
            "version": layout.VERSION,
            "made": written(made),
            "games": taken.games,
            "boxes": taken.boxes,
            "left_out": [str(each) for each in taken.left_out],
        }
        archive.writestr(member(layout.MANIFEST), json.dumps(manifest, indent=2))
    return taken


def _games(history: History, left_out: list[Words]) -> Iterator[Packed]:
    query = "SELECT rowid, id FROM games WHERE rowid > ? AND +listed AND deleted IS NULL ORDER BY 1"
    serial = 0
    while True:
        with history.database.reading() as db:
            if (found := db.execute(f"{query} LIMIT 1", (serial,)).fetchone()) is None:
                return
            serial, game_id = found
            try:
                game = _packed(db, game_id, left_out)
            except Damaged:
                left_out.append(say("Game {id} is damaged, and is not in the backup.", id=game_id))
                continue
        yield game


def _packed(db: sqlite3.Connection, game_id: str, left_out: list[Words]) -> Packed:
    row = rows.fetch(db, game_id)
    duplicate_of = rows.entry_of(db, row).duplicate_of
    game = Packed(row, duplicate_of, versions.stamps(db, game_id), versions.steps(db, game_id))
    for (name,) in db.execute("SELECT name FROM pictures WHERE game = ?", (game_id,)).fetchall():
        try:
            game.pictures[name] = rows.picture(db, game_id, name)
        except Damaged:
            lost = say("A picture of game {id} is damaged, and is not in the backup.", id=game_id)
            left_out.append(lost)
    return game


def _boxes(companion: Companion, left_out: list[Words]) -> Iterator[bytes]:
    try:
        for _, box in boxes.dump(companion.boxes):
            yield box
        with companion.boxes.reading() as tables:
            for name in tables.damaged_names():
                left_out.append(
                    say("The box {name} is damaged, and is not in the backup.", name=name)
                )
    except (BadSet, faults.Damaged, faults.TooNew) as error:
        left_out.append(say("The boxes are not in the backup. {reason}", reason=error.said))
