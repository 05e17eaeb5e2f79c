"""The files that a batch writes: CSV, the HTML report and overlays. None replaces an input."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from topiary.batches.inputs import OVERLAY_ENDING, is_photo_or_game
from topiary.batches.spreadsheet import csv_header, csv_lines, result_rows
from topiary.pipeline.scoring import Outcome
from topiary.storage.files import replacing, save

if TYPE_CHECKING:
    from topiary.batches.html_report import HtmlReport

_LONGEST_STEM_BYTES = 200


class BadOutput(ValueError):
    """A result cannot be written where it was asked for. The message says why."""


@dataclass(slots=True)
class Outputs:
    """Takes each outcome in turn."""

    inputs: Collection[Path]
    table: BinaryIO | None = None
    page: HtmlReport | None = None
    overlays: Path | None = None
    _overlay_names: set[str] = field(default_factory=set)

    def add(self, outcome: Outcome) -> None:
        if self.table:
            self.table.write(csv_lines(result_rows(outcome.result)))
        if self.page:
            self.page.add(outcome.result, outcome.thumbnail)
        if self.overlays and outcome.overlay:
            save(self._overlay_path(self.overlays, outcome.result.source), outcome.overlay)

    def _overlay_path(self, folder: Path, source: str) -> Path:
        stem = Path(source).stem
        while len(stem.encode(errors="replace")) > _LONGEST_STEM_BYTES:
            stem = stem[:-1]
        for number in count(1):
            name = f"{stem}{f'-{number}' if number > 1 else ''}{OVERLAY_ENDING}"
            free = name.casefold() not in self._overlay_names
            if free and (folder / name).resolve() not in self.inputs:
                break
        self._overlay_names.add(name.casefold())
        return folder / name


@contextmanager
def open_outputs(
    inputs: Collection[Path], csv: Path | None, report: Path | None, overlays: Path | None
) -> Iterator[Outputs]:
    """Check every place before any work. Older files stay until the block ends without error."""
    try:
        outputs = Outputs({path.resolve() for path in inputs}, overlays=overlays)
        if csv and report and csv.resolve() == report.resolve():
            raise BadOutput("The CSV and the report need a file each.")
        for path in filter(None, (csv, report)):
            if path.resolve() in outputs.inputs or (path.is_file() and is_photo_or_game(path)):
                raise BadOutput(
                    f"{path} is an input, a photo or a game file, and will not be overwritten. "
                    "Name another file."
                )
        with ExitStack() as stack:
            if overlays:
                overlays.mkdir(parents=True, exist_ok=True)
            if csv:
                outputs.table = stack.enter_context(replacing(csv))
                outputs.table.write(csv_header())
            if report:
                from topiary.batches.html_report import html_report

                stream = stack.enter_context(replacing(report))
                outputs.page = stack.enter_context(html_report(stream))
            try:
                yield outputs
            except (BrokenPipeError, KeyboardInterrupt):  # stopped, not failed: keep what is done
                stack.close()
                raise
    except BrokenPipeError:
        raise
    except OSError as error:
        place = error.filename2 or error.filename
        where = f" in {Path(place).parent}" if place else ""
        raise BadOutput(
            f"Results cannot be written{where}: {error.strerror}. Name another place."
        ) from error
