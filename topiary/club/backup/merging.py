"""Restoring a backup into a data folder that may have games of its own."""

from __future__ import annotations

import json
import secrets
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from topiary.boxes import backup as boxes
from topiary.boxes.refusals import BadSet
from topiary.club import deleted, ledger, people, rows, twins, versions
from topiary.club.backup.packed import Packed
from topiary.club.backup.reading import Backup, damaged
from topiary.club.companion import Companion
from topiary.club.people import Player
from topiary.club.records import Damaged
from topiary.club.rows import Row
from topiary.storage.faults import StorageFault
from topiary_scorer.words import Words, say, say_n

Outcome = Literal["added", "known", "advanced", "forked"]


@dataclass(frozen=True, slots=True)
class Restored:
    added: int
    known: int
    """Already here, as they are in the backup or in a later version."""
    advanced: int
    """Changed only in the backup. Undo goes back to the version that was here."""
    forked: int
    """Changed on both sides, and now here in both versions."""
    boxes: int
    problem: Words | None
    """Why the boxes were not restored, though the games were."""

    @property
    def said(self) -> list[Words]:
        sentences = {
            say_n("{count} game was added.", "{count} games were added.", self.added): self.added,
            say_n(
                "{count} game was here already.", "{count} games were here already.", self.known
            ): self.known,
            say_n(
                "{count} game was brought up to date.",
                "{count} games were brought up to date.",
                self.advanced,
            ): self.advanced,
            say_n(
                "{count} game was changed on both sides: both versions are kept, and count once.",
                "{count} games were changed on both sides: both versions are kept, and count once.",
                self.forked,
            ): self.forked,
            say_n(
                "{count} box was added or taught more.",
                "{count} boxes were added or taught more.",
                self.boxes,
            ): self.boxes,
        }
        told: list[Words] = [sentence for sentence, count in sentences.items() if count]
        return told or [say("There was nothing new in this backup.")]


def restore(companion: Companion, backup: Backup) -> Restored:
    """The games and players go in as one transaction, and then the boxes."""
    try:
        with companion.history.database.writing() as db:
            ids = _merge_players(db, backup.players())
            done = Counter(_merge_game(db, _with_players(game, ids)) for game in backup.games())
    except (UnicodeError, OverflowError) as error:  # text or a number that SQLite cannot hold
        raise damaged() from error
    grown, problem = 0, None
    try:
        for box in backup.boxes():
            grown += boxes.merge(companion.boxes, box)
    except (BadSet, StorageFault) as error:
        problem = say("The boxes were not restored. {reason}", reason=error.said)
    return Restored(done["added"], done["known"], done["advanced"], done["forked"], grown, problem)


def _merge_players(db: sqlite3.Connection, players: Iterable[Player]) -> dict[str, str]:
    """Each player's id here. Those who are known, by id or else by name, stay as they are."""
    ids, new = {}, []
    for player in players:
        if here := people.by_id(db, player.id) or people.by_name(db, player.name):
            ids[player.id] = here.id
        else:
            ids[player.id] = people.add(db, player._replace(merged_into=None))
            new.append(player)
    for player in new:
        into = people.by_id(db, ids.get(player.merged_into or ""))
        if into and people.person_of(db, into).id != player.id:
            db.execute("UPDATE players SET merged_into = ? WHERE id = ?", (into.id, player.id))
    return ids


def _with_players(game: Packed, ids: Mapping[str, str]) -> Packed:
    def here(players: Mapping[str, str]) -> dict[str, str]:
        return {colour: ids[player] for colour, player in players.items() if player in ids}

    steps = [step._replace(players=here(step.players)) for step in game.steps]
    return replace(game, row=replace(game.row, players=here(game.row.players)), steps=steps)


def _merge_game(db: sqlite3.Connection, game: Packed) -> Outcome:
    theirs, kin = game.row, _kin(db, game)
    for ours in kin:
        same = (ours.text, ours.played) == (theirs.text, theirs.played)
        if theirs.stamp in versions.stamps(db, ours.id) or (same and ours.stamp not in game.stamps):
            if not ours.deleted:
                return "known"
            deleted.bring_back(db, ours.id)
            return "added"
    for ours in kin:
        if ours.stamp in game.stamps:
            _advance(db, ours, game)
            return "advanced"
    if db.execute("SELECT 1 FROM games WHERE id = ?", (theirs.id,)).fetchone():
        _insert(db, game, secrets.token_hex(6), twin_of=theirs.id)
        return "forked"
    _insert(db, game, theirs.id, twin_of=game.duplicate_of)
    return "added"


def _kin(db: sqlite3.Connection, game: Packed) -> list[Row]:
    """The sound games here that were once this one, the deleted last."""
    found = db.execute(
        """SELECT id FROM games WHERE id IN (SELECT game FROM stamps
            WHERE stamp IN (SELECT value FROM json_each(:stamps)) UNION SELECT :id)
        ORDER BY deleted IS NOT NULL, id != :id""",
        {"stamps": json.dumps(game.stamps), "id": game.row.id},
    )
    kin = []
    for (game_id,) in found.fetchall():
        with suppress(Damaged):
            row = rows.fetch(db, game_id)
            row.content()
            kin.append(row)
    return kin


def _advance(db: sqlite3.Connection, ours: Row, game: Packed) -> None:
    rows.add_pictures(db, ours.id, game.pictures)
    rows.update(db, ours.id, deleted=None)
    versions.change(db, ours, replace(game.row, id=ours.id, twin=ours.twin))
    _take_stamps(db, ours.id, game)


def _insert(db: sqlite3.Connection, game: Packed, game_id: str, twin_of: str | None) -> None:
    (twin,) = db.execute("SELECT max(twin) FROM games WHERE id = ?", (twin_of,)).fetchone()
    # A second version of a game must not count beside the first.
    separate = game.row.separate and game_id == game.row.id
    row = rows.insert(db, replace(game.row, id=game_id, twin=twin or "", separate=separate))
    rows.add_pictures(db, game_id, game.pictures)
    versions.add_steps(db, game_id, (s for s in game.steps if s.revision < row.revision))
    _take_stamps(db, game_id, game)
    twins.notice(db, row, row.content())
    ledger.enter(db, game_id)


def _take_stamps(db: sqlite3.Connection, game_id: str, game: Packed) -> None:
    versions.add_stamps(db, game_id, game.stamps)
    rows.update(db, game_id, stamp=game.row.stamp)
