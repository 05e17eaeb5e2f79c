"""The roster, and a page for each player."""

from __future__ import annotations

from dataclasses import replace

from flask import Blueprint, Response, abort, render_template

from topiary.club.people import Player
from topiary.club.roster import NameTaken
from topiary.club.standings import career, kinds_of
from topiary_scorer.words import say
from topiary_webui.club.cuts import asked_cut, cut_json
from topiary_webui.context import Json, companion, json_body
from topiary_webui.errors import refusal

blueprint = Blueprint("players", __name__)


@blueprint.errorhandler(NameTaken)
def name_taken(error: NameTaken) -> Response:
    return refusal(error.said, 422, holder=_named(error.holder))


@blueprint.get("/api/players")
def names() -> Json:
    last = companion().history.last_company()
    seats = (last.play.known_seating or last.play.game.players) if last else ()
    named = last.play.names if last else {}
    return {
        "known": [member.name for member in companion().roster.members()],
        "regulars": [each._asdict() for each in companion().roster.regulars()],
        "last": [{"colour": colour, "name": named.get(colour, "")} for colour in seats],
    }


@blueprint.get("/history/players")
def roster_page() -> str:
    return render_template("club/roster.html", view=roster())


@blueprint.get("/api/roster")
def roster() -> Json:
    return {
        "players": [
            {"id": m.id, "name": m.name, "games": m.games, "merged": [*map(_named, m.merged)]}
            for m in companion().roster.members()
        ]
    }


@blueprint.get("/history/players/<player_id>")
def page(player_id: str) -> str:
    return render_template("club/player.html", view=record(player_id))


@blueprint.get("/api/players/<player_id>")
def record(player_id: str) -> Json:
    history, player = companion().history, companion().roster.find(player_id)
    cut = replace(asked_cut(), player=player.id)
    found = career(history, cut)
    return {
        **_named(player),
        "cut": cut_json(cut),
        "kinds": kinds_of(history, player.id),
        "games": found.games,
        "wins": found.wins,
        "win_rate": found.wins / found.games if found.games else None,
        "best": found.best,
        "mean": found.mean,
        "means": {"sight": found.mean_sight, "bonus": found.mean_bonus, "hand": found.mean_hand},
        "rivals": [rival._asdict() for rival in found.rivals],
        "scores": [outing._asdict() for outing in found.outings],
    }


@blueprint.post("/api/players/<player_id>/rename")
def rename(player_id: str) -> Json:
    return _named(companion().roster.rename(player_id, _text("name")))


@blueprint.post("/api/players/<player_id>/merge")
def merge(player_id: str) -> Json:
    return _named(companion().roster.merge(player_id, _text("into")))


@blueprint.post("/api/players/<player_id>/unmerge")
def unmerge(player_id: str) -> Json:
    return _named(companion().roster.unmerge(player_id))


def _named(player: Player) -> Json:
    return {"id": player.id, "name": player.name}


def _text(field: str) -> str:
    if not isinstance(value := json_body().get(field), str):
        abort(400, say("Send `{field}` as text.", field=field))
    return value.encode(errors="replace").decode()
