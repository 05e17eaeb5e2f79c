"""The `topiary` command. A subcommand's module is imported only when it runs."""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from topiary import __version__
from topiary.storage.faults import NO_ROOM
from topiary_cli import speech
from topiary_scorer.words import Refusal, say, sentence, speaking

SUMMARIES = {
    "score": say("Score photos, game files or folders of them."),
    "serve": say("Start the companion in a browser, for this computer or phones."),
    "live": say("Keep a running score from a webcam or a video."),
    "teach": say("Teach the tiles of your own box from a photo."),
    "sets": say("List, rename, delete, export and import taught sets."),
    "check": say("Measure accuracy on photos whose corrected games are known."),
    "backup": say("Write the games, photos, players and boxes to one zip."),
    "restore": say("Merge a backup into the games and boxes here."),
    "treehouse": say("Read Treehouse trios, and find matches and legal moves."),
    "icetowers": say("Score a finished game of IceTowers."),
}


class Topiary(click.Group):
    """Finds each subcommand as `command` in the module `topiary_cli.NAME`."""

    def main(self, args: Sequence[str] | None = None, *more: Any, **named: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A name that the terminal's encoding lacks must not cost the result.
                stream.reconfigure(errors="backslashreplace")
        with speaking(speech.language_for(sys.argv[1:] if args is None else args)):
            return click.Group.main(speech.translated(self), args, *more, **named)

    def invoke(self, ctx: click.Context) -> Any:
        """End in a sentence whatever went wrong that a person can mend."""
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(sentence(refusal.said)) from None
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            _drop_unwritten_output()
            full = say("The disk is full. Make some room and try again.")
            raise click.ClickException(str(full)) from None
        except (ImportError, AttributeError):
            _explain_broken_install()
            raise

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUMMARIES:
            return None
        # Matrices here are small: NumPy's idle threads would only compete with the networks'.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        command: click.Command = import_module(f"topiary_cli.{cmd_name}").command
        return speech.translated(command)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(speech.clicks_words("Commands")):
            formatter.write_dl([(name, str(summary)) for name, summary in SUMMARIES.items()])


def _drop_unwritten_output() -> None:
    """If it is the output that has no room, Python would complain of it again on leaving."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def _explain_broken_install() -> None:
    from topiary_vision.doors.install import BrokenInstall, check_install

    try:
        check_install()
    except BrokenInstall as broken:
        raise click.ClickException(str(broken)) from None


@click.group(cls=Topiary, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    __version__,
    prog_name="topiary",
    message="%(prog)s %(version)s",
    help="Show the version and exit.",
)
def main() -> None:
    """Score the board game Topiary from a photo of the table."""
    # What Pillow has to say of an odd photo is not for the person who took it.
    warnings.filterwarnings("ignore", module="PIL")
