"""`topiary check`"""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING

import click

from topiary.boxes.store import BoxStore
from topiary.checking.cases import find_cases
from topiary.checking.marks import Marks, means
from topiary.plays.report import Failure
from topiary_cli.flags import chosen_sets, no_set_flag, set_flag
from topiary_cli.interrupts import INTERRUPTED, stop_request
from topiary_cli.progress import steps
from topiary_cli.text import columns, printable
from topiary_scorer.words import Message, all_of, say, sentence

if TYPE_CHECKING:
    from topiary.checking.running import Checked


@click.command("check")
@click.argument("typed", metavar="PATH...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON: each photo, then the means.")
@set_flag
@no_set_flag
def command(typed: Sequence[str], as_json: bool, set_name: str | None, no_set: bool) -> None:
    """Measure accuracy on photos whose corrected games are known.

    A PATH is a bug report from the companion, a photo beside a game file of the same name, or a
    folder of them. Each photo is read afresh, and hands are left aside.
    """
    store, cases = BoxStore.at_home(), find_cases(typed)
    chosen = chosen_sets(store, set_name, no_set)
    from topiary.checking.running import check_all

    marks, done = [], 0
    results = check_all(cases, store, chosen)
    with stop_request() as stop, steps(len(cases)) as step, closing(results):
        for result in results:
            done += 1
            if not isinstance(result, Failure):
                marks.append(result.marks)
            text = json.dumps(result.to_dict()) if as_json else _line(result)
            step(text, isinstance(result, Failure) and not as_json)
            if stop.is_set():
                break
    if marks:
        click.echo(json.dumps({"photos": len(marks), **means(marks)}) if as_json else _sum(marks))
    raise SystemExit(INTERRUPTED if done < len(cases) else int(len(marks) < done))


def _line(result: Checked | Failure) -> str:
    said = result.said if isinstance(result, Failure) else _verdict(result)
    return printable(f"{result.source}: {sentence(said)}")


def _verdict(result: Checked) -> Message:
    marks, places = result.marks, all_of(result.marks.misread)
    if result.refused:
        return say("No garden was read.")
    if not marks.misread:
        return say("All right.")
    if marks.exact:
        return say("The totals are right, but it misread {places}.", places=places)
    if marks.silent:
        return say(
            "A total is wrong, with no question about it: it misread {places}.", places=places
        )
    return say("A total is wrong, and it asked: it misread {places}.", places=places)


def _sum(marks: Sequence[Marks]) -> str:
    mean = means(marks)

    def share(figure: str) -> tuple[str, Message]:
        count = sum(getattr(each, figure) for each in marks)
        return f"{mean[figure]:.1%}", say("{count} of {all}", count=count, all=len(marks))

    rows = [
        (say("Exact totals"), *share("exact")),
        (say("Tiles right"), f"{mean['tiles']:.1%}", ""),
        (say("Visitors right"), f"{mean['visitors']:.1%}", ""),
        (say("Silent errors"), *share("silent")),
        (say("Questions for each photo"), f"{mean['doubts']:.1f}", ""),
    ]
    return "\n".join(["", *columns(rows)])
