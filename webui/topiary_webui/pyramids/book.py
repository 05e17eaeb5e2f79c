"""Logging a pyramid game in the club's book, and opening it from there."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from flask import abort, request

from topiary.club.scoresheets import Scoresheet, Seat
from topiary.plays.names import name_key, parse_player_name
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.words import say
from topiary_webui.context import companion
from topiary_webui.pyramids.fields import Json


def log_game(
    kind: str, scores: Mapping[str, int | None], winners: Sequence[str], body: Json, table: Json
) -> tuple[Json, int]:
    """With the `id` of an earlier answer in `body`, that record is brought up to date."""
    history, names, earlier = companion().history, body.get("names", {}), str(body.get("id"))
    if not winners:
        raise BadPyramids(say("This game has no result yet, so it can't be logged."))
    if not isinstance(names, dict):
        abort(400, say("Send `names` as an object, with a name for each colour that has one."))
    seats = tuple(
        Seat(colour, parse_player_name(names.get(colour, "")), score, colour in winners)
        for colour, score in scores.items()
    )
    named = [name_key(seat.name) for seat in seats if seat.name]
    if len(set(named)) < len(named):
        raise BadPyramids(say("Two players have the same name. Add a letter to tell them apart."))
    sheet = Scoresheet(kind, seats, table)
    logged = history.log_again(earlier, sheet) if history.has(earlier) else history.log(sheet)
    return {"id": logged.id, "duplicate_of": logged.duplicate_of}, 201


def asked_game(kind: str) -> Json | None:
    """The logged game that the page's address names."""
    if not (game_id := request.args.get("game")):
        return None
    result = companion().history.logged(game_id).scoresheet
    if result.kind != kind:
        abort(404)
    return {"id": game_id, "table": result.table, "names": result.names}
