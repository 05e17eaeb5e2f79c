"""Starting a game, showing it, and every change to it."""

from __future__ import annotations

from datetime import datetime

from flask import (
    Blueprint,
    Response,
    abort,
    jsonify,
    make_response,
    redirect,
    render_template,
    request,
)
from flask.typing import ResponseReturnValue

from topiary.club.nights import night_of
from topiary.club.records import Conflict, Logged, Record
from topiary.companion import editing, lessons, photos, starts
from topiary.plays.edits import apply_edit
from topiary.plays.shot import Point
from topiary_scorer.notation import parse_colour
from topiary_scorer.words import say
from topiary_webui.addresses import address
from topiary_webui.context import companion, company, json_body
from topiary_webui.errors import refusal
from topiary_webui.games.view import GameView, game_view
from topiary_webui.uploads import reads_photos, uploaded

FURTHEST_CORNER_PX = 10_000
LATEST_SECONDS = 2**32

blueprint = Blueprint("games", __name__)


def view_of(record: Record) -> GameView:
    return game_view(companion(), record)


def created(record: Record) -> Response:
    view = view_of(record)
    if record.play.problem:
        return refusal(record.play.problem, 422, id=record.id, page=view["page"])
    return make_response(jsonify(view), 201)


@blueprint.errorhandler(Conflict)
def conflict(error: Conflict) -> Response:
    return refusal(error.said, 409, current=view_of(error.current))


@blueprint.get("/games/<game_id>")
def page(game_id: str) -> ResponseReturnValue:
    if companion().bin.has(game_id):
        return render_template("game_deleted.html", game_id=game_id), 404
    if isinstance(record := companion().history.entry(game_id), Logged):
        night = night_of(record.played)
        return redirect(address(f"/history?from={night}&to={night}"))
    return render_template("game.html", view=view_of(record)), 200


@blueprint.post("/api/games")
@reads_photos
def start() -> Response:
    form = request.form
    group = starts.Group(company(form.get("players")), bool(form.get("hide_totals")))
    match form.get("start"):
        case "sample":
            return created(starts.from_sample(companion(), group.hide_totals))
        case "empty":
            return created(starts.from_nothing(companion(), group))
    file = uploaded("file")
    seconds = form.get("modified", 0, type=int)
    modified = datetime.fromtimestamp(seconds) if 0 < seconds < LATEST_SECONDS else None
    return created(starts.from_file(companion(), file.read(), file.filename or "", group, modified))


@blueprint.get("/api/games/<game_id>")
def show(game_id: str) -> GameView:
    return view_of(companion().history.get(game_id))


@blueprint.post("/api/games/<game_id>/edits")
def edit(game_id: str) -> GameView:
    body, history = json_body(), companion().history
    record = _as_seen(game_id, body.pop("revision", None))
    if body.get("type") == "undo":
        return view_of(history.undo(game_id, record.revision))
    return view_of(editing.save(history, record, apply_edit(record.play, body)))


@blueprint.post("/api/games/<game_id>/corners")
@reads_photos
def corners(game_id: str) -> GameView:
    body = json_body()
    record = _as_seen(game_id, body.get("revision"))
    corners_xy = _corners(body.get("corners"))
    if body.get("by_hand"):
        return view_of(photos.frame(companion(), record, corners_xy))
    return view_of(photos.read_again(companion(), record, corners_xy, bool(body.get("insist"))))


@blueprint.post("/api/games/<game_id>/photos")
@reads_photos
def further_photo(game_id: str) -> GameView:
    record = _as_seen(game_id, request.form.get("revision", type=int))
    return view_of(photos.add_photo(companion(), record, uploaded("file").read()))


@blueprint.post("/api/games/<game_id>/hand")
@reads_photos
def hand(game_id: str) -> GameView:
    record = _as_seen(game_id, request.form.get("revision", type=int))
    colour = parse_colour(request.form.get("colour", ""))
    return view_of(photos.read_hand(companion(), record, colour, uploaded().read()))


@blueprint.post("/api/games/<game_id>/lesson")
@reads_photos
def lesson(game_id: str) -> GameView:
    body = json_body()
    record = _as_seen(game_id, body.get("revision"))
    return view_of(lessons.teach_game(companion(), record, body.get("set")))


def _as_seen(game_id: str, revision: object) -> Record:
    """The game, if nobody has changed it since the caller saw it."""
    if not isinstance(revision, int):
        abort(400, say("Send the game's `revision`, as you last saw it, with every change."))
    return companion().history.get(game_id, revision)


def _corners(value: object) -> list[Point]:
    if not (isinstance(value, list) and len(value) == 4 and all(map(_is_point, value))):
        abort(400, say("Send `corners` as four pairs of x and y, in pixels of the kept photo."))
    return [(x, y) for x, y in value]


def _is_point(value: object) -> bool:
    match value:
        case [int() | float() as x, int() | float() as y]:
            return abs(x) < FURTHEST_CORNER_PX and abs(y) < FURTHEST_CORNER_PX
    return False
