"""The tables of `history.sqlite3`, and the way from each version to the next.

Migrations are SQL alone, and never change. `upgrading.derive` fills in what follows from them.
"""

from __future__ import annotations

from topiary.storage.database import statements

_GAME = "game TEXT NOT NULL REFERENCES games ON DELETE CASCADE"

_VERSION_1 = statements(
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        played TEXT NOT NULL, source TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 1,
        listed INTEGER NOT NULL, play TEXT NOT NULL, lesson TEXT)""",
    f"""CREATE TABLE earlier (
        {_GAME}, revision INTEGER NOT NULL, play TEXT NOT NULL, PRIMARY KEY (game, revision))""",
    f"""CREATE TABLE pictures (
        {_GAME}, name TEXT NOT NULL, jpeg BLOB NOT NULL, PRIMARY KEY (game, name))""",
)

# A file that was left at this version also has derived tables, which the next one drops.
_VERSION_2 = statements(
    "ALTER TABLE pictures RENAME COLUMN jpeg TO content",
    "ALTER TABLE games ADD kind TEXT NOT NULL DEFAULT 'topiary'",
    "ALTER TABLE games ADD players TEXT NOT NULL DEFAULT '{}'",
    *(f"ALTER TABLE games ADD {each} TEXT" for each in ("origin", "twin", "stamp", "deleted")),
    *(
        f"ALTER TABLE games ADD {flag} INTEGER NOT NULL DEFAULT 0"
        for flag in ("separate", "final", "confirmed", "counts", "asks", "company", "photographed")
    ),
    "ALTER TABLE earlier ADD players TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE earlier ADD played TEXT",
    f"CREATE TABLE stamps ({_GAME}, stamp TEXT NOT NULL, PRIMARY KEY (game, stamp))",
    """CREATE TABLE players (
        id TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        renamed INTEGER NOT NULL DEFAULT 0, merged_into TEXT)""",
    "CREATE INDEX games_origin ON games (origin)",
)

_ADD_SEAT = """INSERT INTO totals VALUES (new.person, new.kind, new.size, 1,
        new.counts, new.counts * new.won, new.counts * ifnull(new.total, 0))
    ON CONFLICT (person, kind, size) DO UPDATE SET seats = seats + 1,
        games = games + excluded.games, wins = wins + excluded.wins,
        points = points + excluded.points;"""
_DROP_SEAT = """UPDATE totals SET seats = seats - 1, games = games - old.counts,
        wins = wins - old.counts * old.won, points = points - old.counts * ifnull(old.total, 0)
    WHERE person = old.person AND kind = old.kind AND size = old.size;
    DELETE FROM totals WHERE person = old.person AND seats = 0;"""
_GAME_INDEXES = {
    "shown": "(kind, played, serial) WHERE listed AND deleted IS NULL",
    "blank": "(created) WHERE NOT listed AND deleted IS NULL",
    "deleted": "(deleted) WHERE deleted IS NOT NULL AND play != ''",
    "asking": "(played, serial) WHERE asks",
    "company": "(played, serial) WHERE company",
    "photographed": "(played, serial) WHERE photographed AND counts",
    "same_table": "(same_table)",
}

_VERSION_3 = statements(
    *(f"DROP INDEX IF EXISTS games_{name}" for name in (*_GAME_INDEXES, "twin")),
    *(f"DROP TABLE IF EXISTS {derived}" for derived in ("marks", "seats", "totals")),
    "ALTER TABLE games RENAME COLUMN twin TO same_table",
    "ALTER TABLE games RENAME COLUMN stamp TO stamps",
    "ALTER TABLE games ADD serial INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD same_as TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE games ADD seen TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE games ADD hidden INTEGER NOT NULL DEFAULT 0",  # deleted, and not in Deleted
    """UPDATE games SET serial = rowid, stamps = NULL, same_table = id,
        same_as = iif(same_table != id, json_array(same_table), '[]'),
        seen = (SELECT json_group_array(stamp) FROM stamps WHERE game = id)""",
    "DROP TABLE stamps",
    *(f"CREATE INDEX games_{name} ON games {on}" for name, on in _GAME_INDEXES.items()),
    "ALTER TABLE players RENAME TO players_2",
    """CREATE TABLE players (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, named TEXT NOT NULL, merged_into TEXT,
        merged TEXT NOT NULL,
        key TEXT NOT NULL, shown TEXT NOT NULL, own TEXT NOT NULL, person TEXT NOT NULL)""",
    """INSERT INTO players SELECT id, name, iif(renamed, '00000000000000002-', ''), merged_into,
        iif(merged_into IS NULL, '', '00000000000000002-'), key, name, id, id FROM players_2""",
    "DROP TABLE players_2",
    "CREATE INDEX players_key ON players (key)",
    # The rest follows from the games. It is kept so that no page need read them all.
    f"CREATE TABLE marks ({_GAME}, mark TEXT NOT NULL, PRIMARY KEY (game, mark))",
    f"""CREATE TABLE seats (
        {_GAME}, colour TEXT NOT NULL, serial INTEGER NOT NULL, kind TEXT NOT NULL,
        played TEXT NOT NULL, size INTEGER NOT NULL, player TEXT, person TEXT NOT NULL,
        counts INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL, place INTEGER NOT NULL,
        total INTEGER, sight INTEGER, bonus INTEGER, hand INTEGER, PRIMARY KEY (game, colour))""",
    """CREATE TABLE totals (
        person TEXT NOT NULL, kind TEXT NOT NULL, size INTEGER NOT NULL, seats INTEGER NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, points INTEGER NOT NULL,
        PRIMARY KEY (person, kind, size))""",
    f"CREATE TRIGGER seat_added AFTER INSERT ON seats BEGIN {_ADD_SEAT} END",
    f"CREATE TRIGGER seat_dropped AFTER DELETE ON seats BEGIN {_DROP_SEAT} END",
    f"CREATE TRIGGER seat_changed AFTER UPDATE ON seats BEGIN {_DROP_SEAT} {_ADD_SEAT} END",
    "CREATE INDEX marks_found ON marks (mark)",
    "CREATE INDEX seats_when ON seats (kind, played)",
    "CREATE INDEX seats_player ON seats (player)",
    "CREATE INDEX seats_who ON seats (person, kind, played, serial)",
    "CREATE INDEX seats_best ON seats (person, kind, size, total) WHERE counts",
)

MIGRATIONS = (_VERSION_1, _VERSION_2, _VERSION_3)
