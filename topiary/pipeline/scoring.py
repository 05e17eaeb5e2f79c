"""One input, a photo or a game file, all the way to its report."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from topiary.boxes.sets import BadSet, SetStore, TaughtSet
from topiary.pipeline.game_files import is_typed, read_game
from topiary.pipeline.report import Failure, Report, as_corners, make_report
from topiary_scorer.checks import faults
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Game, Tile
from topiary_scorer.hands import with_hand, with_order
from topiary_scorer.notation import BadGame
from topiary_vision.reading import NoGarden, Photo, Reading, Unreadable

if TYPE_CHECKING:
    from topiary_vision.photo.loading import Source

_THUMBNAIL_PX = 1000

# OpenCV and the networks are imported where they are used: a game file needs neither.


class Mismatch(BadGame):
    """A hand or a turn order does not fit the game that it was given for."""


@dataclass(frozen=True, slots=True)
class Options:
    """All that is given beside an input."""

    store: SetStore
    taught: TaughtSet | None = None
    typed_hands: Mapping[str, Sequence[Tile]] = field(default_factory=dict)
    hand_photos: Mapping[str, Source] = field(default_factory=dict)
    order: Sequence[str] | None = None
    corners: Sequence[Sequence[float]] | None = None
    overlay: bool = False
    thumbnail: bool = False


@dataclass(frozen=True, slots=True)
class Outcome:
    """A result, with the reading drawn on the photo as JPEG if `Options` asked for that."""

    result: Report | Failure
    overlay: bytes | None = None
    thumbnail: bytes | None = None
    wrong_call: bool = False


def score_file(path: Path, source: str, options: Options) -> Outcome:
    """Score one input. Whatever is wrong with it costs only its own result."""
    typed, corners = is_typed(path), None
    try:
        if typed:
            # A flag may replace the very hand or turn order that is at fault.
            flagged = bool(options.typed_hands or options.hand_photos or options.order)
            return Outcome(score_game(read_game(path, allow_faults=flagged), source, options))
        photo, table = read_file(path, options)
        corners = as_corners(table.corners_xy)
        return _drawn(score_reading(table, path, source, options), photo, table, options)
    except NoGarden as error:
        return Outcome(Failure(source, str(error), as_corners(error.corners_xy)))
    except (BadGame, BadSet, Unreadable) as error:
        # A photo may have been misread, so only beside a typed game is the call surely at fault.
        failure = Failure(source, str(error), corners)
        return Outcome(failure, wrong_call=typed and isinstance(error, Mismatch))
    except Exception as error:
        return Outcome(Failure(source, f"Topiary failed on this file ({error!r}). Try a copy."))


def score_game(game: Game, source: str, options: Options) -> Report:
    """Score a typed game; raise `BadGame` if it is impossible."""
    game, doubts = _completed(game, None, options)
    typed = {c: hand for c, hand in game.hands.items() if c not in options.hand_photos}
    if problems := [fault.message for fault in faults(replace(game, hands=typed))]:
        raise BadGame(*problems)
    return make_report(game, source, doubts=doubts)


def read_file(file: Source, options: Options) -> tuple[Photo, Reading]:
    """Load and read a photo; raise `Unreadable` if it does not show a table."""
    from topiary.boxes.teaching import box_of
    from topiary.pipeline.photos import corner_points
    from topiary_vision.photo.loading import load_photo
    from topiary_vision.table import read_table

    photo = load_photo(file)
    box = box_of(options.store, options.taught)
    return photo, read_table(photo, box, corner_points(options.corners))


def score_reading(table: Reading, file: Source, source: str, options: Options) -> Report:
    from topiary_vision.photo.loading import capture_date

    game, hand_doubts = _completed(table.game, table, options)
    doubts = (*table.doubts, *hand_doubts)
    taken = capture_date(file)
    return make_report(game, source, doubts=doubts, corners_xy=table.corners_xy, taken=taken)


def _drawn(report: Report, photo: Photo, table: Reading, options: Options) -> Outcome:
    if not options.overlay and not options.thumbnail:
        return Outcome(report)
    from topiary_vision.overlay import draw_overlay
    from topiary_vision.photo.loading import shrink, to_jpeg

    drawn = draw_overlay(photo, replace(table, doubts=report.doubts))
    return Outcome(
        report,
        overlay=to_jpeg(drawn) if options.overlay else None,
        thumbnail=to_jpeg(shrink(drawn, _THUMBNAIL_PX), quality=75) if options.thumbnail else None,
    )


def _completed(game: Game, table: Reading | None, options: Options) -> tuple[Game, list[Doubt]]:
    """The game with the hands and turn order of `options` in place of its own."""
    given = options.typed_hands.keys() | options.hand_photos.keys()
    game = replace(game, hands={c: hand for c, hand in game.hands.items() if c not in given})
    try:
        if options.order is not None:
            game = with_order(game, options.order)
        for colour, typed in options.typed_hands.items():
            game = with_hand(game, colour, typed, options.taught.species if options.taught else ())
        if not options.hand_photos:
            return game, []
        from topiary.boxes.teaching import box_of
        from topiary.pipeline.photos import with_hand_photos

        box = box_of(options.store, options.taught)
        return with_hand_photos(game, options.hand_photos, table, box)
    except BadGame as error:
        raise Mismatch(*error.problems) from None
