"""Games for the club's tests, and short ways to keep them and look at the book."""

import io
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from functools import cache
from itertools import count
from random import Random

from tests.games import deal
from topiary.club import listing
from topiary.club.backup.merging import restore
from topiary.club.backup.reading import open_backup
from topiary.club.backup.writing import write_backup
from topiary.club.nights import Cut
from topiary.club.standings import standings
from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary.plays.shot import Shot
from topiary.reading.pictures import Album
from topiary_scorer.places import PHOTO
from topiary_scorer.scoring import score

EVENING = datetime(2025, 3, 14, 21, 5)


@cache
def table(seed):
    """A finished game of four whose totals all differ. Each seed gives another."""
    games = (deal(Random(f"{seed} {attempt}")) for attempt in count())
    return next(g for g in games if len({s.total for s in score(g).scores.values()}) == 4)


def play(seed, *names):
    """The players finish in the order of `names`."""
    game = table(seed)
    return Play(game, dict(zip(score(game).scores, names, strict=False)))


def photographed(typed, jpeg=b"pixels"):
    """The play with a photo, and the pictures to keep with it."""
    album = Album()
    name = album.keep(jpeg, "jpg")
    return replace(typed, shot=Shot(name, name, (4, 3), garden=name)), album.contents


def doubtful(seed):
    """As a batch leaves a game: with no hands, and with a question."""
    return Play(replace(table(seed), hands={}), asked=(Question(PHOTO, "Is it sharp?"),))


def keep(history, seed, *names, played=EVENING):
    return history.add(play(seed, *names), f"{seed}.json", played=played)


def games(history, **cut):
    return list(listing.every(history, Cut(**cut)))


def wins(history, **cut):
    """Games and wins, by name."""
    return {s.name: (s.games, s.wins) for s in standings(history, Cut(**cut)) if s.player}


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def backed_up(companion):
    stream = io.BytesIO()
    write_backup(companion, stream)
    return stream.getvalue()


def restored(companion, content):
    with open_backup(io.BytesIO(content)) as backup:
        return restore(companion, backup)


def book(companion):
    """All that two devices must agree on."""
    history = companion.history
    kept = {g.id: (g.played, g.play, g.counts, g.duplicate_of) for g in games(history)}
    return kept, standings(history, Cut()), companion.roster.members()
