"""Who a typed name is.

A game keeps the names that were typed, and beside them a *player* for each. Renaming or merging
changes only players, so that no game is rewritten and a merge can be undone. A *person* is the
player that all merges lead to.
"""

from __future__ import annotations

import secrets
import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from topiary_scorer.notation import tidy

NAMELESS = ":"
"""Before a colour, stands for a person where nobody was named."""

_PLAYERS = "SELECT id, name, renamed, merged_into FROM players"


class Player(NamedTuple):
    id: str
    name: str
    renamed: bool = False
    """Until then, each game shows the name in the letter case that was typed for it."""
    merged_into: str | None = None


def key_of(name: str) -> str:
    return tidy(name).casefold()


def everybody(db: sqlite3.Connection) -> list[Player]:
    return [Player(*found) for found in db.execute(f"{_PLAYERS} ORDER BY key")]


def by_id(db: sqlite3.Connection, player_id: str | None) -> Player | None:
    return _one(db, "id", player_id)


def by_name(db: sqlite3.Connection, name: str) -> Player | None:
    return _one(db, "key", key_of(name))


def add(db: sqlite3.Connection, player: Player) -> str:
    db.execute(
        "INSERT INTO players VALUES (?, ?, ?, ?, ?)", (player.id, key_of(player.name), *player[1:])
    )
    return player.id


def person_of(db: sqlite3.Connection, player: Player) -> Player:
    while target := by_id(db, player.merged_into):
        player = target
    return player


def persons(db: sqlite3.Connection, players: Mapping[str, str]) -> dict[str, Player]:
    """By colour. Two who sat at this table together stay two here, though they are merged."""
    own = {c: player for c, each in players.items() if (player := by_id(db, each))}
    merged = {colour: person_of(db, player) for colour, player in own.items()}
    seated = list(merged.values())
    return {c: person if seated.count(person) == 1 else own[c] for c, person in merged.items()}


def current_names(
    db: sqlite3.Connection, typed: Mapping[str, str], players: Mapping[str, str]
) -> dict[str, str]:
    names = dict(typed)
    for colour, person in persons(db, players).items():
        if colour in typed and (person.renamed or key_of(person.name) != key_of(typed[colour])):
            names[colour] = person.name
    return names


def identify(
    db: sqlite3.Connection, names: Mapping[str, str], before: Mapping[str, str] | None = None
) -> dict[str, str]:
    """A player for each colour. `before` gives the players that the game's names had until now."""
    known = before or {}
    return {c: known.get(name) or _typed(db, name) for c, name in names.items() if name}


def _typed(db: sqlite3.Connection, name: str) -> str:
    player = by_name(db, name)
    if player is None:
        return add(db, Player(secrets.token_hex(6), name))
    db.execute("UPDATE players SET name = ? WHERE id = ? AND NOT renamed", (name, player.id))
    return player.id


def _one(db: sqlite3.Connection, column: str, value: str | None) -> Player | None:
    found = db.execute(f"{_PLAYERS} WHERE {column} = ?", (value,)).fetchone()
    return Player(*found) if found else None
