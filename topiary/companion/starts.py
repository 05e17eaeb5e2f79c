"""The ways in which a game enters the history."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime

from topiary.club.companion import Companion
from topiary.club.records import Record
from topiary.companion.photos import boxes_for, play_of_photo, play_of_reading
from topiary.live.table import LiveState
from topiary.plays import play_file
from topiary.plays.play import Play
from topiary.plays.players import with_company
from topiary.reading import pipeline
from topiary.reading.game_files import holds_typed
from topiary.reading.pictures import Album
from topiary.storage.files import SAMPLE_PHOTO
from topiary_scorer.garden import Game
from topiary_scorer.notation import BadGame
from topiary_scorer.words import say
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading

_EARLIEST_DATE = datetime(2001, 1, 1)
"""A photo dated before this is from a camera whose clock was never set."""
_LONGEST_SOURCE = 200


@dataclass(frozen=True, slots=True)
class Group:
    """What the people at the table chose before the game was sent."""

    company: Play | None = None
    """An earlier game of the same players."""
    hide_totals: bool = False

    def playing(self, play: Play) -> Play:
        return replace(with_company(play, self.company), hide_totals=self.hide_totals)


_STRANGERS = Group()


def from_file(companion: Companion, content: bytes, name: str, group: Group = _STRANGERS) -> Record:
    """A photo or a game file, whatever it is called."""
    album = Album()
    if holds_typed(content, name):
        play, played = play_file.loads(content), play_file.played(content)
    else:
        photo = pipeline.load(content)
        play, played = play_of_photo(photo, boxes_for(companion), album), _date(photo)
    return companion.history.add(
        group.playing(play), _source(name), album.contents, played, content
    )


def from_reading(
    companion: Companion, photo: Photo, reading: Reading, content: bytes, name: str
) -> Record:
    """A photo that has been read already. `content` is its file."""
    album = Album()
    play = play_of_reading(photo, reading, album)
    return companion.history.add(play, _source(name), album.contents, _date(photo), content)


def from_sample(companion: Companion, hide_totals: bool = False) -> Record:
    """The sample is of no box that the user has, so it is neither read by theirs nor teaches it."""
    album = Album()
    play = play_of_photo(pipeline.load(SAMPLE_PHOTO), (), album)
    play = replace(play, sample=True, hide_totals=hide_totals)
    return companion.history.add(play, "sample", album.contents)


def from_nothing(companion: Companion, group: Group) -> Record:
    play = group.playing(Play(Game({}), corrected=None))
    return companion.history.add(play, "entered by hand")


def from_live(
    companion: Companion, state: LiveState, company: Play | None, hide_totals: bool = False
) -> Record:
    if state.photo is None or state.reading is None:
        raise BadGame(say("no garden has been seen yet: point the camera at the whole garden"))
    album = Album()
    play = Group(company, hide_totals).playing(play_of_reading(state.photo, state.reading, album))
    return companion.history.add(play, "live camera", album.contents)


def _source(name: str) -> str:
    return name[-_LONGEST_SOURCE:] or "upload"


def _date(photo: Photo) -> datetime | None:
    return photo.taken if photo.taken and _EARLIEST_DATE < photo.taken < datetime.now() else None
