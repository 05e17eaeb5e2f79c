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
from topiary_scorer.pyramids.icetowers import parse_tower, scores, warnings, worth, write_tower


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
        raise click.UsageError('Give a photo, or type each tower: --tower "red L, blue M".')
    source = source_of(photos)
    with refusals(source, as_json):
        report = score_towers(photos, [parse_tower(text) for text in typed])
    if as_json:
        print_json(source, report.to_dict())
    else:
        print_text(_lines(report), warnings(report.towers), report.doubts)


def _lines(report: TowersReport) -> Iterator[str]:
    rows = [
        (number, write_tower(tower), tower[-1].colour, worth(tower))
        for number, tower in enumerate(report.towers, 1)
    ]
    yield from columns([("Tower", "Bottom first", "Goes to", "Points"), *rows], left=3)
    yield ""
    yield from columns([("Player", "Total"), *scores(report.towers).items()])
    yield report.verdict
