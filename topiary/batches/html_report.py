"""A batch as one HTML page that needs no other file, doubtful photos first."""

from __future__ import annotations

import base64
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, BinaryIO

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from topiary.pipeline.report import Failure, Report


class HtmlReport:
    """Sections wait on disk until their order is known, so that memory stays flat."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._places: list[tuple[int, int, int]] = []
        self._kinds: Counter[str] = Counter()
        self._templates = Environment(
            loader=PackageLoader("topiary.batches"),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )

    def add(self, result: Report | Failure, jpeg: bytes | None) -> None:
        if isinstance(result, Failure):
            kind, pressing = "failed", 1
        else:
            kind, pressing = ("doubtful", 1 + len(result.doubts)) if result.doubts else ("sure", 0)
        section = self._templates.get_template("result.html").render(
            result=result, kind=kind, picture=jpeg and base64.b64encode(jpeg).decode()
        )
        start = self._spool.tell()
        self._places.append((-pressing, start, self._spool.write(section.encode(errors="replace"))))
        self._kinds[kind] += 1

    def write(self, stream: BinaryIO) -> None:
        page = self._templates.get_template("report.html")
        for text in page.generate(sections=self._sections(), kinds=self._kinds):
            stream.write(text.encode())

    def _sections(self) -> Iterator[Markup]:
        for _, start, size in sorted(self._places):
            self._spool.seek(start)
            yield Markup(self._spool.read(size).decode())


@contextmanager
def html_report(stream: BinaryIO) -> Iterator[HtmlReport]:
    with tempfile.TemporaryFile() as spool:
        report = HtmlReport(spool)
        yield report
        report.write(stream)
