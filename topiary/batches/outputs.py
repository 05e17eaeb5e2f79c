"""Where a batch's results go: CSV, HTML report, overlays, the history. None replaces an input."""

from __future__ import annotations

from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from topiary.batches.inputs import OVERLAY_ENDING
from topiary.batches.running import Outcome
from topiary.plays.report import Report
from topiary.plays.spreadsheet import csv_header, csv_lines, result_rows
from topiary.reading.options import Options
from topiary.storage.faults import NO_ROOM, Full, StorageFault
from topiary.storage.files import drafting, peek
from topiary.storage.names import file_name
from topiary.storage.outputs import BadOutput, guard
from topiary_scorer.words import Message, cause_of, say

if TYPE_CHECKING:
    from topiary.batches.html_report import HtmlReport
    from topiary.batches.into_history import IntoHistory

_HEAD_BYTES = 512
_REPORT_POLICY = b"default-src 'none'; img-src data:; style-src 'unsafe-inline'"
"""Every report begins with this, in any language."""


@dataclass(slots=True)
class Outputs:
    """Takes each outcome in turn."""

    inputs: Collection[Path]
    table: BinaryIO | None = None
    page: HtmlReport | None = None
    overlays: Path | None = None
    history: IntoHistory | None = None
    notes: list[Message] = field(default_factory=list)
    """For the person, once all is written."""
    _overlay_names: set[str] = field(default_factory=set)

    def add(self, outcome: Outcome) -> None:
        if self.table:
            self.table.write(csv_lines(result_rows(outcome.result)))
        if self.page:
            self.page.add(outcome.result, outcome.thumbnail)
        if self.overlays and outcome.overlay:
            with self.writing(self._overlay_path(self.overlays, outcome.result.source)) as stream:
                stream.write(outcome.overlay)
        if self.history and isinstance(outcome.result, Report):
            self.history.add(outcome.result, outcome.scored)

    @contextmanager
    def writing(self, path: Path) -> Iterator[BinaryIO]:
        """A file that Excel or a viewer holds on Windows must not cost the work."""
        with drafting(path, or_beside=True) as draft:
            yield draft.stream
        if draft.path != path:
            self.notes.append(
                say(
                    "{path} is open in another program, so the new one is {other}.",
                    path=str(path),
                    other=draft.path.name,
                )
            )

    def _overlay_path(self, folder: Path, source: str) -> Path:
        for number in count(1):
            ending = f"-{number}{OVERLAY_ENDING}" if number > 1 else OVERLAY_ENDING
            name = file_name(Path(source).stem, ending)
            free = name.casefold() not in self._overlay_names
            if free and (folder / name).resolve() not in self.inputs:
                with suppress(BadOutput):
                    guard(folder / name, _is_overlay)
                    break
        self._overlay_names.add(name.casefold())
        return folder / name


@contextmanager
def open_outputs(
    inputs: Collection[Path],
    csv: Path | None,
    report: Path | None,
    overlays: Path | None,
    history: Options | None,
) -> Iterator[Outputs]:
    """Check every place before any work. Older files stay until the block ends without error.

    With `history`, the games go into it, with what those options say of them.
    """
    try:
        outputs = Outputs({path.resolve() for path in inputs}, overlays=overlays)
        _check_places(csv, report)
        with ExitStack() as stack:
            if overlays:
                overlays.mkdir(parents=True, exist_ok=True)
            if history:
                from topiary.batches.into_history import IntoHistory

                outputs.history = kept = IntoHistory(history)
                stack.callback(lambda: outputs.notes.extend(kept.notes()))
            if csv:
                outputs.table = stack.enter_context(outputs.writing(csv))
                outputs.table.write(csv_header())
            if report:
                from topiary.batches.html_report import html_report

                stream = stack.enter_context(outputs.writing(report))
                outputs.page = stack.enter_context(html_report(stream))
            try:
                yield outputs
            except (BrokenPipeError, KeyboardInterrupt):  # stopped, not failed: keep what is done
                stack.close()
                raise
    except (BrokenPipeError, StorageFault):
        raise
    except OSError as error:
        place = error.filename2 or error.filename or csv or report or overlays
        if place is None:
            raise
        if error.errno in NO_ROOM:
            raise Full(Path(place)) from error
        raise BadOutput(
            say(
                "Results cannot be written in {folder}: {cause}. Name another place.",
                folder=str(Path(place).parent),
                cause=cause_of(error),
            )
        ) from error


def _check_places(csv: Path | None, report: Path | None) -> None:
    if csv and report and csv.resolve() == report.resolve():
        raise BadOutput(say("The CSV and the report need a file each."))
    for path, is_own_kind in (csv, _is_csv), (report, _is_report):
        if path:
            guard(path, is_own_kind)


def _is_csv(path: Path) -> bool:
    """One that somebody has given more columns is theirs now."""
    first_line = peek(path, _HEAD_BYTES).removeprefix(BOM_UTF8).splitlines()[:1]
    return first_line == csv_header().removeprefix(BOM_UTF8).splitlines()


def _is_report(path: Path) -> bool:
    return _REPORT_POLICY in peek(path, _HEAD_BYTES)


def _is_overlay(path: Path) -> bool:
    """Its name says so, and it has none of a camera's notes."""
    head = peek(path, _HEAD_BYTES)
    return head.startswith(b"\xff\xd8\xff\xe0") and b"Exif" not in head
