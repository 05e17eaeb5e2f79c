"""Saving a change: the reader first decides the rest again, with that change as evidence."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cache

from topiary.club.history import History
from topiary.club.records import DamagedPicture, Missing, Record
from topiary.plays.play import Play
from topiary.reading import pipeline, tables
from topiary.reading.pictures import Album, with_cut_outs
from topiary_scorer.garden import Cell, Spot
from topiary_vision.arrays import Pixels
from topiary_vision.deciding.clues import Clues
from topiary_vision.unreadable import Unreadable


def save(history: History, record: Record, play: Play, album: Album | None = None) -> Record:
    """`album` holds whatever `play` names that is not yet kept."""
    new = album or Album()

    def content(name: str) -> bytes:
        return new.contents.get(name) or history.picture(record.id, name)

    @cache
    def pixels(name: str) -> Pixels | None:
        with suppress(Missing, DamagedPicture, Unreadable):
            return pipeline.load(content(name)).pixels
        return None

    clues = None
    if play.shot and play.shot.clues and _evidence(play) != _evidence(record.play):
        # With damaged clues, the questions that are already there have to do.
        with suppress(Missing, DamagedPicture, ValueError):
            clues = Clues.loads(content(play.shot.clues))
    if clues:
        cut = {q.key: q.picture for q in play.asked if isinstance(q.place, Cell | Spot)}
        play = tables.decided_again(play, clues)
        asked = (replace(q, picture=cut.get(q.key, q.picture)) for q in play.asked)
        play = with_cut_outs(replace(play, asked=tuple(asked)), pixels, new)
    return history.save(record.id, record.revision, play, new.contents)


def _evidence(play: Play) -> object:
    """The empty hands that confirming gives are nobody's word."""
    hands = {colour: hand for colour, hand in play.game.hands.items() if hand}
    return play.shot, play.game.garden, play.game.visitors, hands, tables.settled_in(play)
