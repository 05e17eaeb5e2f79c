"""What `topiary treehouse` and `topiary icetowers` share: arguments, refusals and printing."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from topiary import Unreadable
from topiary_cli.text import printable
from topiary_scorer.pyramids.doubts import PyramidDoubt, TowerAt, TrioOf
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.pyramids.treehouse import name_said
from topiary_scorer.words import Words, say

photos_argument = click.argument(
    "photos", metavar="[PHOTO]...", nargs=-1, type=click.Path(readable=False, path_type=Path)
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")


def source_of(photos: Sequence[Path]) -> str:
    return ", ".join(map(str, photos)) or "typed"


@contextmanager
def refusals(source: str, as_json: bool) -> Iterator[None]:
    """Bad typing is a wrong call. A photo that can't be read gives an error line and status 1."""
    try:
        yield
    except BadPyramids as error:
        raise click.UsageError(printable(str(error))) from None
    except Unreadable as error:
        line = json.dumps({"source": source, "error": str(error)})
        click.echo(line if as_json else printable(str(error)), err=not as_json)
        raise SystemExit(1) from None


def print_json(source: str, result: Mapping[str, object]) -> None:
    click.echo(json.dumps({"source": source, **result}))


def print_text(
    lines: Iterable[Words], notes: Iterable[Words], doubts: Iterable[PyramidDoubt]
) -> None:
    noted = (say("Note: {note}", note=note) for note in notes)
    checks = (say("Check {place}: {question}", place=_place(d), question=d.said) for d in doubts)
    click.echo("\n".join(printable(str(line)) for line in (*lines, *noted, *checks)))


def _place(doubt: PyramidDoubt) -> Words:
    match doubt.place:
        case TrioOf(colour):
            return say("trio {colour}", colour=name_said(colour))
        case TowerAt(number):
            return say("tower {number}", number=number)
    return say("photo")
