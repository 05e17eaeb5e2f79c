"""`topiary treehouse`"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click

from topiary.pyramids.gathering import gather
from topiary.pyramids.photos import read_trio_photo
from topiary.pyramids.treehouse import TreehouseReport
from topiary_cli.pyramids import (
    json_flag,
    photos_argument,
    print_json,
    print_text,
    refusals,
    source_of,
)
from topiary_cli.text import columns
from topiary_scorer.pyramids.moves import parse_face
from topiary_scorer.pyramids.pieces import BadPyramids, parse_colour
from topiary_scorer.pyramids.treehouse import HOUSE, differences
from topiary_scorer.pyramids.trio import Trio, parse_trio
from topiary_scorer.wording import listed


@click.command("treehouse")
@photos_argument
@click.option(
    "--trio",
    "typed",
    multiple=True,
    metavar="COLOUR=PATTERN",
    help='A trio, such as red="<L S M>" or red=LMS. It overrides that colour in a photo.',
)
@click.option(
    "--house",
    metavar="PATTERN|PHOTO|COLOUR",
    help="The House. By default a lone black or white trio is.",
)
@click.option(
    "--mirror", multiple=True, metavar="COLOUR", help="Take this trio as seen from the other side."
)
@click.option("--roll", metavar="FACE", help="List the moves of tip, swap, hop, dig, aim or wild.")
@click.option("--roller", metavar="COLOUR", help="Who rolled. They win if several trios match.")
@json_flag
def command(
    photos: Sequence[Path],
    typed: Sequence[str],
    house: str | None,
    mirror: Sequence[str],
    roll: str | None,
    roller: str | None,
    as_json: bool,
) -> None:
    """Read Treehouse trios from photos or patterns, and find matches and legal moves.

    A pattern has its groups from left to right, and a stack bottom first. "<L" and "L>" lie
    pointing left and right.
    """
    if not photos and not typed and house is None:
        raise click.UsageError('Give a photo, or type the table: --trio red=LMS --house "<L S M>".')
    house_photo = _as_photo(house or "")
    source = source_of([*photos, *filter(None, [house_photo])])
    with refusals(source, as_json):
        trios, mirrored = _parse_trios(typed), [parse_colour(colour) for colour in mirror]
        face = None if roll is None else parse_face(roll)
        player = None if roller is None else parse_colour(roller)
        given = read_trio_photo(house_photo) if house_photo else _parse_house(house)
        report = gather([read_trio_photo(photo) for photo in photos], trios, given, mirrored)
        report = report.rolled(face, player)
    if as_json:
        print_json(source, report.to_dict())
    else:
        print_text([*_table(report), *_moves(report)], report.notes, report.questions)


def _as_photo(text: str) -> Path | None:
    """No colour and no pattern has a dot or a slash in it."""
    with suppress(OSError, RuntimeError):
        if re.search(r"[./\\]", text) or Path(text).is_file():
            return Path(text).expanduser()
    return None


def _parse_house(text: str | None) -> Trio | str | None:
    if text is None:
        return None
    pattern_letters = len(re.findall("[sml]", text, re.IGNORECASE))
    like_a_pattern = re.search("[<>]", text) or pattern_letters * 2 > len("".join(text.split()))
    return parse_trio(text) if like_a_pattern or not text.strip() else parse_colour(text)


def _parse_trios(texts: Sequence[str]) -> dict[str, Trio]:
    trios: dict[str, Trio] = {}
    for text in texts:
        name, equals, pattern = text.partition("=")
        if not equals:
            raise BadPyramids(f'{text!r} needs a colour and a pattern, as in red="<L S M>".')
        colour = parse_colour(name)
        if colour in trios:
            raise BadPyramids(f"The {colour} trio is typed twice. Keep one.")
        trios[colour] = parse_trio(pattern)
    return trios


def _table(report: TreehouseReport) -> Iterator[str]:
    table, routes = report.table, report.routes
    if table.house:
        name = "" if table.house_name == HOUSE else f" ({table.house_name})"
        yield f"House{name}: {table.house}"
    for colour, trio in table.players.items():
        yield f"{colour}: {trio}"
        if table.house and routes[colour]:
            yield from (f"  {line}" for line in differences(trio, table.house))
            yield f"  Shortest route: {', '.join(f'{m.action} to {m.to}' for m in routes[colour])}"
    yield report.verdict
    if not table.house:
        yield "Name one with --house."
    yield from (f"To mirror {colour}, add --mirror {colour}." for colour in table.mirror_matches)


def _moves(report: TreehouseReport) -> Iterator[str]:
    if not (allowed := report.options):
        return
    yield from ("", f"{report.roll}: {report.duty}")
    rows = []
    for whose, moves in (("Own trio", allowed.own), ("House", allowed.house)):
        for move in moves:
            winners = report.winners_after(move, on_house=whose == "House")
            ending = f"{listed(winners)} {'draw' if len(winners) > 1 else 'wins'}"
            rows.append((whose, move.action, move.to, ending if winners else ""))
    yield from (f"  {row}" for row in columns(rows, left=4))
