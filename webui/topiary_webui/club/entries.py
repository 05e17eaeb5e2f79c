"""One game's place in the book: its date, whether it counts, and deleting it."""

from __future__ import annotations

from flask import Blueprint, abort, render_template

from topiary.club.deleted import KEPT_DAYS
from topiary.plays.dates import parse_played
from topiary_scorer.words import say
from topiary_webui.club.views import entry_json, games_json
from topiary_webui.context import Json, companion, json_body

blueprint = Blueprint("entries", __name__)


@blueprint.post("/api/games/<game_id>/date")
def change_date(game_id: str) -> Json:
    played = parse_played(json_body().get("played", ""))
    return entry_json(companion().history.set_played(game_id, played))


@blueprint.post("/api/games/<game_id>/counting")
def count(game_id: str) -> Json:
    if not isinstance(separate := json_body().get("separate"), bool):
        abort(400, say("Send `separate` as true or false."))
    return entry_json(companion().history.set_separate(game_id, separate))


@blueprint.delete("/api/games/<game_id>")
def delete(game_id: str) -> Json:
    companion().history.delete(game_id)
    return {"deleted": game_id}


@blueprint.post("/api/games/<game_id>/undelete")
def bring_back(game_id: str) -> Json:
    companion().bin.bring_back(game_id)
    return entry_json(companion().history.entry(game_id))


@blueprint.get("/history/deleted")
def deleted_page() -> str:
    return render_template("club/deleted.html", view=deleted(), days=KEPT_DAYS)


@blueprint.get("/api/deleted")
def deleted() -> Json:
    return games_json(companion().bin.games())


@blueprint.delete("/api/deleted/<game_id>")
def erase(game_id: str) -> Json:
    companion().bin.erase(game_id)
    return {"erased": game_id}
