"""`topiary icetowers`"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from topiary.pyramids.icetowers import TowersReport, score_towers
from topiary_cli.pyramids import (
    json_flag,
    photos_argument,
    print_json,
    print_text,
    refusals,
    source_of,
)
from topiary_cli.text import columns
from topiary_scorer.pyramids.icetowers import parse_tower, scores, tower_said, warnings, worth
from topiary_scorer.words import Colour, Words, say


@click.command("icetowers")
@photos_argument
@click.option(
    "--tower",
    "typed",
    multiple=True,
    metavar="PIECES",
    help='A tower, bottom first: "red L, blue M". Once for each tower that no photo shows.',
)
@json_flag
def command(photos: Sequence[Path], typed: Sequence[str], as_json: bool) -> None:
    """Score a finished game of IceTowers, from photos of the towers in a row or typed towers."""
    if not photos and not typed:
        raise click.UsageError(
            str(say('Give a photo, or type each tower: --tower "red L, blue M".'))
        )
    source = source_of(photos)
    with refusals(source, as_json):
        report = score_towers(photos, [parse_tower(text) for text in typed])
    if as_json:
        print_json(source, report.to_dict())
    else:
        print_text(_lines(report), warnings(report.towers), report.doubts)


def _lines(report: TowersReport) -> Iterator[Words]:
    rows = [
        (number, tower_said(tower), Colour(tower[-1].colour), worth(tower))
        for number, tower in enumerate(report.towers, 1)
    ]
    titles = say("Tower"), say("Bottom first"), say("Goes to"), say("Points")
    yield from columns([titles, *rows], left=3)
    yield ""
    totals = [(Colour(colour), total) for colour, total in scores(report.towers).items()]
    yield from columns([(say("Player"), say("Total")), *totals])
    yield report.verdict
