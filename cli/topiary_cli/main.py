"""The `topiary` command. A subcommand's module is imported only when it runs."""

from __future__ import annotations

import io
import os
import sys
from importlib import import_module

import click

from topiary import __version__

SUMMARIES = {
    "score": "Score photos, game files or folders of them.",
    "serve": "Start the companion in a browser, for this computer or phones.",
    "live": "Keep a running score from a webcam or a video.",
    "teach": "Teach the tiles of your own box from a photo.",
    "sets": "List, rename, delete, export and import taught sets.",
    "treehouse": "Read Treehouse trios, and find matches and legal moves.",
    "icetowers": "Score a finished game of IceTowers.",
}


class LazyGroup(click.Group):
    """Finds each subcommand as `command` in the module `topiary_cli.NAME`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUMMARIES:
            return None
        # Matrices here are small: NumPy's idle threads would only compete with the networks'.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        command: click.Command = import_module(f"topiary_cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUMMARIES.items()))


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="topiary", message="%(prog)s %(version)s")
def main() -> None:
    """Score the board game Topiary from a photo of the table."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal's encoding lacks must not cost the result.
            stream.reconfigure(errors="backslashreplace")
