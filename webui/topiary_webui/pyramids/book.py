"""Logging a pyramid game in the club's book, and opening it from there."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from flask import abort, request

from topiary.club.results import Result, Seat
from topiary.plays.names import parse_player_name
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.words import say
from topiary_webui.context import companion
from topiary_webui.pyramids.fields import Json


def log_game(
    kind: str, scores: Mapping[str, int | None], winners: Sequence[str], names: object, table: Json
) -> tuple[Json, int]:
    if not winners:
        raise BadPyramids(say("This game has no result yet, so it can't be logged."))
    if not isinstance(names, dict):
        abort(400, say("Send `names` as an object, with a name for each colour that has one."))
    seats = tuple(
        Seat(colour, parse_player_name(names.get(colour, "")), score, colour in winners)
        for colour, score in scores.items()
    )
    named = [seat.name.casefold() for seat in seats if seat.name]
    if len(set(named)) < len(named):
        raise BadPyramids(say("Two players have the same name. Add a letter to tell them apart."))
    logged = companion().history.log(Result(kind, seats, table))
    return {"id": logged.id, "duplicate_of": logged.duplicate_of}, 201


def asked_game(kind: str) -> Json | None:
    """The logged game that the page's address names."""
    if not (game_id := request.args.get("game")):
        return None
    result = companion().history.logged(game_id).result
    if result.kind != kind:
        abort(404)
    return {"id": game_id, "table": result.table, "names": result.names}
