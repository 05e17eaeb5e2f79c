"""Who the players are.

A game has a *player* for each named colour. A player's name, and whom they were merged into, are
stamped facts that cross between devices. The rest follows from those and from the games, so that
it comes out the same on every device:

- Players of one name, as two phones make before they are pooled, are one, unless they have met.
  The first of them is their `own`.
- A *person* is the player that all merges lead to.
"""

from __future__ import annotations

import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from topiary.plays.names import LONGEST_PLAYER_NAME, name_key

NAMELESS = ":"
"""Before a colour, stands for a person where nobody was named."""


class Player(NamedTuple):
    """As a backup holds them. `named` and `merged` are the stamps of the two facts."""

    id: str
    name: str
    named: str = ""
    merged_into: str | None = None
    merged: str = ""

    @property
    def spelling(self) -> tuple[str, bool, str]:
        """The greatest stands: the latest given by renaming, else one with a capital."""
        return self.named, not self.name.islower(), self.name

    @property
    def merging(self) -> tuple[str, str]:
        return self.merged, self.merged_into or ""


class Person(NamedTuple):
    id: str
    name: str


class Identity(NamedTuple):
    own: Person
    person: Person


def players(db: sqlite3.Connection, own: str | None = None) -> list[Player]:
    query = "SELECT id, name, named, merged_into, merged FROM players WHERE own = ifnull(?, own)"
    return [Player(*found) for found in db.execute(f"{query} ORDER BY named, id", (own,))]


def put(db: sqlite3.Connection, player: Player) -> None:
    """Unless the player is new and so is the name, `resolve` must follow."""
    db.execute(
        """INSERT INTO players VALUES
            (:id, :name, :named, :merged_into, :merged, :key, :name, :id, :id)
        ON CONFLICT (id) DO UPDATE SET
            name = :name, named = :named, merged_into = :merged_into, merged = :merged""",
        {**player._asdict(), "key": name_key(player.name)},
    )


def by_id(db: sqlite3.Connection, player_id: str) -> Identity | None:
    return _identity(db, "id", player_id)


def by_name(db: sqlite3.Connection, name: str) -> Identity | None:
    return _identity(db, "key", name_key(name))


def persons(db: sqlite3.Connection, seated: Mapping[str, str]) -> dict[str, Person]:
    """By colour. Two who sat at this table together stay two here, though they are merged."""
    found = {colour: who for colour, each in seated.items() if (who := by_id(db, each))}
    merged = [who.person for who in found.values()]
    return {c: who.person if merged.count(who.person) == 1 else who.own for c, who in found.items()}


def names(db: sqlite3.Connection, seated: Mapping[str, str]) -> dict[str, str]:
    return {colour: person.name for colour, person in persons(db, seated).items()}


def identify(
    db: sqlite3.Connection, typed: Mapping[str, str], seated: Mapping[str, str] | None = None
) -> dict[str, str]:
    """A player for each colour. Those who are `seated` already keep the names that they show."""
    known = {name_key(name): seated[c] for c, name in names(db, seated).items()} if seated else {}
    return {c: known.get(name_key(name)) or _typed(db, name) for c, name in typed.items() if name}


def capitalise(db: sqlite3.Connection, player_id: str, typed: str) -> bool:
    """A name that was only ever typed in small letters takes its capitals. No other is respelt."""
    query = "UPDATE players SET name = ? WHERE id = ? AND name = ? AND named = ''"
    return not typed.islower() and db.execute(query, (typed, player_id, typed.lower())).rowcount > 0


def has_namesakes(db: sqlite3.Connection, ids: Iterable[str]) -> bool:
    """Whether any two of these players were given one name."""
    query = "SELECT name FROM players WHERE id = ?"
    keys = [name_key(name) for each in set(ids) for (name,) in db.execute(query, (each,))]
    return len(set(keys)) < len(keys)


def resolve(db: sqlite3.Connection) -> list[str]:
    """Work out each player's `own`, person and shown name. Gives the ids of all that changed."""
    before = {player.id: by_id(db, player.id) for player in players(db)}
    groups = list(_namesakes(db))
    own = {player.id: group[0].id for _, group in groups for player in group}
    merges = {group[0].id: max(player.merging for player in group) for _, group in groups}
    for shown, group in groups:
        person = _end_of_merges(group[0].id, merges, own)
        db.executemany(
            "UPDATE players SET key = ?, shown = ?, own = ?, person = ? WHERE id = ?",
            [(name_key(shown), shown, group[0].id, person, player.id) for player in group],
        )
    return [each for each, was in before.items() if by_id(db, each) != was]


def _namesakes(db: sqlite3.Connection) -> Iterator[tuple[str, list[Player]]]:
    """Each group of players that are one, and its name: "Ana (2)" for an Ana who has met Ana."""
    by_key: dict[str, list[list[Player]]] = {}
    for player in players(db):
        groups = by_key.setdefault(name_key(player.name), [])
        if group := next((group for group in groups if not _met(db, player, group)), None):
            group.append(player)
        else:
            groups.append([player])
    taken = set(by_key)
    for groups in by_key.values():
        for group in groups:
            *_, name = max(player.spelling for player in group)
            if group is not groups[0]:
                others = (f"{name[: LONGEST_PLAYER_NAME - 5]} ({n})" for n in count(2))
                name = next(other for other in others if name_key(other) not in taken)
                taken.add(name_key(name))
            yield name, sorted(group)


def _met(db: sqlite3.Connection, player: Player, others: Iterable[Player]) -> bool:
    query = (
        "SELECT 1 FROM seats AS a JOIN seats AS b USING (game) WHERE a.player = ? AND +b.player = ?"
    )
    return any(db.execute(query, (player.id, other.id)).fetchone() for other in others)


def _end_of_merges(
    start: str, merges: Mapping[str, tuple[str, str]], own: Mapping[str, str]
) -> str:
    """Where two devices merged the same players in opposite directions, the later stands."""
    path = [start]
    while following := own.get(merges[path[-1]][1]):
        if following in path:
            return min(path[path.index(following) :], key=merges.__getitem__)
        path.append(following)
    return path[-1]


def _typed(db: sqlite3.Connection, name: str) -> str:
    if who := by_name(db, name):
        return who.own.id
    put(db, player := Player(secrets.token_hex(6), name))
    return player.id


def _identity(db: sqlite3.Connection, column: str, value: str) -> Identity | None:
    found = db.execute(
        "SELECT this.own, this.shown, person.id, person.shown FROM players AS this"
        f" JOIN players AS person ON person.id = this.person WHERE this.{column} = ?",
        (value,),
    ).fetchone()
    return Identity(Person(*found[:2]), Person(*found[2:])) if found else None
