"""The ways in which a game enters the history."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from topiary.club.companion import Companion
from topiary.club.records import Record
from topiary.companion.photos import boxes_for, play_of_photo, play_of_reading
from topiary.live.table import LiveState
from topiary.plays import play_file
from topiary.plays.play import Play
from topiary.plays.players import rename, with_company
from topiary.plays.report import Report
from topiary.reading import pipeline
from topiary.reading.game_files import holds_typed
from topiary.reading.photo_scoring import Scored
from topiary.reading.pictures import Album, pictured
from topiary.storage.files import SAMPLE_PHOTO
from topiary_scorer.garden import Game
from topiary_scorer.notation import BadGame
from topiary_scorer.words import say
from topiary_vision.photo.dates import for_history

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


def from_file(
    companion: Companion,
    content: bytes,
    name: str,
    group: Group = _STRANGERS,
    modified: datetime | None = None,
) -> Record:
    """A photo or a game file, whatever it is called. `modified` dates a photo that has no date."""
    album = Album()
    if holds_typed(content, name):
        play = play_file.loads(content)
    else:
        photo = pipeline.load(content)
        play = play_of_photo(photo, boxes_for(companion), album)
        play = replace(play, played=for_history(photo.taken, name, modified))
    play = group.playing(play)
    return companion.history.add(play, _source(name), album.contents, play.played, content)


def from_report(companion: Companion, report: Report, scored: Scored | None) -> Record:
    """A file that has been scored already. `scored` is None for a game file."""
    path, play, album = Path(report.source), report.play, Album()
    if scored:
        played = for_history(report.taken, path.name, datetime.fromtimestamp(path.stat().st_mtime))
        play = replace(pictured(play, scored.photos, scored.table, album), played=played)
    content = path.read_bytes()
    return companion.history.add(play, _source(path.name), album.contents, play.played, content)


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
    companion: Companion, state: LiveState, group: Group, names: Mapping[str, str]
) -> Record:
    """`names` are those on the scoreboard, by colour."""
    if state.photo is None or state.reading is None:
        raise BadGame(say("no garden has been seen yet: point the camera at the whole garden"))
    album = Album()
    play = group.playing(play_of_reading(state.photo, state.reading, album))
    play = rename(play, {c: name for c, name in names.items() if c in play.game.players})
    return companion.history.add(play, "live camera", album.contents)


def _source(name: str) -> str:
    return name[-_LONGEST_SOURCE:] or "upload"
