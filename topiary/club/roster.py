"""The club's players: listing, renaming and merging them, and undoing a merge."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from topiary.club import ledger, people
from topiary.club.people import Identity, Person
from topiary.club.records import Missing
from topiary.plays.names import LONGEST_TYPED_NAME, name_key, parse_player_name
from topiary.storage.database import Database
from topiary.storage.stamps import new_stamp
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
    merged: tuple[Person, ...]
    """The players that were merged into this one."""


class NameTaken(Refusal):
    def __init__(self, holder: Person) -> None:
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
            query = "SELECT id, shown, person FROM players WHERE id = own ORDER BY key"
            everybody = db.execute(query).fetchall()
            games = dict(db.execute("SELECT person, sum(seats) FROM totals GROUP BY person"))
        merged: dict[str, list[Person]] = {}
        for each, name, person in everybody:
            merged.setdefault(person, []).extend([Person(each, name)] if each != person else [])
        return [
            Member(each, name, games[each], tuple(merged[each]))
            for each, name, person in everybody
            if each == person and each in games
        ]

    def regulars(self) -> list[Regular]:
        """Those who played Topiary last, the latest first."""
        with self.database.reading() as db:
            found = db.execute(
                """SELECT shown, colour FROM players JOIN seats ON seats.rowid = (
                    SELECT rowid FROM seats WHERE person = players.id AND kind = 'topiary'
                    ORDER BY played DESC, serial DESC)
                ORDER BY played DESC, serial DESC, key LIMIT ?""",
                (MOST_REGULARS,),
            )
            return [Regular(*each) for each in found]

    def find(self, id_or_name: str) -> Person:
        """The person that a player now is."""
        with self.database.reading() as db:
            return _require(db, id_or_name).person

    def rename(self, player_id: str, typed: object) -> Person:
        """Raise `NameTaken` if the name is somebody else's."""
        if not name_key(name := parse_player_name(typed)):
            raise BadGame(say("a player needs a name"))
        with self.database.writing() as db:
            person, holder = _require(db, player_id).person, people.by_name(db, name)
            if holder and holder.person != person and _has_games(db, holder.person):
                raise NameTaken(holder.person)
            if holder and holder.own != person:
                _point(db, holder.own, None)
                if holder.person == person:
                    # Back to a name that was merged in: the merge turns round, and can be undone.
                    _point(db, person, holder.own)
                    person = holder.own
            _name(db, person, name)
            ledger.follow_players(db)
            return _require(db, person.id).person

    def merge(self, player_id: str, into_id: str) -> Person:
        """The first one's games become the second's, as do any later typed with its name."""
        with self.database.writing() as db:
            one, into = (_require(db, each).person for each in (player_id, into_id))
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
            ledger.follow_players(db)
            return into

    def unmerge(self, player_id: str) -> Person:
        """Give a player back the games that were played under their name."""
        with self.database.writing() as db:
            who = _require(db, player_id)
            # The person may have been merged the other way on another device, and overruled.
            for each in who:
                _point(db, each, None)
            ledger.follow_players(db)
            return who.own


def respell(
    db: sqlite3.Connection, seated: Mapping[str, str], typed: Mapping[str, str], game_id: str = ""
) -> None:
    """Typing a known name in another way changes it only in its player's one game, `game_id`."""
    changed = False
    for colour, person in people.persons(db, seated).items():
        if (name := typed[colour]) != person.name and name_key(name) == name_key(person.name):
            query = "SELECT 1 FROM seats WHERE person = ? AND game != ?"
            if game_id and not db.execute(query, (person.id, game_id)).fetchone():
                _name(db, person, name)
                changed = True
            changed |= people.capitalise(db, person.id, name)
    if changed:
        ledger.follow_players(db)


def _require(db: sqlite3.Connection, id_or_name: str) -> Identity:
    if len(id_or_name) <= LONGEST_TYPED_NAME and (
        who := people.by_id(db, id_or_name) or people.by_name(db, id_or_name)
    ):
        return who
    raise Missing(say("There is no such player. See the list of players in History."))


def _has_games(db: sqlite3.Connection, person: Person) -> bool:
    return db.execute("SELECT 1 FROM totals WHERE person = ?", (person.id,)).fetchone() is not None


def _name(db: sqlite3.Connection, person: Person, name: str) -> None:
    stamp = new_stamp(*(player.named for player in people.players(db)))
    for player in people.players(db, person.id):
        people.put(db, player._replace(name=name, named=stamp))


def _point(db: sqlite3.Connection, own: Person, into: Person | None) -> None:
    stamp = new_stamp(*(player.merged for player in people.players(db)))
    for player in people.players(db, own.id):
        if into or player.merged_into:
            people.put(db, player._replace(merged_into=into.id if into else None, merged=stamp))
