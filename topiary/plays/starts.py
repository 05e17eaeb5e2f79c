"""The ways in which a game enters the history. `company` is an earlier game of the same players."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

from topiary.club.companion import Companion
from topiary.club.history import Record
from topiary.live.table import LiveState
from topiary.plays import play_file
from topiary.plays.pictures import Album
from topiary.plays.play import Play
from topiary.plays.readings import default_box, play_of_photo, play_of_reading
from topiary.storage.files import SAMPLE_PHOTO
from topiary_scorer.gamefile import decode_text
from topiary_scorer.garden import Game
from topiary_scorer.notation import BadGame
from topiary_vision.photo.formats import has_photo_signature
from topiary_vision.photo.loading import capture_date, load_photo

_EARLIEST_DATE = datetime(2001, 1, 1)
"""A photo dated before this is from a camera whose clock was never set."""
_HEAD_BYTES = 256
_LONGEST_SOURCE = 200


def from_file(companion: Companion, content: bytes, name: str, company: Play | None) -> Record:
    """A photo or a game file, whatever it is called."""
    source = name[-_LONGEST_SOURCE:] or "upload"
    if _is_typed(content, name):
        return companion.history.add(_seated(play_file.loads(content), company), source)
    album = Album()
    play = play_of_photo(load_photo(content), default_box(companion), album)
    taken = capture_date(content)
    played = taken if taken and _EARLIEST_DATE < taken < datetime.now() else None
    return companion.history.add(_seated(play, company), source, album.jpegs, played)


def from_sample(companion: Companion) -> Record:
    """The sample is of no box that the user has, so it is neither read by theirs nor teaches it."""
    album = Album()
    play = play_of_photo(load_photo(SAMPLE_PHOTO), None, album)
    return companion.history.add(replace(play, sample=True), "sample", album.jpegs)


def from_nothing(companion: Companion, company: Play | None) -> Record:
    return companion.history.add(_seated(Play(Game({})), company), "entered by hand")


def from_live(companion: Companion, state: LiveState, company: Play | None) -> Record:
    if state.photo is None or state.reading is None:
        raise BadGame("no garden has been seen yet: point the camera at the whole garden")
    album = Album()
    play = play_of_reading(state.photo, state.reading, album)
    return companion.history.add(_seated(play, company), "live camera", album.jpegs)


def _is_typed(content: bytes, name: str) -> bool:
    head = content[:_HEAD_BYTES]
    typed = name.lower().endswith(".json") or decode_text(head).lstrip().startswith("{")
    return typed and not has_photo_signature(head)


def _seated(play: Play, company: Play | None) -> Play:
    if company is None or play.names:
        return play
    return replace(play, names=company.names, seating=play.seating or company.seating)
