"""A batch as one HTML page that needs no other file: a summary, then each photo, doubtful first."""

from __future__ import annotations

import base64
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, BinaryIO, Literal

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from topiary.plays.report import Failure, Report
from topiary.templating import TEMPLATE_WORDS
from topiary_scorer.wording import place_said
from topiary_scorer.words import Words

Kind = Literal["doubtful", "refused", "scored"]


@dataclass(frozen=True, slots=True)
class _Entry:
    """A line of the summary, and where its section waits."""

    number: int
    kind: Kind
    source: str
    gist: Words
    doubts: int
    start: int
    size: int


class HtmlReport:
    """Sections wait on disk until their order is known, so that memory stays flat."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._entries: list[_Entry] = []
        self._templates = Environment(
            loader=PackageLoader("topiary.batches"),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals.update(TEMPLATE_WORDS, place_said=place_said)

    def add(self, result: Report | Failure, jpeg: bytes | None) -> None:
        kind: Kind
        if isinstance(result, Failure):
            kind, gist, doubts = "refused", result.said, 0
        else:
            kind = "doubtful" if result.doubts else "scored"
            gist, doubts = result.result.verdict(result.play.names), len(result.doubts)
        number = len(self._entries) + 1
        section = self._templates.get_template("result.html").render(
            result=result,
            kind=kind,
            number=number,
            picture=jpeg and base64.b64encode(jpeg).decode(),
        )
        start, size = self._spool.tell(), self._spool.write(section.encode(errors="replace"))
        self._entries.append(_Entry(number, kind, result.source, gist, doubts, start, size))

    def write(self, stream: BinaryIO) -> None:
        entries = sorted(self._entries, key=lambda entry: (-entry.doubts, entry.kind != "refused"))
        page = self._templates.get_template("report.html")
        for text in page.generate(entries=entries, sections=map(self._section, entries)):
            stream.write(text.encode(errors="replace"))

    def _section(self, entry: _Entry) -> Markup:
        self._spool.seek(entry.start)
        return Markup(self._spool.read(entry.size).decode())


@contextmanager
def html_report(stream: BinaryIO) -> Iterator[HtmlReport]:
    with tempfile.TemporaryFile() as spool:
        report = HtmlReport(spool)
        yield report
        report.write(stream)
