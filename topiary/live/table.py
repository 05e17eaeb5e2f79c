"""A running score from frames, for the terminal and the browser alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from topiary.live.endings import Endings
from topiary.plays.report import Report
from topiary.reading import pipeline, tables
from topiary_scorer.garden import Game
from topiary_scorer.turns.slips import slips
from topiary_scorer.words import Words, joined
from topiary_vision.box.known import Box
from topiary_vision.doors.workers import Lock
from topiary_vision.grid.quality import MIRRORED
from topiary_vision.live.showing import as_it_was
from topiary_vision.live.tracker import Status, Tracker
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading

_REMEMBERED_TURNS = 2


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

    def __init__(
        self, source: str = "camera", boxes: Sequence[Box] = (), earlier: Sequence[Game] = ()
    ) -> None:
        """If one of the `earlier` games is still on the table, its record goes on."""
        self._source = source
        self._tracker = Tracker(partial(pipeline.read, boxes=boxes), earlier)
        self._slipped = {slip.turn.visitor.spot for game in earlier for slip in slips(game)}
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
        report, table = before.report, now.reading
        notice: Words | None = None
        if table is not None and table is not before.reading:
            if table.mirrored and not self._told_of_mirror:
                notice, self._told_of_mirror = MIRRORED, True
            doubts = [doubt for doubt in table.doubts if notice or doubt.said != MIRRORED]
            report = tables.report_of(replace(table, doubts=tuple(doubts)), self._source)
            notice = notice or self._new_slips(table.game, now.new_game)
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

    def _new_slips(self, game: Game, new_game: bool) -> Words | None:
        """Each is said once, and only while the players can still remember the turn."""
        if new_game:
            self._slipped.clear()
        recent = game.turns[-_REMEMBERED_TURNS:]
        new = [
            s for s in slips(game) if s.turn in recent and s.turn.visitor.spot not in self._slipped
        ]
        self._slipped.update(slip.turn.visitor.spot for slip in new)
        return joined([slip.said for slip in new], "sentences") if new else None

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
    return photo, as_it_was(game, pipeline.read(photo, boxes, insist=True))
