"""A running score from frames, for the terminal and the browser alike."""

from __future__ import annotations

import threading
from dataclasses import dataclass
from functools import partial

from topiary.pipeline.report import Report, make_report
from topiary_vision.box.known import Box
from topiary_vision.live.tracker import Status, Tracker
from topiary_vision.photo.loading import load_photo
from topiary_vision.reading import Photo, Reading
from topiary_vision.table import read_table


@dataclass(frozen=True, slots=True)
class LiveState:
    """`report`, `reading` and `photo` are of the last good state, and None before the first."""

    status: Status
    """`searching` until a garden is found; then `settled`, `moving` or `covered`."""
    report: Report | None
    reading: Reading | None
    """Where the grid, the tiles and the visitors lie, in the frame's pixels."""
    photo: Photo | None
    """The frame that `reading` belongs to: what to keep when the table is frozen into a game."""
    changed: bool
    """True on the one frame with which the table settled in a new state."""
    new_game: bool
    advice: tuple[str, ...]
    """What to change about the framing."""


class LiveTable:
    """One camera's view of one table."""

    def __init__(self, source: str = "camera", box: Box | None = None) -> None:
        self._source = source
        self._tracker = Tracker(partial(read_table, box=box))
        self._busy = threading.Lock()
        self.state = LiveState("searching", None, None, None, False, False, ())

    def see(self, frame: Photo, time_s: float) -> LiveState:
        """Take the next frame; `time_s` is on any clock that does not go back."""
        now = self._tracker.see(frame, time_s)
        report, table = self.state.report, now.reading
        if table is not None and table is not self.state.reading:
            report = make_report(
                table.game, self._source, doubts=table.doubts, corners_xy=table.corners_xy
            )
        self.state = LiveState(
            now.status, report, table, now.frame, now.changed, now.new_game, now.advice
        )
        return self.state

    def offer(self, encoded: bytes, time_s: float) -> LiveState | None:
        """Take an encoded frame from any thread, or drop it and return None if one is in hand.

        Raises `Unreadable` if the bytes are not an image.
        """
        if not self._busy.acquire(blocking=False):
            return None
        try:
            return self.see(load_photo(encoded), time_s)
        finally:
            self._busy.release()
