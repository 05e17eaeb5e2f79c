"""The club's players: listing, renaming and merging them, and undoing a merge."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass
from typing import NamedTuple

from topiary.club import ledger, people
from topiary.club.people import Player
from topiary.club.records import Missing
from topiary.plays.names import parse_player_name
from topiary.storage.database import Database
from topiary_scorer.notation import BadGame
from topiary_scorer.words import Refusal, say

MOST_REGULARS = 12


class Regular(NamedTuple):
    name: str
    colour: str
    """The one that they last had."""


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    name: str
    games: int
    """Of every kind, counted in the standings or not."""
    merged: tuple[Player, ...]
    """The players that were merged into this one."""


class NameTaken(Refusal):
    def __init__(self, holder: Player) -> None:
        super().__init__(
            say(
                "There is already a player called {name}. Merge the two, or choose another name.",
                name=holder.name,
            )
        )
        self.holder = holder


@dataclass(frozen=True, slots=True)
class Roster:
    database: Database

    def members(self) -> list[Member]:
        """Everybody who is in a game, by name."""
        with self.database.reading() as db:
            merged: dict[str, list[Player]] = {}
            for player in people.everybody(db):
                merged.setdefault(player.merged_into or "", []).append(player)
            games = dict(db.execute("SELECT person, sum(seats) FROM totals GROUP BY person"))
        return [
            Member(player.id, player.name, games[player.id], tuple(merged.get(player.id, ())))
            for player in merged.get("", ())
            if player.id in games
        ]

    def regulars(self) -> list[Regular]:
        """Those who played Topiary last, the latest first."""
        with self.database.reading() as db:
            found = db.execute(
                """SELECT name, colour FROM players JOIN seats ON seats.rowid = (
                    SELECT rowid FROM seats WHERE person = players.id AND kind = 'topiary'
                    ORDER BY played DESC, serial DESC)
                ORDER BY played DESC, serial DESC, name LIMIT ?""",
                (MOST_REGULARS,),
            )
            return [Regular(*each) for each in found]

    def find(self, id_or_name: str) -> Player:
        """The person that a player now is."""
        with self.database.reading() as db:
            return people.person_of(db, _require(db, id_or_name))

    def rename(self, player_id: str, typed: object) -> Player:
        """Raise `NameTaken` if the name is somebody else's."""
        if not people.key_of(name := parse_player_name(typed)):
            raise BadGame(say("a player needs a name"))
        with self.database.writing() as db:
            person = people.person_of(db, _require(db, player_id))
            holder = people.by_name(db, name) or person
            if holder == person:
                pass
            elif people.person_of(db, holder) == person:
                # Back to a name that was merged in: the merge turns round, and can still be undone.
                _point(db, holder, None)
                _point(db, person, holder)
                _refresh(db, person)
                person = holder
            elif _has_games(db, other := people.person_of(db, holder)):
                raise NameTaken(other)
            else:
                db.execute("DELETE FROM players WHERE id = ?", (holder.id,))
                query = "UPDATE players SET merged_into = NULL WHERE merged_into = ?"
                db.execute(query, (holder.id,))
            query = "UPDATE players SET key = ?, name = ?, renamed = 1 WHERE id = ?"
            db.execute(query, (people.key_of(name), name, person.id))
            _refresh(db, person)
            return _require(db, person.id)

    def merge(self, player_id: str, into_id: str) -> Player:
        """The first one's games become the second's, as do any later typed with its name."""
        with self.database.writing() as db:
            one, into = (people.person_of(db, _require(db, each)) for each in (player_id, into_id))
            if one == into:
                return into
            met = "SELECT 1 FROM seats AS a JOIN seats AS b USING (game)"
            if db.execute(
                f"{met} WHERE a.person = ? AND b.person = ?", (one.id, into.id)
            ).fetchone():
                raise BadGame(
                    say(
                        "{one} and {other} have played against each other, so they are two people: "
                        "if that is wrong, correct the names in that game first",
                        one=one.name,
                        other=into.name,
                    )
                )
            _point(db, one, into)
            _refresh(db, one)
            return into

    def unmerge(self, player_id: str) -> Player:
        """Give a player back the games that were played under their name."""
        with self.database.writing() as db:
            player = _require(db, player_id)
            person = people.person_of(db, player)
            _point(db, player, None)
            if person != player:
                _refresh(db, person)
            return _require(db, player.id)


def _require(db: sqlite3.Connection, id_or_name: str) -> Player:
    player = people.by_id(db, id_or_name) or people.by_name(db, id_or_name)
    if player is None:
        raise Missing(say("There is no such player. See the list of players in History."))
    return player


def _has_games(db: sqlite3.Connection, person: Player) -> bool:
    return db.execute("SELECT 1 FROM totals WHERE person = ?", (person.id,)).fetchone() is not None


def _point(db: sqlite3.Connection, player: Player, into: Player | None) -> None:
    db.execute("UPDATE players SET merged_into = ? WHERE id = ?", (into and into.id, player.id))


def _refresh(db: sqlite3.Connection, person: Player) -> None:
    """Seat a person's games afresh. A page that shows the old name finds its revision stale."""
    found = db.execute("SELECT DISTINCT game FROM seats WHERE person = ?", (person.id,))
    for (game_id,) in found.fetchall():
        ledger.reseat(db, game_id)
        db.execute("UPDATE games SET revision = revision + 1 WHERE id = ?", (game_id,))
