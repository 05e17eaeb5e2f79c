"""The finish's routes. None of them changes a saved game."""

from __future__ import annotations

from dataclasses import replace

from flask import Blueprint, abort, render_template

from topiary.plays.play import Play
from topiary_scorer import gamefile
from topiary_scorer.finish import what_if
from topiary_scorer.garden import Game
from topiary_scorer.notation import BadGame, parse_cell, parse_garden_tile, parse_spot
from topiary_scorer.words import say
from topiary_webui.context import companion, json_body
from topiary_webui.finish import examples, views

blueprint = Blueprint("finish", __name__)


@blueprint.get("/scoring")
def scoring() -> str:
    return render_template("finish/scoring.html", examples=examples)


@blueprint.get("/api/games/<game_id>/finish")
def finish(game_id: str) -> views.FinishView:
    record = companion().history.get(game_id)
    return views.finish(record.play, record.revision)


@blueprint.post("/api/what-if")
def trial() -> views.TrialView:
    """The copy comes with each request, so there is no saved game here to touch."""
    body = json_body()
    game = gamefile.from_dict(body.get("game"), allow_faults=True)
    copy = Play(game, hand_scores=_hand_scores(body.get("hand_scores", {})))
    return views.trial(replace(copy, game=_changed(game, body.get("change"))))


def _hand_scores(value: object) -> dict[str, int]:
    if not (isinstance(value, dict) and all(type(points) is int for points in value.values())):
        abort(400, say("Send `hand_scores` as whole numbers by colour."))
    return value


def _changed(game: Game, change: object) -> Game:
    match change:
        case {"cell": str(cell), "tile": str(tile)}:
            return what_if.laid(game, parse_cell(cell), parse_garden_tile(tile))
        case {"from": str(old), "to": str(new)}:
            there = [visitor for visitor in game.visitors if visitor.spot == parse_spot(old)]
            if there and parse_spot(new) in what_if.free_spots(game):
                return what_if.moved(game, there[0], parse_spot(new))
    raise BadGame(
        say("`change` needs a `cell` and a `tile`, or a taken spot `from` and a free `to`")
    )
