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
from topiary_scorer.notation import quoted, tidy
from topiary_scorer.pyramids.moves import parse_face
from topiary_scorer.pyramids.pieces import BadPyramids, Size, parse_colour
from topiary_scorer.pyramids.spelling import spellings
from topiary_scorer.pyramids.treehouse import HOUSE, differences
from topiary_scorer.pyramids.trio import Trio, parse_trio
from topiary_scorer.words import Colour, Words, all_of, joined, say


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
@click.option(
    "--strict-wild", is_flag=True, help="Make no exception for Wild: it never goes on the House."
)
@json_flag
def command(
    photos: Sequence[Path],
    typed: Sequence[str],
    house: str | None,
    mirror: Sequence[str],
    roll: str | None,
    roller: str | None,
    strict_wild: bool,
    as_json: bool,
) -> None:
    """Read Treehouse trios from photos or patterns, and find matches and legal moves.

    A pattern has its groups from left to right, and a stack bottom first. "<L" and "L>" lie
    pointing left and right.
    """
    if not photos and not typed and house is None:
        advice = say('Give a photo, or type the table: --trio red=LMS --house "<L S M>".')
        raise click.UsageError(str(advice))
    house_photo = _as_photo(house or "")
    source = source_of([*photos, *filter(None, [house_photo])])
    with refusals(source, as_json):
        trios, mirrored = _parse_trios(typed), [parse_colour(colour) for colour in mirror]
        face = None if roll is None else parse_face(roll)
        player = None if roller is None else parse_colour(roller)
        given = read_trio_photo(house_photo) if house_photo else _parse_house(house)
        report = gather([read_trio_photo(photo) for photo in photos], trios, given, mirrored)
        report = report.rolled(face, player, strict_wild)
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
    typed = tidy(text).replace(" ", "")
    letters = sum(typed.count(letter) for size in Size for letter in spellings(size.letter))
    like_a_pattern = re.search("[<>]", typed) or letters * 2 > len(typed)
    return parse_trio(text) if like_a_pattern or not text.strip() else parse_colour(text)


def _parse_trios(texts: Sequence[str]) -> dict[str, Trio]:
    trios: dict[str, Trio] = {}
    for text in texts:
        name, equals, pattern = tidy(text).partition("=")
        if not equals:
            raise BadPyramids(
                say('{text} needs a colour and a pattern, as in red="<L S M>".', text=quoted(text))
            )
        colour = parse_colour(name)
        if colour in trios:
            raise BadPyramids(
                say("The {colour} trio is typed twice. Keep one.", colour=Colour(colour))
            )
        trios[colour] = parse_trio(pattern)
    return trios


def _table(report: TreehouseReport) -> Iterator[Words]:
    table, routes = report.table, report.routes
    if table.house and table.house_name and table.house_name != HOUSE:
        colour = Colour(table.house_name)
        yield say("House ({colour}): {pattern}", colour=colour, pattern=table.house.said)
    elif table.house:
        yield say("House: {pattern}", pattern=table.house.said)
    for name, trio in table.players.items():
        yield say("{colour}: {pattern}", colour=Colour(name), pattern=trio.said)
        if table.house and routes[name]:
            steps = (
                say("{face} to {pattern}", face=m.action.said, pattern=m.to.said)
                for m in routes[name]
            )
            route = say("Shortest route: {steps}", steps=joined(steps))
            yield from (f"  {line}" for line in (*differences(trio, table.house), route))
    yield report.verdict
    if not table.house:
        yield say("Name one with --house.")
    for name in table.mirror_matches:
        yield say("To mirror {colour}, add --mirror {colour}.", colour=Colour(name))


def _moves(report: TreehouseReport) -> Iterator[Words]:
    if not (report.roll and report.duty and (allowed := report.options)):
        return
    yield from ("", say("{face}: {duty}", face=report.roll.said, duty=report.duty))
    rows = [
        (
            whose,
            move.action.said,
            move.to.said,
            _ending(report.winners_after(move, on_house=on_house)),
        )
        for whose, on_house, moves in (
            (say("Own trio"), False, allowed.own),
            (say("House"), True, allowed.house),
        )
        for move in moves
    ]
    yield from (f"  {row}" for row in columns(rows, left=4))


def _ending(winners: Sequence[str]) -> Words:
    if len(winners) > 1:
        return say("{colours} draw", colours=all_of(map(Colour, winners)))
    return say("{colour} wins", colour=Colour(winners[0])) if winners else ""
