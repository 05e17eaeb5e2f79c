"""Restoring a backup into a data folder that may have games of its own."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from dataclasses import replace

from topiary.boxes import backup as boxes
from topiary.boxes.refusals import BadSet
from topiary.club import facts, ledger, people, rows, upgrading, versions
from topiary.club.backup.outcome import Outcome, Restored
from topiary.club.backup.packed import Packed
from topiary.club.backup.reading import Backup, damaged
from topiary.club.companion import Companion
from topiary.club.people import Player
from topiary.club.records import DamagedGame, Missing
from topiary.club.rows import Row
from topiary.storage.faults import StorageFault
from topiary_scorer.words import say


def restore(companion: Companion, backup: Backup) -> Restored:
    """The games and players go in as one transaction, and then the boxes."""
    restored = Restored(set_aside=companion.history.set_aside_if_ruined())
    try:
        with companion.history.database.writing() as db:
            before = {player.id: people.by_id(db, player.id) for player in people.players(db)}
            _merge_players(db, backup.players())
            for game in backup.games():
                if outcome := _merge_game(db, game):
                    restored.note(outcome, db, game.row.id)
            ledger.follow_players(db)
            for player, was in before.items():
                restored.note_player(was, people.by_id(db, player))
    except (UnicodeError, OverflowError) as error:  # text or a number that SQLite cannot hold
        raise damaged() from error
    try:
        restored.boxes = boxes.merge(companion.boxes, backup.boxes())
    except (BadSet, StorageFault) as error:
        restored.problem = say("The boxes were not restored. {reason}", reason=error.said)
    return restored


def _merge_players(db: sqlite3.Connection, players: Iterable[Player]) -> None:
    here = {player.id: player for player in people.players(db)}
    for theirs in players:
        both = here.get(theirs.id, theirs), theirs
        named = max(both, key=lambda player: player.spelling)
        merged = max(both, key=lambda player: player.merging)
        people.put(db, named._replace(merged_into=merged.merged_into, merged=merged.merged))
    ledger.follow_players(db)


def _merge_game(db: sqlite3.Connection, game: Packed) -> Outcome | None:
    """None for a game that is deleted on both sides."""
    theirs, steps = game.row, game.steps
    if game.unstamped:
        theirs, steps = upgrading.adopted(db, theirs, steps)
    try:
        ours = rows.fetch(db, theirs.id)
        if ours.text or not ours.deleted:
            ours.content()
    except (Missing, DamagedGame) as lack:
        if theirs.deleted and isinstance(lack, DamagedGame):
            return None
        ledger.enter(db, theirs)
        _take_pictures(db, game)
        rows.update(db, theirs.id, hidden=theirs.deleted)
        versions.add_steps(db, theirs.id, (s for s in steps if s.revision < theirs.revision))
        return None if theirs.deleted else "added" if isinstance(lack, Missing) else "mended"
    return _join(db, ours, theirs, game)


def _join(db: sqlite3.Connection, ours: Row, theirs: Row, game: Packed) -> Outcome | None:
    both, other = facts.joined(ours, theirs)
    changed, clashed = facts.differing(ours, both), _undoable(other, both)
    undoable = [ours] * bool(ours.text and _undoable(ours, both))
    undoable += [other] * (clashed and _undoable(other, ours))
    steps = [versions.step_back_to(row, ours.revision + k) for k, row in enumerate(undoable)]
    both = replace(both, revision=ours.revision + max(len(steps), bool(changed)))
    if both != ours:
        ledger.enter(db, both)
    mended = _take_pictures(db, game)
    versions.add_steps(db, ours.id, steps)
    if both.text and not ours.text:
        rows.update(db, ours.id, hidden=False)
    if both.deleted:
        return "removed" if not ours.deleted else "kept deleted" if theirs.text else None
    if ours.deleted:
        return "added"
    return "both changed" if clashed else "changed" if changed else "mended" if mended else "known"


def _undoable(one: Row, other: Row) -> bool:
    return bool(facts.differing(one, other) - facts.BEYOND_UNDO)


def _take_pictures(db: sqlite3.Connection, game: Packed) -> bool:
    """Those that are lacking here. Gives whether any took the place of a damaged one."""
    here = rows.pictures(db, game.row.id)
    lacking = {
        name: content
        for name, content in game.pictures.items()
        if here.get(name) is None and rows.is_sound(name, content)
    }
    rows.add_pictures(db, game.row.id, lacking)
    return any(name in here for name in lacking)
