"""The live page. Its browser sends one frame at a time, and each page has its own tracker."""

from __future__ import annotations

import secrets
import threading
import time

from flask import Blueprint, Response, abort, current_app, render_template, request

from topiary.club.standings import last_company
from topiary.live.table import LiveState, LiveTable
from topiary.plays import offers, starts
from topiary.plays.play import Play
from topiary.plays.readings import default_box
from topiary_webui.context import companion, company, json_body
from topiary_webui.game_view import Json, standing
from topiary_webui.games import created
from topiary_webui.uploads import uploaded

MOST_CAMERAS = 4
MOST_FRAME_BYTES = 5_000_000

blueprint = Blueprint("live", __name__)


class Cameras:
    """The trackers in use. The one longest unused makes way, so closed pages leave no pile."""

    def __init__(self) -> None:
        self._tables: dict[str, LiveTable] = {}
        self._lock = threading.Lock()

    def add(self, table: LiveTable) -> str:
        with self._lock:
            self._tables[camera_id := secrets.token_hex(6)] = table
            if len(self._tables) > MOST_CAMERAS:
                del self._tables[next(iter(self._tables))]
        return camera_id

    def get(self, camera_id: str) -> LiveTable:
        with self._lock:
            if camera_id not in self._tables:
                abort(404, "This live view has ended. Start the camera again.")
            self._tables[camera_id] = table = self._tables.pop(camera_id)
        return table


def _cameras() -> Cameras:
    cameras: Cameras = current_app.extensions["cameras"]
    return cameras


@blueprint.get("/live")
def page() -> str:
    return render_template("live.html", company=last_company(companion().history.records()))


@blueprint.post("/api/live")
def start() -> tuple[Json, int]:
    box = default_box(companion())
    return {"id": _cameras().add(LiveTable(boxes=[box] if box else []))}, 201


@blueprint.post("/api/live/<camera_id>/frames")
def frame(camera_id: str) -> Json:
    request.max_content_length = MOST_FRAME_BYTES
    table = _cameras().get(camera_id)
    state = table.offer(uploaded("frame").read(), time.monotonic())
    return {**_live_view(state or table.state), "dropped": state is None}


@blueprint.post("/api/live/<camera_id>/freeze")
def freeze(camera_id: str) -> Response:
    players = company(str(json_body().get("players") or ""))
    return created(starts.from_live(companion(), _cameras().get(camera_id).state, players))


def _live_view(state: LiveState) -> Json:
    advice = [str(each) for each in state.advice]
    view = {"status": state.status, "advice": advice, "new_game": state.new_game}
    reading = state.reading
    if reading is None:
        return {**view, "table": None}
    garden, marks = reading.game.garden, offers.marks(reading.game.species)
    tiles = [
        {
            "cell": str(cell),
            "outline": read.outline_xy.round().tolist(),
            "number": garden[cell].number if cell in garden else None,
            "slot": marks[garden[cell].species] if cell in garden else None,
            "covered": cell in reading.covered,
        }
        for cell, read in reading.cells.items()
    ]
    visitors = [
        {
            "colour": figure.visitor.colour,
            "spot": str(figure.visitor.spot),
            "foot": figure.foot_xy.round().tolist(),
            "step": figure.visitor.spot.facing.value[::-1],
        }
        for figure in reading.figures
    ]
    return {**view, "table": {"tiles": tiles, "visitors": visitors, **standing(Play(reading.game))}}
