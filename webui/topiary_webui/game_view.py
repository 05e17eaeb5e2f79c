"""A game as the page draws it. The browser never scores, so every figure and reason is here."""

from __future__ import annotations

from typing import Any

from topiary.boxes import lessons
from topiary.boxes.sets import TaughtSet
from topiary.club.exports import bg_stats_link
from topiary.club.history import Record
from topiary.plays import offers
from topiary.plays.pictures import SPAN_TILES
from topiary.plays.play import Play, Question
from topiary_scorer import checks, gamefile
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import CELLS, SPOTS, Game, Tile
from topiary_scorer.notation import match_cell
from topiary_scorer.scoring import Tally, View
from topiary_scorer.wording import explain_held

Json = dict[str, Any]

COLOURS = (
    "red", "yellow", "green", "blue", "white", "black", "purple",
    "orange", "pink", "cyan", "grey", "brown", "clear",
)  # fmt: skip
GEOMETRY = {
    "cells": {str(cell): (cell.column, cell.row) for cell in CELLS},
    "spots": {
        str(spot): {
            "xy": spot.threshold_xy,
            "step": spot.facing.value[::-1],
            "twin": spot.twin and str(spot.twin),
        }
        for spot in SPOTS
    },
    "span": SPAN_TILES,
    "colours": COLOURS,
}
_SHOWN_WITH_THE_HANDS = ("no hand", "short hand")
_TIE_RULES = {
    "hand": "The totals are level, so the higher hand score wins.",
    "turn order": "Totals and hands are level, so the later in turn order wins.",
    "needs turn order": "Totals and hands are level: the later in turn order wins.",
}


def standing(play: Play) -> Json:
    """Who has what: enough for a ranking."""
    tally = play.tally
    players = [
        {
            "colour": colour,
            "name": play.names.get(colour),
            "rank": tally.places[colour],
            **{part: getattr(score, part) for part in ("sight", "bonus", "hand", "total")},
            "hand_counted": score.hand_counted,
        }
        for colour, score in tally.scores.items()
    ]
    return {"players": players, "winners": tally.winners, "provisional": play.provisional}


def summary(record: Record) -> Json:
    shot = record.play.shot
    return {
        "id": record.id,
        "revision": record.revision,
        "page": f"/games/{record.id}",
        "played": record.played.isoformat(),
        "source": record.source,
        "sample": record.play.sample,
        "thumbnail": _picture(record, shot.thumbnail if shot else None),
        **standing(record.play),
    }


def game_view(record: Record, taught: TaughtSet | None) -> Json:
    play, view = record.play, summary(record)
    game, tally = play.game, play.tally
    for player in view["players"]:
        player.update(_hand(play, tally, player["colour"]))
    hands_in = all(score.hand_counted for score in tally.scores.values())
    warnings = checks.warnings(game, play.hand_scores)
    offered = offers.species_on_offer(play)
    return {
        **view,
        "game": gamefile.to_dict(game),
        "garden": {str(cell): _tile(tile) for cell, tile in game.garden.items()},
        "visitors": [_visitor(v) for score in tally.scores.values() for v in score.views],
        "tie": _TIE_RULES[tally.tie_break] if tally.tie_break and hands_in else None,
        "needs_turn_order": hands_in and tally.tie_break == "needs turn order",
        "seating": play.known_seating,
        "notes": [w.message for w in warnings if w.kind not in _SHOWN_WITH_THE_HANDS],
        "faults": [{"message": f.message, "places": f.places} for f in checks.faults(game)],
        "doubts": [_doubt(record, question) for question in play.questions],
        "species": [_species(record, *each) for each in sorted(offers.marks(offered).items())],
        "new_species": offers.new_species(offered, taught.species if taught else ()),
        "photo": _photo(record),
        "problem": play.problem,
        "confirmed": play.confirmed,
        "can_undo": record.can_undo,
        "can_teach": lessons.can_teach(play),
        "taught": lessons.has_taught(record, taught),
        "box": taught and taught.progress,
        "bg_stats": bg_stats_link(record),
    }


def _picture(record: Record, name: str | None) -> str | None:
    return name and f"/api/games/{record.id}/pictures/{name}"


def _tile(tile: Tile | None) -> Json | None:
    return {"species": tile.species, "number": tile.number} if tile else None


def _hand(play: Play, tally: Tally, colour: str) -> Json:
    score = tally.scores[colour]
    return {
        "hand_typed": colour in play.hand_scores,
        "tiles": [{**(_tile(h.tile) or {}), "reason": explain_held(h)} for h in score.held],
        "would_score": [_tile(tile) for tile in offers.scoring_tiles(play.game, score)],
    }


def _visitor(view: View) -> Json:
    sightings = {sighting.cell: sighting for sighting in view.sightings}
    line = []
    for cell in view.visitor.spot.line:
        _, tile, hidden_by = sightings.get(cell, (cell, None, None))
        points = tile.number if tile and not hidden_by else 0
        hider = hidden_by and str(hidden_by)
        line.append({"cell": str(cell), "tile": _tile(tile), "points": points, "hidden_by": hider})
    return {
        "colour": view.visitor.colour,
        "spot": str(view.visitor.spot),
        "line": line,
        **{part: getattr(view, part) for part in ("sight", "bonus", "total")},
    }


def _doubt(record: Record, question: Question) -> Json:
    doubt = question.doubt
    return {
        "about": doubt.about,
        "message": doubt.message,
        "picture": _picture(record, question.picture),
        "answers": [_answer(record.play.game, doubt.about, answer) for answer in doubt.answers],
    }


def _answer(game: Game, about: str, answer: Answer) -> Json:
    """The label, with the tile or the colour that the answer would leave at the doubted place."""
    after, cell = answer.apply(game), match_cell(about)
    there = [*answer.add, *(v for v in after.visitors if str(v.spot) == about)]
    return {
        "label": answer.label,
        "tile": _tile(after.garden.get(cell) if cell else None),
        "colour": there[0].colour if there else None,
    }


def _species(record: Record, name: str, mark: int) -> Json:
    play = record.play
    tiles = {str(c): tile for c, tile in sorted(play.game.garden.items()) if tile.species == name}
    doubted = {question.doubt.about for question in play.questions}
    clearest = max(tiles, key=lambda cell: (cell not in doubted, tiles[cell].number), default="")
    picture = play.shot.tiles.get(clearest) if play.shot else None
    return {"name": name, "slot": mark, "cells": list(tiles), "picture": _picture(record, picture)}


def _photo(record: Record) -> Json | None:
    shot = record.play.shot
    if shot is None:
        return None
    return {
        "whole": _picture(record, shot.whole),
        "garden": _picture(record, shot.garden),
        "size": shot.size_wh,
        "corners": shot.corners_xy,
        "centres": shot.centres_xy,
    }
