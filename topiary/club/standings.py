"""What the games that count add up to, for everybody and for one player.

Two players each place twice the visitors that four do, so scores are kept apart by table size.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from topiary.club.history import History
from topiary.club.nights import Cut
from topiary.club.people import NAMELESS
from topiary.club.scoresheets import KINDS

MOST_CHARTED = 100
"""A player's chart shows this many of their latest games."""

_COUNTED = "a.kind = :kind AND a.counts AND a.played >= :start AND a.played < :end"
_OWN = f"a.person = :player AND {_COUNTED}"
_SUMS = """SELECT {0}.person, a.size, count(*), sum({0}.won), max({0}.total), avg({0}.total)
    FROM seats AS a"""
_ALL_TIME = """SELECT person, size, games, wins, (SELECT max(total) FROM seats
        WHERE person = totals.person AND kind = :kind AND size = totals.size AND counts),
    1.0 * points / games FROM totals WHERE kind = :kind AND games > 0"""
_IN_A_PERIOD = f"{_SUMS.format('a')} WHERE {_COUNTED} GROUP BY +a.person, a.size"
_WITH_A_PLAYER = f"""{_SUMS.format("b")} JOIN seats AS b USING (game) WHERE {_OWN}
    GROUP BY b.person, a.size"""


@dataclass(frozen=True, slots=True)
class Scores:
    """A player's games at tables of one size."""

    players: int
    games: int
    wins: int
    best: int | None
    """None in a game that has no points, as is `mean`."""
    mean: float | None


@dataclass(frozen=True, slots=True)
class Standing:
    player: str | None
    """None for a colour that nobody was named for."""
    name: str
    games: int
    wins: int
    win_rate: float | None
    best: int | None
    mean: float | None
    by_size: list[Scores]


@dataclass(frozen=True, slots=True)
class Parts:
    """Mean points. A game that was logged by its totals has none."""

    sight: float | None
    bonus: float | None
    hand: float | None


@dataclass(frozen=True, slots=True)
class Rivalry:
    """How often a player finished ahead of another, behind, and level."""

    player: str
    name: str
    ahead: int
    behind: int
    level: int


@dataclass(frozen=True, slots=True)
class Outing:
    game: str
    played: str
    players: int
    total: int | None
    won: bool


class Career(NamedTuple):
    standing: Standing
    means: Parts
    rivals: list[Rivalry]
    """The most often met first."""
    outings: list[Outing]
    """Oldest first."""


def standings(history: History, cut: Cut) -> list[Standing]:
    """Most wins first, then the best score as a share of the best at its size of table.

    Cut by a player, it is over that player's games.
    """
    query = _ALL_TIME if cut.whole else _WITH_A_PLAYER if cut.player else _IN_A_PERIOD
    sums: dict[str, list[Scores]] = {}
    highest: dict[int, int] = {}
    with history.database.reading() as db:
        names = _names(db)
        for person, size, games, wins, best, mean in db.execute(query, _values(cut)):
            scores = Scores(size, games, wins, best, None if best is None else mean)
            sums.setdefault(person, []).append(scores)
            highest[size] = max(highest.get(size, 1), best or 0)

    def rank(each: Standing) -> tuple[int, float, str]:
        return -each.wins, -max((s.best or 0) / highest[s.players] for s in each.by_size), each.name

    return sorted((_standing(person, names, each) for person, each in sums.items()), key=rank)


def career(history: History, cut: Cut, player: str) -> Career:
    values = _values(cut) | {"player": player}
    own, parts = f"FROM seats AS a WHERE {_OWN}", "avg(sight), avg(bonus), avg(hand)"
    with history.database.reading() as db:
        names = _names(db)
        sums = db.execute(f"{_SUMS.format('a')} WHERE {_OWN} GROUP BY size", values)
        met = db.execute(
            f"""SELECT b.person, sum(a.place < b.place), sum(a.place > b.place),
                sum(a.place = b.place) FROM seats AS a JOIN seats AS b USING (game)
            WHERE {_OWN} AND b.person != a.person GROUP BY b.person ORDER BY count(*) DESC""",
            values,
        )
        latest = db.execute(
            f"SELECT game, played, size, total, won {own}"
            f" ORDER BY played DESC, serial DESC LIMIT {MOST_CHARTED}",
            values,
        )
        return Career(
            _standing(player, names, [Scores(*each) for _, *each in sums]),
            Parts(*db.execute(f"SELECT {parts} {own}", values).fetchone()),
            [Rivalry(who, names[who], *record) for who, *record in met if who in names],
            [Outing(game, at, size, total, bool(won)) for game, at, size, total, won in latest][
                ::-1
            ],
        )


def kinds_of(history: History, player: str) -> list[str]:
    """The games that a player has played."""
    with history.database.reading() as db:
        found = db.execute("SELECT kind FROM totals WHERE person = ?", (player,)).fetchall()
    return [kind for kind in KINDS if (kind,) in found]


def _standing(person: str, names: dict[str, str], by_size: Sequence[Scores]) -> Standing:
    games, wins = sum(each.games for each in by_size), sum(each.wins for each in by_size)
    best = max((each.best for each in by_size if each.best is not None), default=None)
    points = sum((each.mean or 0) * each.games for each in by_size)
    return Standing(
        player=person if person in names else None,
        name=names.get(person) or person.removeprefix(NAMELESS).capitalize(),
        games=games,
        wins=wins,
        win_rate=wins / games if games else None,
        best=best,
        mean=None if best is None else points / games,
        by_size=sorted(by_size, key=lambda each: each.players),
    )


def _names(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT id, shown FROM players"))


def _values(cut: Cut) -> dict[str, object]:
    start, end = cut.span
    return {"kind": cut.kind, "player": cut.player, "start": start, "end": end}
