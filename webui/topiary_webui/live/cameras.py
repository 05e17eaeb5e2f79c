"""The trackers that pages are sending frames to."""

import secrets
from dataclasses import dataclass

from flask import abort

from topiary.live.table import LiveTable
from topiary_scorer.garden import Game
from topiary_scorer.words import say
from topiary_vision.doors.workers import Lock

MOST_CAMERAS = 4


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
