"""A game in short, for a list or a ranking, and the small pieces that every view is made of."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from topiary.club import records
from topiary.club.nights import night_of
from topiary.club.scoresheets import TOPIARY
from topiary.plays.play import Play
from topiary.plays.result import Status
from topiary_scorer.garden import Tile
from topiary_scorer.words import Words, parts_json, sentence
from topiary_webui.addresses import address

Parts = list[str | dict[str, str | int]]
"""Words in order, with each tile, colour or place as a value that a page can draw."""


class TileView(TypedDict):
    species: str
    number: int


class PlayerView(TypedDict):
    colour: str
    name: str | None
    rank: int
    sight: int
    bonus: int
    hand: int
    total: int
    hand_counted: bool
    asked_again: bool


class Ranking(TypedDict):
    players: list[PlayerView]
    winners: list[str]
    status: Status
    provisional: bool
    final: bool
    passed_over: bool


class Entry(TypedDict):
    id: str
    kind: str
    revision: int
    page: str
    played: str
    night: str
    source: str
    counts: bool
    separate: bool
    spare: bool
    duplicate_of: NotRequired[str]


class Summary(Entry, Ranking):
    sample: bool
    thumbnail: str | None
    hide_totals: bool
    """True until the count."""
    confirmed: bool


def ranking(play: Play) -> Ranking:
    result = play.result
    return {
        "players": [
            {
                "colour": colour,
                "name": play.names.get(colour),
                "rank": result.tally.places[colour],
                "sight": score.sight,
                "bonus": score.bonus,
                "hand": score.hand,
                "total": score.total,
                "hand_counted": score.hand_counted and colour not in play.unsure_hands,
                "asked_again": colour in play.unsure_hands,
            }
            for colour, score in result.scores.items()
        ],
        "winners": list(result.winners),
        "status": result.status,
        "provisional": result.provisional,
        "final": result.final,
        "passed_over": result.has("passed over"),
    }


def entry_view(entry: records.Entry, kind: str, page: str) -> Entry:
    view: Entry = {
        "id": entry.id,
        "kind": kind,
        "revision": entry.revision,
        "page": page,
        "played": entry.played.isoformat(),
        "night": night_of(entry.played).isoformat(),
        "source": entry.source,
        "counts": entry.counts,
        "separate": entry.separate,
        "spare": entry.spare,
    }
    if entry.duplicate_of:
        view["duplicate_of"] = entry.duplicate_of
    return view


def summary(record: records.Record) -> Summary:
    play = record.play
    return {
        **entry_view(record, TOPIARY, address(f"/games/{record.id}")),
        **ranking(play),
        "sample": play.sample,
        "thumbnail": picture(record, play.shot.thumbnail if play.shot else None),
        "hide_totals": play.hidden,
        "confirmed": play.confirmed,
    }


def picture(record: records.Record, name: str | None) -> str | None:
    return name and address(f"/api/games/{record.id}/pictures/{name}")


def tile_view(tile: Tile) -> TileView:
    return {"species": tile.species, "number": tile.number}


def sentence_parts(words: Words) -> Parts:
    """With the full stop that a sentence needs."""
    return [*parts_json(words), sentence(words)[len(str(words)) :]]
