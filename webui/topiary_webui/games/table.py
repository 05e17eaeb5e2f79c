"""The tiles, visitors and hands of a game as a board draws them, with all that they score."""

from __future__ import annotations

from typing import TypedDict

from topiary.plays import offers
from topiary.plays.play import Play
from topiary_scorer.finish.count import bonus_cells
from topiary_scorer.garden import Game
from topiary_scorer.scoring import Score, View
from topiary_scorer.wording import held_said
from topiary_webui.games.summary import Parts, TileView, sentence_parts, tile_view


class Sighting(TypedDict):
    cell: str
    tile: TileView | None
    points: int
    hidden_by: str | None


class VisitorView(TypedDict):
    colour: str
    spot: str
    sight: int
    bonus: int
    total: int
    line: list[Sighting]
    seen: list[str]
    pairs: list[list[str]]
    """The cells that earn the bonus together, for each species that does."""


class HeldView(TileView):
    points: int
    reason: Parts


class HandView(TypedDict):
    tiles: list[HeldView]
    score: int | None
    """If only that was typed."""
    would_score: list[TileView]


class TableView(TypedDict):
    garden: dict[str, TileView]
    visitors: list[VisitorView]
    hands: dict[str, HandView]


def table_view(play: Play) -> TableView:
    scores = play.result.scores
    return {
        "garden": garden_view(play.game),
        "visitors": [visitor_view(view) for score in scores.values() for view in score.views],
        "hands": {colour: _hand(play, colour, score) for colour, score in scores.items()},
    }


def garden_view(game: Game) -> dict[str, TileView]:
    return {str(cell): tile_view(tile) for cell, tile in game.garden.items()}


def visitor_view(view: View) -> VisitorView:
    sightings = {sighting.cell: sighting for sighting in view.sightings}
    line: list[Sighting] = []
    for cell in view.visitor.spot.line:
        _, tile, hidden_by = sightings.get(cell, (cell, None, None))
        line.append(
            {
                "cell": str(cell),
                "tile": tile_view(tile) if tile else None,
                "points": tile.number if tile and not hidden_by else 0,
                "hidden_by": str(hidden_by) if hidden_by else None,
            }
        )
    pairs: dict[str, list[str]] = {}
    for cell in bonus_cells(view):
        pairs.setdefault(sightings[cell].tile.species, []).append(str(cell))
    return {
        "colour": view.visitor.colour,
        "spot": str(view.visitor.spot),
        "sight": view.sight,
        "bonus": view.bonus,
        "total": view.total,
        "line": line,
        "seen": [str(sighting.cell) for sighting in view.seen],
        "pairs": list(pairs.values()),
    }


def _hand(play: Play, colour: str, score: Score) -> HandView:
    return {
        "tiles": [
            {
                **tile_view(held.tile),
                "points": held.points,
                "reason": sentence_parts(held_said(held)),
            }
            for held in score.held
        ],
        "score": play.hand_scores.get(colour),
        "would_score": [tile_view(tile) for tile in offers.scoring_tiles(play.game, score)],
    }
