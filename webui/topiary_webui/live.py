"""The live page. Its browser sends one frame at a time, and each page has its own tracker."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from flask import Blueprint, Response, abort, current_app, render_template, request

from topiary.companion import starts
from topiary.companion.photos import boxes_for
from topiary.live.table import LiveState, LiveTable, read_kept
from topiary.plays import offers
from topiary.plays.play import Play
from topiary_scorer import gamefile
from topiary_scorer.garden import CELLS, Game
from topiary_scorer.words import say
from topiary_vision.doors.workers import Lock
from topiary_webui.context import Json, companion, company, json_body
from topiary_webui.games import created
from topiary_webui.games.summary import standing
from topiary_webui.uploads import reads_photos, uploaded

if TYPE_CHECKING:
    from topiary_vision.reading import Reading

MOST_CAMERAS = 4
MOST_FRAME_BYTES = 5_000_000

blueprint = Blueprint("live", __name__)


@dataclass(slots=True)
class Camera:
    table: LiveTable
    frozen: tuple[Game, str] | None = None
    """The table that was last frozen, and the id of the game that it became."""


class Cameras:
    """The trackers in use. The one longest unused makes way, so closed pages leave no pile."""

    def __init__(self) -> None:
        self._cameras: dict[str, Camera] = {}
        self._lock = Lock()
        self.freezing = Lock()

    def add(self, table: LiveTable) -> str:
        with self._lock:
            self._cameras[camera_id := secrets.token_hex(6)] = Camera(table)
            if len(self._cameras) > MOST_CAMERAS:
                del self._cameras[next(iter(self._cameras))]
        return camera_id

    def get(self, camera_id: str) -> Camera:
        with self._lock:
            if camera_id not in self._cameras:
                abort(404, say("This live view has ended. Start the camera again."))
            self._cameras[camera_id] = camera = self._cameras.pop(camera_id)
        return camera


def _cameras() -> Cameras:
    cameras: Cameras = current_app.extensions["cameras"]
    return cameras


@blueprint.get("/live")
def page() -> str:
    return render_template("live.html", company=companion().history.last_company())


@blueprint.post("/api/live")
def start() -> tuple[Json, int]:
    return {"id": _cameras().add(LiveTable(boxes=boxes_for(companion())))}, 201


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
        "table": state.reading and _table(state.reading),
    }


@blueprint.post("/api/live/<camera_id>/freeze")
def freeze(camera_id: str) -> Response:
    """Asked again while the table is as it was, it gives the same game."""
    players = company(str(json_body().get("players") or ""))
    camera, history = _cameras().get(camera_id), companion().history
    with _cameras().freezing:
        state = camera.table.state
        game = state.reading.game if state.reading else Game({})
        if camera.frozen and camera.frozen[0] == game and history.has(camera.frozen[1]):
            return created(history.get(camera.frozen[1]))
        record = starts.from_live(companion(), state, players)
        camera.frozen = game, record.id
    return created(record)


@blueprint.post("/api/live/kept")
@reads_photos
def tally_kept() -> Response:
    """A finished table that the page kept needs no tracker, and so outlasts this server."""
    game = gamefile.loads(request.form.get("game", ""), allow_faults=True)
    photo, reading = read_kept(uploaded("frame").read(), game, boxes_for(companion()))
    players = company(request.form.get("players"))
    return created(starts.from_live(companion(), LiveState(reading=reading, photo=photo), players))


def _table(reading: Reading) -> Json:
    game = reading.game
    garden, marks = game.garden, offers.marks(game.species)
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
    numbers = "".join(str(garden[cell].number) if cell in garden else "-" for cell in CELLS)
    return {
        "tiles": tiles,
        "visitors": visitors,
        "game": gamefile.to_dict(game),
        "signature": " ".join([numbers, *sorted(str(visitor.spot) for visitor in game.visitors)]),
        **standing(Play(game)),
    }
