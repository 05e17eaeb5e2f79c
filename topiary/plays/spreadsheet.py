"""Results as CSV that Excel opens properly: a row for each player and photo."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence

from topiary.plays.report import Failure, Report

COLUMNS = (
    "source", "taken", "colour", "sight", "bonus", "hand", "total",
    "place", "winner", "provisional", "doubts", "error",
)  # fmt: skip

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def csv_header(columns: Sequence[str] = COLUMNS) -> bytes:
    """The first line, after the BOM that tells Excel it is UTF-8."""
    return "\ufeff".encode() + csv_lines([columns])


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    """Rows in which no text can pass for a formula."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_cell, row) for row in rows)
    return buffer.getvalue().encode(errors="replace")


def result_rows(result: Report | Failure) -> list[list[object]]:
    """One row for each player; a failure, or a table with no visitors, has one row."""
    rows: list[dict[str, object]]
    if isinstance(result, Failure):
        rows = [{"source": result.source, "error": result.error}]
    else:
        table: dict[str, object] = {
            "source": result.source,
            "taken": result.taken and f"{result.taken:%Y-%m-%d %H:%M:%S}",
            "provisional": result.provisional,
            "doubts": len(result.doubts),
        }
        rows = [
            {
                **table,
                **{part: getattr(score, part) for part in ("sight", "bonus", "hand", "total")},
                "colour": colour,
                "place": result.result.tally.places[colour],
                "winner": colour in result.winners,
            }
            for colour, score in result.scores.items()
        ] or [table]
    return [[row.get(column) for column in COLUMNS] for row in rows]


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
