"""One input, a photo or a game file, all the way to its report."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from topiary.plays.play import Play
from topiary.plays.report import Failure, Report, as_corners
from topiary.reading import pipeline
from topiary.reading.game_files import is_typed, read_game
from topiary.reading.hands import Mismatch, with_options
from topiary.reading.options import Options
from topiary_scorer.checks import faults
from topiary_scorer.notation import BadGame
from topiary_scorer.words import Refusal, say
from topiary_vision.doors.install import BrokenInstall, check_install
from topiary_vision.unreadable import NoGarden

if TYPE_CHECKING:
    from topiary.reading.photo_scoring import Scored
    from topiary_vision.photo.loading import Source

# `photo_scoring` is imported only for a photo, so that a game file needs no NumPy and no OpenCV.


def score_file(path: Path, source: str, options: Options) -> Scored | Report | Failure:
    """Score a photo or a game file. Whatever is wrong with it costs only its own result."""
    typed = is_typed(path)
    try:
        if typed:
            # A flag may replace the very hand or turn order that is at fault.
            flagged = bool(options.hands.colours or options.order)
            return score_game(read_game(path, allow_faults=flagged), source, options)
        return score_photo(path, source, options)
    except BrokenInstall:
        raise
    except NoGarden as error:
        corners = as_corners(error.corners_xy)
        return Failure(source, error.said, corners, another_game=corners is not None)
    except Refusal as error:
        # A photo may have been misread, so only beside a typed game is the call surely at fault.
        wrong_call = typed and isinstance(error, Mismatch)
        return Failure(source, error.said, getattr(error, "corners", None), wrong_call)
    except Exception as error:
        said = say("Topiary failed on this file ({error}). Try a copy.", error=repr(error))
        return Failure(source, said)


def score_game(play: Play, source: str, options: Options) -> Report:
    """Score a typed game; raise `BadGame` if it is impossible."""
    if options.also:
        raise Mismatch(say("--also goes with a photo, not a game file"))
    for index in options.hands.claims.values():
        raise Mismatch(say("@{number} goes with a photo, not a game file", number=index + 1))
    play = with_options(play, options, options.sets.first)
    if found := faults(play.game):
        raise BadGame(*(fault.said for fault in found))
    if options.hands.photos:
        check_install()
        from topiary.reading.photo_scoring import typed_with_close_ups

        play = typed_with_close_ups(play, options)
    return Report(play, source, taken=play.played)


def score_photo(file: Source, source: str, options: Options) -> Scored:
    """Raise `Unreadable` if it shows no table. A later refusal has the garden's `corners`."""
    photo = pipeline.load_for_table(file)
    from topiary.reading.photo_scoring import read_photos, score_reading

    photos, table = read_photos(photo, options)
    try:
        return score_reading(photos, table, source, options)
    except Refusal as error:
        vars(error)["corners"] = as_corners(table.corners_xy)
        raise
