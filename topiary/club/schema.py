"""The tables of `history.sqlite3`, and the way from each version to the next."""

from __future__ import annotations

import json
import sqlite3
from contextlib import suppress

from topiary.club import ledger, people, rows, twins, versions
from topiary.club.records import Damaged
from topiary.storage.database import statements

_VERSION_1 = statements(
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        played TEXT NOT NULL, source TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 1,
        listed INTEGER NOT NULL, play TEXT NOT NULL, lesson TEXT)""",
    """CREATE TABLE earlier (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, revision INTEGER NOT NULL,
        play TEXT NOT NULL, PRIMARY KEY (game, revision))""",
    """CREATE TABLE pictures (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, name TEXT NOT NULL,
        jpeg BLOB NOT NULL, PRIMARY KEY (game, name))""",
)

_GAME = "game TEXT NOT NULL REFERENCES games ON DELETE CASCADE"
_ADD_SEAT = """INSERT INTO totals VALUES
    (new.kind, new.person, 1, new.counts, new.counts * new.won, new.counts * ifnull(new.total, 0))
    ON CONFLICT (person, kind) DO UPDATE SET seats = seats + 1, games = games + excluded.games,
        wins = wins + excluded.wins, points = points + excluded.points;"""
_DROP_SEAT = """UPDATE totals SET seats = seats - 1, games = games - old.counts,
        wins = wins - old.counts * old.won, points = points - old.counts * ifnull(old.total, 0)
    WHERE person = old.person AND kind = old.kind;
    DELETE FROM totals WHERE person = old.person AND kind = old.kind AND seats = 0;"""

_KEPT_IN_2 = statements(
    "ALTER TABLE pictures RENAME COLUMN jpeg TO content",
    "ALTER TABLE games ADD kind TEXT NOT NULL DEFAULT 'topiary'",
    "ALTER TABLE games ADD players TEXT NOT NULL DEFAULT '{}'",  # JSON: an id for each colour
    "ALTER TABLE games ADD origin TEXT",  # a digest of the file that it came from
    "ALTER TABLE games ADD twin TEXT",  # shared by all the games of one table
    "ALTER TABLE games ADD separate INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD stamp TEXT",
    "ALTER TABLE games ADD deleted TEXT",
    "ALTER TABLE earlier ADD players TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE earlier ADD played TEXT",
    f"CREATE TABLE stamps ({_GAME}, stamp TEXT NOT NULL, PRIMARY KEY (game, stamp))",
    """CREATE TABLE players (
        id TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        renamed INTEGER NOT NULL DEFAULT 0, merged_into TEXT)""",
    "CREATE INDEX stamps_found ON stamps (stamp)",
    "CREATE INDEX games_origin ON games (origin)",
    "CREATE INDEX games_twin ON games (twin)",
    "CREATE INDEX games_deleted ON games (deleted) WHERE deleted IS NOT NULL",
)

# All of this follows from the games. It is kept so that no page need read them all.
_DERIVED_IN_2 = statements(
    *(
        f"ALTER TABLE games ADD {flag} INTEGER NOT NULL DEFAULT 0"
        for flag in ("final", "confirmed", "counts", "asks", "company", "photographed")
    ),
    f"CREATE TABLE marks ({_GAME}, mark TEXT NOT NULL, PRIMARY KEY (game, mark))",
    f"""CREATE TABLE seats (
        {_GAME}, colour TEXT NOT NULL, serial INTEGER NOT NULL, kind TEXT NOT NULL,
        played TEXT NOT NULL, player TEXT, person TEXT NOT NULL, counts INTEGER NOT NULL DEFAULT 0,
        won INTEGER NOT NULL, place INTEGER NOT NULL,
        total INTEGER, sight INTEGER, bonus INTEGER, hand INTEGER, PRIMARY KEY (game, colour))""",
    """CREATE TABLE totals (
        kind TEXT NOT NULL, person TEXT NOT NULL, seats INTEGER NOT NULL, games INTEGER NOT NULL,
        wins INTEGER NOT NULL, points INTEGER NOT NULL, PRIMARY KEY (person, kind))""",
    f"CREATE TRIGGER seat_added AFTER INSERT ON seats BEGIN {_ADD_SEAT} END",
    f"CREATE TRIGGER seat_dropped AFTER DELETE ON seats BEGIN {_DROP_SEAT} END",
    f"CREATE TRIGGER seat_changed AFTER UPDATE ON seats BEGIN {_DROP_SEAT} {_ADD_SEAT} END",
    "CREATE INDEX marks_found ON marks (mark)",
    "CREATE INDEX seats_when ON seats (kind, played)",
    "CREATE INDEX seats_who ON seats (person, kind, played, serial)",
    "CREATE INDEX seats_best ON seats (person, kind, total) WHERE counts",
    "CREATE INDEX games_shown ON games (kind, played) WHERE listed AND deleted IS NULL",
    "CREATE INDEX games_blank ON games (created) WHERE NOT listed",
    "CREATE INDEX games_asking ON games (played) WHERE asks",
    "CREATE INDEX games_company ON games (played) WHERE company",
    "CREATE INDEX games_photographed ON games (played) WHERE photographed AND counts",
)


def _version_2(db: sqlite3.Connection) -> None:
    """No play is rewritten, and a damaged one is carried over as it is."""
    _KEPT_IN_2(db)
    _DERIVED_IN_2(db)
    db.execute("UPDATE games SET twin = id")
    for (game_id,) in db.execute("SELECT id FROM games ORDER BY played, rowid").fetchall():
        try:
            row = rows.fetch(db, game_id)
            content = row.content()
        except Damaged:
            continue
        _identify_steps(db, game_id)
        rows.update(db, game_id, players=people.identify(db, content.names))
        versions.stamp_with_steps(db, row)
        twins.notice(db, row, content)
        ledger.enter(db, game_id)
    # Both games of a table have counted until now, and only a person may change that.
    firsts = "SELECT min(rowid) FROM games GROUP BY twin"
    later = db.execute(f"SELECT id, twin FROM games WHERE rowid NOT IN ({firsts})")
    for game_id, twin in later.fetchall():
        rows.update(db, game_id, separate=True)
        ledger.recount(db, twin)


def _identify_steps(db: sqlite3.Connection, game_id: str) -> None:
    """So that Undo brings back no name that has since been corrected."""
    for step in versions.steps(db, game_id):
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            players = people.identify(db, json.loads(step.text)["names"])
            versions.add_steps(db, game_id, [step._replace(players=players)])


MIGRATIONS = (_VERSION_1, _version_2)
