"""Many inputs on all cores, with results in input order and only a few in memory."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from topiary.batches.inputs import Input
from topiary.plays.report import Failure, Report
from topiary.reading.game_files import is_typed
from topiary.reading.options import Options
from topiary.reading.scoring import score_file
from topiary_vision.doors.install import check_install
from topiary_vision.doors.workers import in_order

if TYPE_CHECKING:
    from topiary.reading.photo_scoring import Scored


@dataclass(frozen=True, slots=True)
class Extras:
    """What to make of each photo while it is still in memory."""

    overlay: bool = False
    thumbnail: bool = False
    scored: bool = False
    """Hand on the photo itself, and its reading."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """A result and its extras. The pictures are JPEGs of the reading drawn on the photo."""

    result: Report | Failure
    overlay: bytes | None = None
    thumbnail: bytes | None = None
    scored: Scored | None = None


def score_all(
    inputs: Sequence[Input | Failure], options: Options, extras: Extras
) -> Generator[Outcome]:
    """One outcome for each input, as soon as all before it are done. Close it to stop early."""
    job = partial(_outcome, options=options, extras=extras)
    if all(isinstance(item, Failure) or is_typed(item.path) for item in inputs):
        yield from map(job, inputs)
    else:
        check_install()
        yield from in_order(job, inputs)


def _outcome(item: Input | Failure, options: Options, extras: Extras) -> Outcome:
    result = score_file(item.path, item.source, options) if isinstance(item, Input) else item
    if isinstance(result, Report | Failure):
        return Outcome(result)
    drawn: tuple[bytes | None, bytes | None] = None, None
    if extras.overlay or extras.thumbnail:
        from topiary.batches.overlays import overlays_of

        drawn = overlays_of(result, extras.overlay, extras.thumbnail)
    return Outcome(result.report, *drawn, result if extras.scored else None)
