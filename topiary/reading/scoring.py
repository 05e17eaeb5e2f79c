"""One input, a photo or a game file, all the way to its report."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from topiary.plays.report import Failure, Report, as_corners, hands_on_table, make_report
from topiary.reading import pipeline
from topiary.reading.game_files import is_typed, read_game
from topiary.reading.hands import Mismatch, completed_game, completed_table
from topiary.reading.options import Options
from topiary_scorer.checks import faults
from topiary_scorer.garden import Game
from topiary_scorer.notation import BadGame
from topiary_scorer.words import Refusal, say
from topiary_vision.doors.install import BrokenInstall
from topiary_vision.unreadable import NoGarden

if TYPE_CHECKING:
    from topiary_vision.photo.loading import Source
    from topiary_vision.photo.upright import Photo
    from topiary_vision.reading import Reading


@dataclass(frozen=True, slots=True)
class Scored:
    """A photo's report, and what it was made from. `table` has the report's game and doubts."""

    report: Report
    photo: Photo
    table: Reading


def score_file(path: Path, source: str, options: Options) -> Scored | Report | Failure:
    """Score a photo or a game file. Whatever is wrong with it costs only its own result."""
    typed, corners = is_typed(path), None
    try:
        if typed:
            # A flag may replace the very hand or turn order that is at fault.
            flagged = bool(options.hands.colours or options.order)
            return score_game(read_game(path, allow_faults=flagged), source, options)
        photo, table = read_file(path, options)
        corners = as_corners(table.corners_xy)
        return score_reading(photo, table, source, options)
    except BrokenInstall:
        raise
    except NoGarden as error:
        corners = as_corners(error.corners_xy)
        return Failure(source, error.said, corners, another_game=corners is not None)
    except Refusal as error:
        # A photo may have been misread, so only beside a typed game is the call surely at fault.
        return Failure(
            source, error.said, corners, wrong_call=typed and isinstance(error, Mismatch)
        )
    except Exception as error:
        said = say("Topiary failed on this file ({error}). Try a copy.", error=repr(error))
        return Failure(source, said)


def score_game(game: Game, source: str, options: Options) -> Report:
    """Score a typed game; raise `BadGame` if it is impossible."""
    game, doubts = completed_game(game, options)
    typed = {c: hand for c, hand in game.hands.items() if c not in options.hands.photos}
    if found := faults(replace(game, hands=typed)):
        raise BadGame(*(fault.said for fault in found))
    return make_report(game, source, doubts=doubts)


def read_file(file: Source, options: Options) -> tuple[Photo, Reading]:
    """Raise `Unreadable` if it does not show a table."""
    photo = pipeline.load_for_table(file)
    return photo, pipeline.read(photo, options.boxes(), options.corners, options.insist)


def score_reading(photo: Photo, table: Reading, source: str, options: Options) -> Scored:
    table = completed_table(table, options)
    report = make_report(
        table.game,
        source,
        doubts=table.doubts,
        corners_xy=table.corners_xy,
        taken=photo.taken,
        warnings=options.sets.damage,
        table_hands=hands_on_table(table, options.hands.claims),
    )
    return Scored(report, photo, replace(table, doubts=report.doubts))
