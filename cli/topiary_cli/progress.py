"""A progress bar on standard error that stays below the results."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

Step = Callable[[str, bool], None]
"""Prints one result, to standard error if the flag is set, and moves the bar on."""


@contextmanager
def steps(total: int) -> Iterator[Step]:
    """The bar is left out for a single input, and where nobody is watching."""
    if total < 2 or not sys.stderr.isatty():
        yield lambda text, err: click.echo(text, err=err)
        return
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=total)

    def step(text: str, err: bool) -> None:
        bar.advance(task)
        bar.stop()
        click.echo(text, err=err)
        bar.start()

    with bar:
        yield step
