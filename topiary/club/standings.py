"""What the games that count add up to, for everybody and for one player."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass
from typing import NamedTuple

from topiary.club.history import History
from topiary.club.nights import Cut
from topiary.club.people import NAMELESS
from topiary.club.results import KINDS

MOST_CHARTED = 100
"""A player's chart shows this many of their latest games."""

_COUNTED = "a.kind = :kind AND a.counts AND a.played >= :start AND a.played < :end"
_OWN = f"a.person = :player AND {_COUNTED}"
_SUMS = "SELECT {0}.person, count(*), sum({0}.won), max({0}.total), avg({0}.total) FROM seats AS a"
_ALL_TIME = """SELECT person, games, wins,
    (SELECT max(total) FROM seats WHERE person = totals.person AND kind = :kind AND counts),
    1.0 * points / games FROM totals WHERE kind = :kind AND games > 0"""
_IN_A_PERIOD = f"{_SUMS.format('a')} WHERE {_COUNTED} GROUP BY +a.person"
_WITH_A_PLAYER = f"{_SUMS.format('b')} JOIN seats AS b USING (game) WHERE {_OWN} GROUP BY b.person"


class Standing(NamedTuple):
    player: str | None
    """None for a colour that nobody was named for."""
    name: str
    games: int
    wins: int
    best: int | None
    """None in a game that has no points, as is `mean`."""
    mean: float | None


class Rivalry(NamedTuple):
    """How often a player finished ahead of another, behind, and level."""

    player: str
    name: str
    ahead: int
    behind: int
    level: int


class Outing(NamedTuple):
    game: str
    played: str
    total: int | None
    won: bool


@dataclass(frozen=True, slots=True)
class Career:
    games: int
    wins: int
    best: int | None
    mean: float | None
    mean_sight: float | None
    mean_bonus: float | None
    mean_hand: float | None
    rivals: list[Rivalry]
    """The most often met first."""
    outings: list[Outing]
    """Oldest first."""


def standings(history: History, cut: Cut) -> list[Standing]:
    """Most wins first, then the best score. Cut by a player, it is over that player's games."""
    query = _ALL_TIME if cut.whole else _WITH_A_PLAYER if cut.player else _IN_A_PERIOD
    with history.database.reading() as db:
        names = _names(db)
        table = [
            Standing(
                person if person in names else None,
                names.get(person) or person.removeprefix(NAMELESS).capitalize(),
                games,
                wins,
                best,
                None if best is None else mean,
            )
            for person, games, wins, best, mean in db.execute(query, _values(cut))
        ]
    return sorted(table, key=lambda each: (-each.wins, -(each.best or 0), each.name))


def career(history: History, cut: Cut) -> Career:
    """The record of `cut.player`."""
    values = _values(cut)
    with history.database.reading() as db:
        names = _names(db)
        games, wins, best, mean, sight, bonus, hand = db.execute(
            "SELECT count(*), ifnull(sum(won), 0), max(total),"
            f" avg(total), avg(sight), avg(bonus), avg(hand) FROM seats AS a WHERE {_OWN}",
            values,
        ).fetchone()
        met = db.execute(
            f"""SELECT b.person, sum(a.place < b.place), sum(a.place > b.place),
                sum(a.place = b.place) FROM seats AS a JOIN seats AS b USING (game)
            WHERE {_OWN} AND b.person != a.person GROUP BY b.person ORDER BY count(*) DESC""",
            values,
        )
        rivals = [Rivalry(who, names[who], *record) for who, *record in met if who in names]
        latest = db.execute(
            f"SELECT game, played, total, won FROM seats AS a WHERE {_OWN}"
            f" ORDER BY played DESC, serial DESC LIMIT {MOST_CHARTED}",
            values,
        )
        outings = [Outing(game, played, total, bool(won)) for game, played, total, won in latest]
    return Career(games, wins, best, mean, sight, bonus, hand, rivals, outings[::-1])


def kinds_of(history: History, player: str) -> list[str]:
    """The games that a player has played."""
    with history.database.reading() as db:
        found = db.execute("SELECT kind FROM totals WHERE person = ?", (player,)).fetchall()
    return [kind for kind in KINDS if (kind,) in found]


def _names(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT id, name FROM players"))


def _values(cut: Cut) -> dict[str, object]:
    start, end = cut.span
    return {"kind": cut.kind, "player": cut.player, "start": start, "end": end}
