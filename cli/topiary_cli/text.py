"""Results as text for a terminal."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from topiary.plays.report import Report
from topiary_scorer.checks import warnings
from topiary_scorer.garden import CELLS, COLUMNS, SIZE, Game, Spot, Tile
from topiary_scorer.notation import FACE_DOWN
from topiary_scorer.wording import held_said, place_said, view_said
from topiary_scorer.words import Colour, Words, all_of, joined, say, say_n, text_of


def printable(text: str) -> str:
    """A file's name with nothing in it that a terminal would obey."""
    return "".join("?" if unicodedata.category(letter) == "Cc" else letter for letter in text)


def columns(rows: Sequence[Sequence[object]], left: int = 1) -> list[str]:
    """Rows lined up: the first `left` columns to the left, and the others to the right."""
    cells = [[text_of(c) if isinstance(c, Tile | Spot) else str(c) for c in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]

    def padded(index: int, cell: str) -> str:
        room = " " * (widths[index] - cell_len(cell))
        return cell + room if index < left else room + cell

    return ["  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in cells]


def tally_text(report: Report, title: str, explain: bool = False) -> str:
    lines = [*(_explanation(report) if explain else ()), *_tally(report)]
    return "\n".join([printable(title), *(f"  {line}".rstrip() for line in lines)])


def row_text(report: Report) -> str:
    """One game of many: its verdict, the totals, and what it still needs."""
    totals = joined(f"{_player(report, c)} {score.total}" for c, score in report.scores.items())
    doubts = len(report.doubts)
    cells = [
        report.source,
        report.verdict,
        totals,
        report.provisional and say("Provisional"),
        doubts and say_n("{count} question", "{count} questions", doubts),
    ]
    return printable("  ".join(str(cell) for cell in cells if cell))


def _player(report: Report, colour: str) -> str:
    name = report.play.names.get(colour)
    return str(
        say("{name} ({colour})", name=name, colour=Colour(colour)) if name else Colour(colour)
    )


def _tally(report: Report) -> Iterator[Words]:
    heading = say("Player"), say("Sight"), say("Bonus"), say("Hand"), say("Total")
    rows = [
        (_player(report, colour), s.sight, s.bonus, s.hand if s.hand_counted else "-", s.total)
        for colour, s in report.scores.items()
    ]
    if rows:
        yield from columns([heading, *rows])
    yield report.verdict
    if notes := _notes(report):
        if report.provisional:
            yield say("Provisional: {notes}.", notes=joined(notes, "semicolon"))
        else:
            yield say("Note: {notes}.", notes=joined(notes, "semicolon"))
    for doubt in report.doubts:
        yield say("Check {place}: {question}", place=place_said(doubt.place), question=doubt.said)


def _notes(report: Report) -> Sequence[Words]:
    """The warnings, with one for all the missing hands if there are several."""
    missing = [Colour(colour) for colour, score in report.scores.items() if not score.hand_counted]
    if len(missing) < 2:
        return report.warnings_said
    no_hand = {found.said for found in warnings(report.play.game) if found.kind == "no hand"}
    others = [said for said in report.warnings_said if said not in no_hand]
    return [*others, say("the hands of {colours} are not counted yet", colours=all_of(missing))]


def _explanation(report: Report) -> Iterator[str]:
    yield from _garden(report.play.game)
    for colour, score in report.scores.items():
        yield from ("", str(Colour(colour)))
        yield from (f"  {view_said(view)}" for view in score.views)
        yield from (f"  {held_said(held)}" for held in score.held)
    yield ""


def _garden(game: Game) -> list[str]:
    tiles = [game.garden.get(cell, FACE_DOWN) for cell in CELLS]
    rows = [(row + 1, *tiles[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)]
    return columns([("", *COLUMNS), *rows], left=SIZE + 1)
