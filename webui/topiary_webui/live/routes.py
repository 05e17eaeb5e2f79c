"""Frames in, a running score out, and a table frozen into a game."""

import time
from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, current_app, render_template, request

from topiary.club.records import Record
from topiary.companion import starts
from topiary.companion.photos import boxes_for
from topiary.live.table import LiveState, LiveTable, read_kept
from topiary.plays.names import parse_player_name
from topiary_scorer import gamefile
from topiary_scorer.garden import Game
from topiary_webui.context import Json, companion, company, json_body
from topiary_webui.games import created
from topiary_webui.live.cameras import Cameras
from topiary_webui.live.view import table_view
from topiary_webui.uploads import reads_photos, uploaded

MOST_FRAME_BYTES = 5_000_000

blueprint = Blueprint("live", __name__)


def _cameras() -> Cameras:
    cameras: Cameras = current_app.extensions["cameras"]
    return cameras


@blueprint.get("/live")
def page() -> str:
    return render_template("live.html")


@blueprint.post("/api/live")
def start() -> tuple[Json, int]:
    """With `game`, as a page last saw it, the record of turns goes on."""
    game = json_body().get("game") if request.is_json else None
    earlier = [gamefile.from_dict(game, allow_faults=True)] if game else []
    table = LiveTable(boxes=boxes_for(companion()), earlier=earlier)
    last = companion().history.last_company()
    return {"id": _cameras().add(table), "names": dict(last.play.names) if last else {}}, 201


@blueprint.post("/api/live/<camera_id>/frames")
def frame(camera_id: str) -> Json:
    request.max_content_length = MOST_FRAME_BYTES
    table = _cameras().get(camera_id).table
    taken = table.offer(uploaded("frame").read(), time.monotonic())
    state = taken or table.state
    return {
        "status": state.status,
        "advice": [str(each) for each in state.advice],
        "notice": state.notice and str(state.notice),
        "new_game": state.new_game,
        "dropped": taken is None,
        "keep": state.ending if taken and state.fresh else None,
        "pause_s": table.pause_s(),
        "table": state.reading and state.report and table_view(state.reading, state.report.play),
    }


@blueprint.post("/api/live/<camera_id>/freeze")
def freeze(camera_id: str) -> Response:
    """Asked again while the table is as it was, it gives the same game."""
    fields = json_body()
    camera, history = _cameras().get(camera_id), companion().history
    with _cameras().freezing:
        state = camera.table.state
        game = state.reading.game if state.reading else Game({})
        if camera.frozen and camera.frozen[0] == game and history.has(camera.frozen[1]):
            return created(history.get(camera.frozen[1]))
        record = _started(state, fields)
        camera.frozen = game, record.id
    return created(record)


@blueprint.post("/api/live/kept")
@reads_photos
def tally_kept() -> Response:
    """A finished table that the page kept needs no tracker, and so outlasts this server."""
    game = gamefile.loads(request.form.get("game", ""), allow_faults=True)
    photo, reading = read_kept(uploaded("frame").read(), game, boxes_for(companion()))
    return created(_started(LiveState(reading=reading, photo=photo), request.form))


def _started(state: LiveState, fields: Mapping[str, Any]) -> Record:
    """A name comes in the field of its colour, such as `name red`."""
    group = starts.Group(company(str(fields.get("players") or "")), bool(fields.get("hide_totals")))
    names = {
        field.removeprefix("name "): parse_player_name(value)
        for field, value in fields.items()
        if field.startswith("name ")
    }
    return starts.from_live(companion(), state, group, names)
