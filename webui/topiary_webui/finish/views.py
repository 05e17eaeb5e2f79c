"""A finished table as its scripts draw it. The browser never scores, so every figure is here."""

from __future__ import annotations

from topiary.plays.play import Play
from topiary_scorer import gamefile
from topiary_scorer.finish import count, what_if
from topiary_scorer.finish.review import review
from topiary_scorer.finish.wording import CAVEAT, Remark, remarks
from topiary_scorer.garden import HAND_SIZE, Game, Visitor
from topiary_scorer.scoring import Score, view_of
from topiary_scorer.words import parts_json
from topiary_webui.context import Json
from topiary_webui.games.summary import tile_json


def finish(play: Play) -> Json:
    reviews = review(play.game, play.hand_scores)
    return {
        "table": table(play),
        "steps": [_step(step) for step in count.steps(play.tally)],
        "reviews": {
            colour: [_remark(remark, play.game) for remark in remarks(found)]
            for colour, found in reviews.items()
        },
        "caveat": str(CAVEAT),
    }


def table(play: Play) -> Json:
    """With its `game` and `hand_scores`, this is the copy that what-if sends back."""
    game, tally = play.game, play.tally
    return {
        "game": gamefile.to_dict(game),
        "hand_scores": play.hand_scores,
        "garden": {str(cell): tile_json(tile) for cell, tile in game.garden.items()},
        "visitors": [_visitor(visitor, game) for visitor in game.visitors],
        "players": [_player(colour, score) for colour, score in tally.scores.items()],
        "winners": tally.winners,
        "tie_break": tally.tie_break,
        "free": {
            str(spot): view_of(Visitor("", spot), game.garden).total
            for spot in what_if.free_spots(game)
        },
        "spare": [tile_json(tile) for tile in what_if.spare_tiles(game)],
    }


def _player(colour: str, score: Score) -> Json:
    return {
        "colour": colour,
        **{part: getattr(score, part) for part in ("sight", "bonus", "hand", "total")},
        "held": [{"tile": tile_json(held.tile), "points": held.points} for held in score.held],
        "whole_hand": len(score.held) >= HAND_SIZE,
    }


def _visitor(visitor: Visitor, game: Game) -> Json:
    view = view_of(visitor, game.garden)
    return {
        "colour": visitor.colour,
        "spot": str(visitor.spot),
        "line": [str(cell) for cell in visitor.spot.line],
        "seen": [str(sighting.cell) for sighting in view.seen],
        "points": view.total,
    }


def _step(step: count.Step) -> Json:
    return {
        "part": step.part,
        "colour": step.colour,
        "points": step.points,
        "spots": [str(visitor.spot) for visitor in step.visitors],
        "cells": [(str(cell), points) for cell, points in step.cells.items()],
    }


def _remark(remark: Remark, game: Game) -> Json:
    return {
        "title": str(remark.title),
        "sentences": [parts_json(sentence) for sentence in remark.sentences],
        "visitors": [_visitor(visitor, game) for visitor in remark.visitors],
        "cells": [str(cell) for cell in remark.cells],
        "left": remark.left and str(remark.left),
    }
