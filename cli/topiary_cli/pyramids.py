"""What `topiary treehouse` and `topiary icetowers` share: arguments, refusals and printing."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from topiary import Unreadable
from topiary_cli.text import printable
from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.pieces import BadPyramids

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


def print_text(lines: Iterable[str], notes: Iterable[str], doubts: Iterable[PyramidDoubt]) -> None:
    checks = (f"Check {doubt.about}: {doubt.message}" for doubt in doubts)
    click.echo("\n".join([*lines, *(f"Note: {note}" for note in notes), *checks]))
