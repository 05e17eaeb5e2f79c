"""`topiary score`"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path

import click

from topiary.batches.inputs import Input, find_inputs
from topiary.batches.outputs import Outputs, open_outputs
from topiary.batches.running import Extras, Outcome, score_all
from topiary.boxes.store import BoxStore
from topiary.plays.report import Failure
from topiary.reading.game_files import is_typed
from topiary.reading.options import Options
from topiary.storage.outputs import BadOutput
from topiary_cli.flags import (
    chosen_sets,
    corners_flag,
    no_set_flag,
    parse_hands,
    set_flag,
    typed_for,
)
from topiary_cli.interrupts import INTERRUPTED, stop_request
from topiary_cli.progress import steps
from topiary_cli.score_lines import Style
from topiary_cli.text import printable
from topiary_scorer.hands import parse_order
from topiary_scorer.words import Words, say, say_n

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


@click.command("score")
@click.argument("typed", metavar="INPUT...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each input.")
@click.option("--explain", is_flag=True, help="Show the garden, and where each point comes from.")
@click.option("--review", is_flag=True, help="Show each player's best visitor and missed points.")
@click.option("--csv", type=_FILE, help="Write a row for each player and input.")
@click.option("--report", type=_FILE, help="Write one HTML page, doubtful photos first.")
@click.option(
    "--overlay",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each photo with the reading drawn on it.",
)
@click.option("--history", is_flag=True, help="Add each game to the companion's history.")
@set_flag
@no_set_flag
@click.option(
    "--hand",
    multiple=True,
    metavar="COLOUR=TILES|PHOTO|@N",
    help='A hand: red="whale 2, C3 1, other 5", red=hand.jpg, or red=@2 for the second that lies '
    "on the table. Once for each player.",
)
@click.option("--order", metavar="COLOUR,...", help="The turn order, which breaks the last tie.")
@click.option(
    "--also",
    multiple=True,
    metavar="PHOTO",
    type=_FILE,
    help="A further photo of the same table, from any side. Once for each.",
)
@corners_flag
@click.option("--insist", is_flag=True, help="It is Topiary: read a refused grid anyway.")
def command(
    typed: Sequence[str],
    as_json: bool,
    explain: bool,
    review: bool,
    csv: Path | None,
    report: Path | None,
    overlay: Path | None,
    history: bool,
    set_name: str | None,
    no_set: bool,
    hand: Sequence[str],
    order: str | None,
    also: Sequence[Path],
    corners: Sequence[Sequence[float]] | None,
    insist: bool,
) -> None:
    """Score photos, game files or folders of them."""
    inputs = find_inputs(typed)
    paths = [item.path for item in inputs if isinstance(item, Input)]
    if len(inputs) > 1 and (hand or order is not None or corners or also):
        raise _wrong_call(say("--hand, --order, --also and --corners go with one input only."))
    if corners and any(map(is_typed, paths)):
        raise _wrong_call(say("--corners goes with a photo, not a game file."))
    store, hands = BoxStore.at_home(), parse_hands(hand)
    with typed_for("--order"):
        turn_order = None if order is None else parse_order(order)
    options = Options(
        store, chosen_sets(store, set_name, no_set), hands, turn_order, corners, insist, also
    )
    extras = Extras(overlay=overlay is not None, thumbnail=report is not None, scored=history)
    style = Style(as_json, explain, review, brief=len(inputs) > 1)
    paths += also
    paths += (photo for photo in hands.photos.values() if isinstance(photo, Path))
    try:
        with open_outputs(paths, csv, report, overlay, options if history else None) as outputs:
            outcomes = score_all(inputs, options, extras)
            status = _run(outcomes, len(inputs), outputs, style)
    except BadOutput as error:
        raise _wrong_call(error.said) from None
    for note in outputs.notes:
        _tell(note)
    raise SystemExit(status)


def _run(outcomes: Generator[Outcome], total: int, outputs: Outputs, style: Style) -> int:
    """Write and print each outcome in turn. Return the exit status."""
    done = failed = 0
    gap = "\n" if total > 1 and style.is_detailed else ""
    with stop_request() as stop, steps(total) as step, closing(outcomes):
        for outcome in outcomes:
            result = outcome.result
            if isinstance(result, Failure) and result.wrong_call:
                raise _wrong_call(result.said)
            outputs.add(outcome)
            done += 1
            failed += isinstance(result, Failure)
            step(style.text(result) + gap, isinstance(result, Failure) and not style.as_json)
            if stop.is_set():
                break
    if total > 1:
        _tell(say("Scored {scored} of {total} inputs.", scored=done - failed, total=total))
    if done < total:
        _tell(
            say_n(
                "Stopped after {count}; its result is kept.",
                "Stopped after {count}; their results are kept.",
                done,
            )
        )
        return INTERRUPTED
    return int(failed > 0)


def _tell(said: Words) -> None:
    click.echo(printable(str(said)), err=True)


def _wrong_call(said: Words) -> click.UsageError:
    return click.UsageError(printable(str(said)))
