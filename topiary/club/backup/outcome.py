"""What a restore did, game by game."""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from topiary.boxes.backup import Change
from topiary.club import people, rows
from topiary.club.people import Identity
from topiary_scorer.words import Words, joined, say, say_n

Outcome = Literal["added", "changed", "both changed", "mended", "removed", "kept deleted", "known"]

MOST_LISTED = 50
"""Of the games that were only added. Every other is named."""


class Listed(NamedTuple):
    id: str
    kind: str
    title: Words


@dataclass(slots=True)
class Restored:
    set_aside: Path | None = None
    """What the history that was here is now called, if it was ruined."""
    counts: Counter[Outcome] = field(default_factory=Counter)
    games: dict[Outcome, list[Listed]] = field(default_factory=dict)
    players: list[Words] = field(default_factory=list)
    boxes: list[Change] = field(default_factory=list)
    problem: Words | None = None
    """Why the boxes were not restored, though the games were."""

    def note(self, outcome: Outcome, db: sqlite3.Connection, game_id: str) -> None:
        self.counts[outcome] += 1
        if outcome != "known" and (outcome != "added" or self.counts[outcome] <= MOST_LISTED):
            row = rows.fetch(db, game_id)
            who = list(people.names(db, row.seated).values()) or [row.source]
            title = joined([f"{row.played:%Y-%m-%d %H:%M}", *who])
            self.games.setdefault(outcome, []).append(Listed(game_id, row.kind, title))

    def note_player(self, was: Identity | None, now: Identity | None) -> None:
        if was and now and was.person.name != now.person.name:
            self.players.append(
                say("{old} is now {new}.", old=was.person.name, new=now.person.name)
            )

    def parts(self) -> Iterator[tuple[Words, Outcome | None]]:
        """Sentences, each with the outcome of any games that it is about."""
        if self.set_aside:
            name = self.set_aside.name
            yield say("The history here was damaged, and was set aside as {name}.", name=name), None
        for outcome, count in self.counts.items():
            yield _said(outcome, count), outcome
        for said in dict.fromkeys(self.players):
            yield said, None
        for name, what in self.boxes:
            told = {
                "added": say("The box {name} was added.", name=name),
                "changed": say("The box {name} was brought up to date.", name=name),
                "removed": say("The box {name} was deleted.", name=name),
            }
            yield told[what], None
        if not (self.counts or self.players or self.boxes):
            yield say("There was nothing new in this backup."), None


def _said(outcome: Outcome, count: int) -> Words:
    return {
        "added": say_n("{count} game was added.", "{count} games were added.", count),
        "known": say_n("{count} game was here already.", "{count} games were here already.", count),
        "changed": say_n(
            "{count} game was brought up to date.", "{count} games were brought up to date.", count
        ),
        "both changed": say_n(
            "{count} game had one thing changed on both sides. The later stands, and Undo "
            "reaches the other.",
            "{count} games had one thing changed on both sides. The later stands, and Undo "
            "reaches the other.",
            count,
        ),
        "mended": say_n("{count} game was mended.", "{count} games were mended.", count),
        "removed": say_n(
            "{count} game was deleted there, and now waits in Deleted.",
            "{count} games were deleted there, and now wait in Deleted.",
            count,
        ),
        "kept deleted": say_n(
            "{count} game was deleted here, and can be brought back from Deleted.",
            "{count} games were deleted here, and can be brought back from Deleted.",
            count,
        ),
    }[outcome]
