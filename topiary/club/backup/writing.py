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
from topiary.club import facts, people, rows, versions
from topiary.club.backup import layout, packed
from topiary.club.backup.packed import Packed
from topiary.club.companion import Companion
from topiary.club.history import History
from topiary.club.records import DamagedGame
from topiary.plays.dates import written
from topiary.storage import faults
from topiary_scorer.words import Words, say


@dataclass(slots=True)
class Taken:
    games: set[str] = field(default_factory=set)
    """Their ids. Of a deleted game it holds only that it was deleted, and that is not here."""
    boxes: int = 0
    box_files: int = 0
    """With those that say only that a box was deleted."""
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
                taken.games.update([] if game.row.deleted else [game.row.id])
            layout.write_end(tar)
        # After the games, so that it has the players of any that were added meanwhile.
        with companion.history.database.reading() as db:
            roster = packed.players_json(people.players(db))
        archive.writestr(member(layout.PLAYERS), roster)
        boxed = list(_boxes(companion, taken.left_out))
        taken.boxes, taken.box_files = sum(bool(name) for name, _ in boxed), len(boxed)
        for number, (_, box) in enumerate(boxed, 1):
            archive.writestr(member(layout.BOX.format(number)), box)
        manifest = {
            "format": layout.FORMAT,
            "version": layout.VERSION,
            "made": written(made),
            "games": len(taken.games),
            "boxes": len(boxed),
            "left_out": [str(each) for each in taken.left_out],
        }
        archive.writestr(member(layout.MANIFEST), json.dumps(manifest, indent=2))
    return taken


def _games(history: History, left_out: list[Words]) -> Iterator[Packed]:
    # A game that is set aside as damaged is `deleted` here, but must stay on other devices.
    query = """SELECT rowid, id FROM games WHERE rowid > ?
        AND iif(deleted IS NULL, listed, instr(stamps, '"deleted"')) ORDER BY 1"""
    serial = 0
    while True:
        with history.database.reading() as db:
            if (found := db.execute(f"{query} LIMIT 1", (serial,)).fetchone()) is None:
                return
            serial, game_id = found
            try:
                game = _packed(db, game_id, left_out)
            except DamagedGame:
                left_out.append(say("Game {id} is damaged, and is not in the backup.", id=game_id))
                continue
        yield game


def _packed(db: sqlite3.Connection, game_id: str, left_out: list[Words]) -> Packed:
    row = rows.fetch(db, game_id)
    if row.deleted:
        return Packed(facts.erased(row), [])
    row.content()
    pictures = rows.pictures(db, game_id)
    if None in pictures.values():
        said = say("A picture of game {id} is damaged, and is not in the backup.", id=game_id)
        left_out.append(said)
    sound = {name: content for name, content in pictures.items() if content is not None}
    with rows.minding_damage(DamagedGame(game_id)):
        return Packed(row, versions.steps(db, game_id), pictures=sound)


def _boxes(companion: Companion, left_out: list[Words]) -> Iterator[tuple[str, bytes]]:
    try:
        yield from boxes.dump(companion.boxes)
        with companion.boxes.reading() as tables:
            for name in tables.damaged_names():
                left_out.append(
                    say("The box {name} is damaged, and is not in the backup.", name=name)
                )
    except (BadSet, faults.Damaged, faults.TooNew) as error:
        left_out.append(say("The boxes are not in the backup. {reason}", reason=error.said))
