"""Results as text for a terminal."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence

from topiary.pipeline.report import Report
from topiary_scorer.checks import warnings
from topiary_scorer.garden import CELLS, COLUMNS, SIZE, Game
from topiary_scorer.notation import FACE_DOWN
from topiary_scorer.wording import explain_held, explain_view, listed


def printable(text: str) -> str:
    """A file's name with nothing in it that a terminal would obey."""
    return "".join("?" if unicodedata.category(letter) == "Cc" else letter for letter in text)


def columns(rows: Sequence[Sequence[object]], left: int = 1) -> list[str]:
    """Rows lined up: the first `left` columns to the left, and the others to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if index < left else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    ]


def tally_text(report: Report, title: str, explain: bool = False) -> str:
    lines = [*(_explanation(report) if explain else ()), *_tally(report)]
    return "\n".join([printable(title), *(f"  {line}".rstrip() for line in lines)])


def _tally(report: Report) -> Iterator[str]:
    rows = [
        (colour, s.sight, s.bonus, s.hand if s.hand_counted else "-", s.total)
        for colour, s in report.scores.items()
    ]
    if rows:
        yield from columns([("Player", "Sight", "Bonus", "Hand", "Total"), *rows])
    yield report.verdict
    if notes := _notes(report):
        yield f"{'Provisional' if report.provisional else 'Note'}: {'; '.join(notes)}."
    for doubt in report.doubts:
        yield f"Check {doubt.about}: {doubt.message}"


def _notes(report: Report) -> Sequence[str]:
    """The warnings, with one for all the missing hands if there are several."""
    missing = [colour for colour, score in report.scores.items() if not score.hand_counted]
    if len(missing) < 2:
        return report.warnings
    others = [found.message for found in warnings(report.game) if found.kind != "no hand"]
    return [*others, f"the hands of {listed(missing)} are not counted yet"]


def _explanation(report: Report) -> Iterator[str]:
    yield from _garden(report.game)
    for colour, score in report.scores.items():
        yield from ("", colour)
        yield from (f"  {explain_view(view)}" for view in score.views)
        yield from (f"  {explain_held(held)}" for held in score.held)
    yield ""


def _garden(game: Game) -> list[str]:
    tiles = [game.garden.get(cell, FACE_DOWN) for cell in CELLS]
    rows = [(row + 1, *tiles[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)]
    return columns([("", *COLUMNS), *rows], left=SIZE + 1)
