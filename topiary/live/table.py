"""A running score from frames, for the terminal and the browser alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from topiary.live.endings import Endings
from topiary.plays.report import Report, make_report
from topiary.reading import pipeline
from topiary_scorer.garden import Game
from topiary_scorer.words import Words
from topiary_vision.box.known import Box
from topiary_vision.doors.workers import Lock
from topiary_vision.grid.quality import MIRRORED
from topiary_vision.live import naming
from topiary_vision.live.showing import showing
from topiary_vision.live.tracker import Status, Tracker
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading


@dataclass(frozen=True, slots=True)
class LiveState:
    """`report`, `reading` and `photo` are of the last good state, and None before the first."""

    status: Status = "searching"
    """`searching` until a garden is found; then `settled`, `moving` or `covered`."""
    report: Report | None = None
    reading: Reading | None = None
    """Where the grid, the tiles and the visitors lie, in the frame's pixels."""
    photo: Photo | None = None
    """The frame that `reading` belongs to: what to keep when the table is frozen into a game."""
    changed: bool = False
    """True on the one frame with which the table settled in a new state."""
    new_game: bool = False
    advice: tuple[Words, ...] = ()
    """What to change about the framing."""
    notice: Words | None = None
    """Something to say once, with this frame."""
    ending: int | None = None
    """While the game is over and nobody has begun to clear it: its number, of those seen to end."""
    fresh: bool = False
    """Whether `photo` is the very frame that was just given."""


class LiveTable:
    """One camera's view of one table."""

    def __init__(self, source: str = "camera", boxes: Sequence[Box] = ()) -> None:
        self._source = source
        self._tracker = Tracker(partial(pipeline.read, boxes=boxes))
        self._busy = Lock()
        self._endings = Endings()
        self._told_of_mirror = False
        self.state = LiveState()

    def pause_s(self) -> float:
        """How long after the last frame the next one is worth giving."""
        return self._tracker.pause_s

    def see(self, frame: Photo, time_s: float) -> LiveState:
        """Take the next frame; `time_s` is on any clock that does not go back."""
        now, before = self._tracker.see(frame, time_s), self.state
        report, table, notice = before.report, now.reading, None
        if table is not None and table is not before.reading:
            if table.mirrored and not self._told_of_mirror:
                notice, self._told_of_mirror = MIRRORED, True
            doubts = [doubt for doubt in table.doubts if notice or doubt.said != MIRRORED]
            report = make_report(
                table.game, self._source, doubts=doubts, corners_xy=table.corners_xy
            )
        self.state = LiveState(
            status=now.status,
            report=report,
            reading=table,
            photo=now.frame,
            changed=now.changed,
            new_game=now.new_game,
            advice=now.advice,
            notice=notice,
            ending=self._endings.number_of(table.game) if table and now.changed else before.ending,
            fresh=table is not before.reading,
        )
        return self.state

    def offer(self, encoded: bytes, time_s: float) -> LiveState | None:
        """Take an encoded frame from any thread, or drop it and return None if one is in hand.

        Raises `Unreadable` if the bytes are not an image.
        """
        if not self._busy.acquire(blocking=False):
            return None
        try:
            return self.see(pipeline.load(encoded), time_s)
        finally:
            self._busy.release()


def read_kept(encoded: bytes, game: Game, boxes: Sequence[Box]) -> tuple[Photo, Reading]:
    """A frame that a page kept, read as the game that was shown with it; raise `Unreadable`."""
    photo = pipeline.load(encoded)
    alone = pipeline.read(photo, boxes)
    names = naming.species_names(alone, game), naming.colour_names(alone, game)
    return photo, showing(replace(game, hands={}), naming.renamed(alone, *names))
