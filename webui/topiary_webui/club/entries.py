"""One game's place in the book: its date, whether it counts, and deleting it."""

from __future__ import annotations

from flask import Blueprint, abort, render_template

from topiary.club.deleted import KEPT_DAYS
from topiary.club.scoresheets import Seat, from_totals
from topiary.plays.dates import parse_played
from topiary.plays.names import parse_player_name
from topiary_scorer.notation import BadGame, parse_colour
from topiary_scorer.words import say
from topiary_webui.club.views import GamesView, LoggedView, games_view, listed
from topiary_webui.context import companion, json_body
from topiary_webui.games.summary import Summary

MOST_TOGETHER = 500
_WRONG_PLAYERS = say("Send `players`, each with a `colour`, a `name` and a `total`.")

blueprint = Blueprint("entries", __name__)


@blueprint.post("/api/totals")
def log_totals() -> tuple[Summary | LoggedView, int]:
    body = json_body()
    if not isinstance(seats := body.get("players"), list):
        raise BadGame(_WRONG_PLAYERS)
    played = parse_played(body["played"]) if body.get("played") else None
    return listed(companion().history.log(from_totals([*map(_seat, seats)]), played)), 201


@blueprint.post("/api/games/together")
def change_together() -> dict[str, list[str]]:
    history, body = companion().history, json_body()
    ids = body.get("ids")
    if not (isinstance(ids, list) and len(ids) <= MOST_TOGETHER):
        abort(400, say("Send `ids`, of up to {most} games.", most=MOST_TOGETHER))
    ids = [str(each) for each in ids]
    match body:
        case {"night": night}:
            history.set_night(ids, parse_played(night).date())
        case {"names": dict(names)}:
            history.set_names(
                ids, {parse_colour(c): parse_player_name(n) for c, n in names.items()}
            )
        case _:
            abort(400, say("Send the games' `night`, or their players' `names` by colour."))
    return {"changed": ids}


def _seat(data: object) -> Seat:
    match data:
        case {"colour": str(colour), "name": name, "total": int(total), **rest}:
            return Seat(parse_colour(colour), parse_player_name(name), total, bool(rest.get("won")))
    raise BadGame(_WRONG_PLAYERS)


@blueprint.post("/api/games/<game_id>/date")
def change_date(game_id: str) -> Summary | LoggedView:
    played = parse_played(json_body().get("played", ""))
    return listed(companion().history.set_played(game_id, played))


@blueprint.post("/api/games/<game_id>/counting")
def count(game_id: str) -> Summary | LoggedView:
    if not isinstance(separate := json_body().get("separate"), bool):
        abort(400, say("Send `separate` as true or false."))
    return listed(companion().history.set_separate(game_id, separate))


@blueprint.delete("/api/games/<game_id>")
def delete(game_id: str) -> dict[str, str]:
    companion().history.delete(game_id)
    return {"deleted": game_id}


@blueprint.post("/api/games/<game_id>/undelete")
def bring_back(game_id: str) -> Summary | LoggedView:
    companion().bin.bring_back(game_id)
    return listed(companion().history.entry(game_id))


@blueprint.get("/history/deleted")
def deleted_page() -> str:
    return render_template("club/deleted.html", view=deleted(), days=KEPT_DAYS)


@blueprint.get("/api/deleted")
def deleted() -> GamesView:
    return games_view(companion().bin.games())


@blueprint.delete("/api/deleted/<game_id>")
def erase(game_id: str) -> dict[str, str]:
    companion().bin.erase(game_id)
    return {"erased": game_id}
