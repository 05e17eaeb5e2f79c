"""A game in short, for a list or a ranking, and the small pieces that every view is made of."""

from __future__ import annotations

from typing import Any

from topiary.club.records import Record
from topiary.plays.play import Play
from topiary_scorer.garden import Tile
from topiary_scorer.words import Words, parts_json, sentence
from topiary_webui.addresses import address
from topiary_webui.context import Json


def standing(play: Play) -> Json:
    """Who has what: enough for a ranking."""
    tally = play.tally
    players = [
        {
            "colour": colour,
            "name": play.names.get(colour),
            "rank": tally.places[colour],
            **{part: getattr(score, part) for part in ("sight", "bonus", "hand", "total")},
            "hand_counted": score.hand_counted and colour not in play.asked_again,
        }
        for colour, score in tally.scores.items()
    ]
    return {
        "players": players,
        "winners": tally.winners,
        "provisional": play.provisional,
        "final": play.final,
    }


def summary(record: Record) -> Json:
    shot = record.play.shot
    return {
        "id": record.id,
        "revision": record.revision,
        "page": address(f"/games/{record.id}"),
        "played": record.played.isoformat(),
        "source": record.source,
        "sample": record.play.sample,
        "thumbnail": picture(record, shot.thumbnail if shot else None),
        "hide_totals": record.play.hide_totals,
        "confirmed": record.play.confirmed,
        "counts": record.counts,
        "separate": record.separate,
        **({"duplicate_of": record.duplicate_of} if record.duplicate_of else {}),
        **standing(record.play),
    }


def picture(record: Record, name: str | None) -> str | None:
    return name and address(f"/api/games/{record.id}/pictures/{name}")


def tile_json(tile: Tile | None) -> Json | None:
    return {"species": tile.species, "number": tile.number} if tile else None


def sentence_parts(words: Words) -> list[Any]:
    """As parts for a page to draw, with the full stop that a sentence needs."""
    return [*parts_json(words), sentence(words)[len(str(words)) :]]
