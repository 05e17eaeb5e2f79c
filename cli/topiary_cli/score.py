"""`topiary score`"""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from topiary.batches.inputs import Input, find_inputs
from topiary.batches.outputs import BadOutput, Outputs, open_outputs
from topiary.batches.running import score_all
from topiary.boxes.sets import SetStore
from topiary.pipeline.game_files import is_typed
from topiary.pipeline.report import Failure, Report
from topiary.pipeline.scoring import Options
from topiary_cli.flags import (
    chosen_set,
    corners_flag,
    no_set_flag,
    parse_hands,
    set_flag,
    typed_for,
)
from topiary_cli.interrupts import INTERRUPTED, stop_request
from topiary_cli.progress import steps
from topiary_cli.text import printable, tally_text
from topiary_scorer.hands import parse_order
from topiary_scorer.wording import counted

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


@click.command("score")
@click.argument("typed", metavar="INPUT...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each input.")
@click.option("--explain", is_flag=True, help="Show the garden, and where each point comes from.")
@click.option("--csv", type=_FILE, help="Write a row for each player and input.")
@click.option("--report", type=_FILE, help="Write one HTML page, doubtful photos first.")
@click.option(
    "--overlay",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each photo with the reading drawn on it.",
)
@set_flag
@no_set_flag
@click.option(
    "--hand",
    multiple=True,
    metavar="COLOUR=TILES|PHOTO",
    help='A hand: red="whale 2, C3 1, other 5", or red=hand.jpg. Once for each player.',
)
@click.option("--order", metavar="COLOUR,...", help="The turn order, which breaks the last tie.")
@corners_flag
def command(
    typed: Sequence[str],
    as_json: bool,
    explain: bool,
    csv: Path | None,
    report: Path | None,
    overlay: Path | None,
    set_name: str | None,
    no_set: bool,
    hand: Sequence[str],
    order: str | None,
    corners: Sequence[Sequence[float]] | None,
) -> None:
    """Score photos, game files or folders of them."""
    inputs = find_inputs(typed)
    paths = [item.path for item in inputs if isinstance(item, Input)]
    if len(inputs) > 1 and (hand or order is not None or corners):
        raise click.UsageError("--hand, --order and --corners go with one input only.")
    if corners and any(map(is_typed, paths)):
        raise click.UsageError("--corners goes with a photo, not a game file.")
    store = SetStore.at_home()
    typed_hands, hand_photos = parse_hands(hand)
    with typed_for("--order"):
        turn_order = None if order is None else parse_order(order)
    options = Options(
        store,
        chosen_set(store, set_name, no_set),
        typed_hands,
        hand_photos,
        turn_order,
        corners,
        overlay=overlay is not None,
        thumbnail=report is not None,
    )
    try:
        with open_outputs([*paths, *hand_photos.values()], csv, report, overlay) as outputs:
            status = _run(inputs, options, outputs, as_json, explain)
    except BadOutput as error:
        raise click.UsageError(printable(str(error))) from None
    raise SystemExit(status)


def _run(
    inputs: Sequence[Input | Failure],
    options: Options,
    outputs: Outputs,
    as_json: bool,
    explain: bool,
) -> int:
    """Score, write and print each input in turn. Return the exit status."""
    done = failed = 0
    with (
        stop_request() as stop,
        steps(len(inputs)) as step,
        closing(score_all(inputs, options)) as outcomes,
    ):
        for outcome in outcomes:
            result = outcome.result
            if outcome.wrong_call and isinstance(result, Failure):
                raise click.UsageError(result.error)
            outputs.add(outcome)
            done += 1
            failed += isinstance(result, Failure)
            if as_json:
                step(json.dumps(result.to_dict()), False)
            else:
                gap = "\n" if len(inputs) > 1 else ""
                step(_text(result, explain) + gap, isinstance(result, Failure))
            if stop.is_set():
                break
    if len(inputs) > 1:
        click.echo(f"Scored {done - failed} of {counted(len(inputs), 'input')}.", err=True)
    if done < len(inputs):
        click.echo(f"Stopped after {done}; their results are kept.", err=True)
        return INTERRUPTED
    return int(failed > 0)


def _text(result: Report | Failure, explain: bool) -> str:
    if isinstance(result, Failure):
        return printable(f"{result.source}: {result.error}")
    return tally_text(result, result.source, explain)
