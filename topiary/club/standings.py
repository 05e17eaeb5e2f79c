"""Wins and best scores by player, and who played last."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from topiary.club.history import Record


@dataclass(slots=True)
class Standing:
    name: str
    games: int = 0
    wins: int = 0
    best: int = 0


def standings(records: Iterable[Record]) -> list[Standing]:
    """Most wins first. Provisional games and the sample are left out; the nameless go by colour."""
    players: dict[str, Standing] = {}
    for play in (record.play for record in records):
        if play.provisional or play.sample:
            continue
        tally = play.tally
        for colour, score in tally.scores.items():
            name = play.name_of(colour)
            standing = players.setdefault(name.casefold(), Standing(name))
            standing.games += 1
            standing.wins += tally.winners == (colour,)
            standing.best = max(standing.best, score.total)
    return sorted(players.values(), key=lambda s: (-s.wins, -s.best, s.name))


def last_company(records: Iterable[Record]) -> Record | None:
    """The first of `records` whose players were named or seated."""
    return next((r for r in records if r.play.company and not r.play.sample), None)


def known_names(records: Iterable[Record]) -> list[str]:
    return sorted({name for record in records for name in record.play.names.values()})
