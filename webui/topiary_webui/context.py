"""What every route needs: the data folder's stores, and the request's fields."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from flask import abort, current_app, request

from topiary.club.companion import Companion
from topiary.club.records import Missing
from topiary.plays.play import Play
from topiary_scorer.words import say

Json = dict[str, Any]

MOST_JSON_BYTES = 1_000_000


def companion() -> Companion:
    kept: Companion = current_app.extensions["companion"]
    return kept


def json_body() -> Json:
    request.max_content_length = MOST_JSON_BYTES
    body = None
    with suppress(RecursionError):
        body = request.get_json(silent=True)
    if not isinstance(body, dict):
        abort(400, say("Send a JSON object, with the Content-Type application/json."))
    return body


def company(game_id: str | None) -> Play | None:
    """The game whose players are to be seated again. Its having been deleted costs no photo."""
    with suppress(Missing):
        return companion().history.get(game_id).play if game_id else None
    return None
