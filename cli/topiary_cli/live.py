"""`topiary live`"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from topiary import BadSet, Unreadable
from topiary.boxes.sets import SetStore
from topiary_cli.flags import chosen_set, no_set_flag, set_flag
from topiary_cli.interrupts import stop_request
from topiary_cli.text import printable, tally_text

if TYPE_CHECKING:
    from topiary.live.table import LiveState

_STATUS = {
    "searching": "Looking for the garden.",
    "moving": "Waiting for the table to be still.",
    "covered": "The garden is not in plain view: this is the last tally.",
    "settled": "Up to date.",
}


@click.command("live")
@click.option("--camera", type=click.IntRange(0, 99), metavar="N", help="By default, camera 0.")
@click.option("--video", type=click.Path(readable=False), metavar="FILE", help="Not a camera.")
@set_flag
@no_set_flag
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each new state.")
def command(
    camera: int | None, video: str | None, set_name: str | None, no_set: bool, as_json: bool
) -> None:
    """Keep a running score from a webcam or a video. Ctrl-C ends it and leaves the last tally."""
    if camera is not None and video is not None:
        raise click.UsageError("Give --camera or --video, not both.")
    store = SetStore.at_home()
    taught = chosen_set(store, set_name, no_set)
    from topiary.boxes.teaching import box_of
    from topiary.live.cameras import camera_frames, video_frames
    from topiary.live.table import LiveTable

    source = f"camera {camera or 0}" if video is None else video
    frames = camera_frames(camera or 0) if video is None else video_frames(Path(video))
    try:
        table = LiveTable(source, box_of(store, taught))
        with stop_request() as stop, closing(frames), _display(as_json) as show:
            for frame in frames:
                show(table.see(frame.photo, frame.time_s), frame.number)
                if stop.is_set():
                    return
        if table.state.report is None:
            raise Unreadable(
                " ".join(table.state.advice) or "No garden stays still and in view for a second."
            )
    except (BadSet, Unreadable) as error:
        raise click.ClickException(printable(f"{source}: {error}")) from None


@contextmanager
def _display(as_json: bool) -> Iterator[Callable[[LiveState, int], None]]:
    """A scoreboard that is redrawn in place on a terminal, and otherwise a result at a time."""
    if as_json or not sys.stdout.isatty():
        yield _Lines(as_json).show
        return
    from rich.live import Live
    from rich.text import Text

    shown = ""

    def show(state: LiveState, _number: int) -> None:
        nonlocal shown
        tally = [tally_text(state.report, state.report.source), ""] if state.report else []
        if (text := "\n".join([*tally, _STATUS[state.status], *state.advice])) != shown:
            board.update(Text(shown := text), refresh=True)

    with Live(auto_refresh=False) as board:
        yield show


class _Lines:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._advice: tuple[str, ...] = ()

    def show(self, state: LiveState, number: int) -> None:
        if state.changed and state.report:
            if self._as_json:
                line = {**state.report.to_dict(), "frame": number, "new_game": state.new_game}
                click.echo(json.dumps(line))
            else:
                title = f"Frame {number}{', a new game' if state.new_game else ''}"
                click.echo(tally_text(state.report, title) + "\n")
        for advice in state.advice:
            if advice not in self._advice:
                click.echo(advice, err=True)
        self._advice = state.advice
