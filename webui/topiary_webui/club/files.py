"""What can be fetched from the history: a game's pictures and files, and scores as CSV."""

from __future__ import annotations

from dataclasses import replace

from flask import Blueprint, Response, abort

from topiary.club import exports, listing
from topiary.plays import play_file
from topiary_scorer.words import say
from topiary_webui.club.cuts import asked_cut
from topiary_webui.context import companion

blueprint = Blueprint("files", __name__)


@blueprint.get("/api/games/<game_id>/pictures/<name>")
def picture(game_id: str, name: str) -> Response:
    if not name.endswith(".jpg"):
        abort(404)
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(companion().history.picture(game_id, name), 200, headers, "image/jpeg")


@blueprint.get("/api/games/<game_id>/files/<name>")
def file(game_id: str, name: str) -> Response:
    history = companion().history
    record = history.get(game_id)
    match name:
        case "game.json":
            dated = replace(record.play, played=record.played)
            content, kind = play_file.dumps(dated).encode(), "application/json"
        case "scores.csv":
            content, kind = exports.scores_csv([record]), "text/csv"
        case "report.zip":
            report = exports.bug_report(history, record)
            return _download(report, f"topiary-{record.id}-{name}", "application/zip")
        case _:
            abort(404, say("A game's files are game.json, scores.csv and report.zip."))
    return _download(content, f"topiary-{record.played:%Y-%m-%d-%H%M}-{name}", kind)


@blueprint.get("/api/scores.csv")
def scores() -> Response:
    cut = asked_cut()
    games = exports.for_adding_up(listing.every(companion().history, cut))
    return _download(exports.scores_csv(games), f"{cut.kind}-scores.csv", "text/csv")


def _download(content: bytes, name: str, kind: str) -> Response:
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, kind)
