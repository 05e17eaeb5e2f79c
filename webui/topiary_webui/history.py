"""The kept games: their list, the players' standings, and their files."""

from __future__ import annotations

from flask import Blueprint, Response, abort, render_template

from topiary.club import exports
from topiary.club.nights import Cut
from topiary.club.roster import Roster
from topiary.club.standings import standings
from topiary.plays import play_file
from topiary_webui.context import companion
from topiary_webui.game_view import Json, summary

blueprint = Blueprint("history", __name__)


@blueprint.get("/history")
def page() -> str:
    return render_template("history.html", view=games())


@blueprint.get("/api/games")
def games() -> Json:
    records = companion().history.records()
    return {
        "games": [summary(record) for record in records],
        "standings": [
            {"name": s.name, "games": s.games, "wins": s.wins, "best": s.best}
            for s in standings(companion().history, Cut())
        ],
    }


@blueprint.get("/api/players")
def players() -> Json:
    history = companion().history
    last = history.last_company()
    seats = (last.play.known_seating or last.play.game.players) if last else ()
    names = last.play.names if last else {}
    return {
        "known": [member.name for member in Roster(history.database).members()],
        "last": [{"colour": colour, "name": names.get(colour, "")} for colour in seats],
    }


@blueprint.delete("/api/games/<game_id>")
def delete(game_id: str) -> Json:
    companion().history.delete(game_id)
    return {"deleted": game_id}


@blueprint.get("/api/games/<game_id>/pictures/<name>")
def picture(game_id: str, name: str) -> Response:
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(companion().history.picture(game_id, name), 200, headers, "image/jpeg")


@blueprint.get("/api/games/<game_id>/files/<name>")
def file(game_id: str, name: str) -> Response:
    history = companion().history
    record = history.get(game_id)
    match name:
        case "game.json":
            content, kind = play_file.dumps(record.play).encode(), "application/json"
        case "scores.csv":
            content, kind = exports.scores_csv([record]), "text/csv"
        case "report.zip":
            content, kind = exports.bug_report(history, record), "application/zip"
        case _:
            abort(404, "A game's files are game.json, scores.csv and report.zip.")
    return _download(content, f"topiary-{record.played:%Y-%m-%d-%H%M}-{name}", kind)


@blueprint.get("/api/scores.csv")
def all_scores() -> Response:
    records = (record for record in companion().history.records() if not record.play.sample)
    return _download(exports.scores_csv(records), "topiary-scores.csv", "text/csv")


def _download(content: bytes, name: str, kind: str) -> Response:
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, kind)
