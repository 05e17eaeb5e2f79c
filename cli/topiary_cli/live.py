"""`topiary live`"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from topiary import BadSet, Unreadable
from topiary.boxes.store import BoxStore
from topiary_cli.flags import chosen_sets, no_set_flag, set_flag
from topiary_cli.interrupts import stop_request
from topiary_cli.text import printable, tally_text
from topiary_scorer.places import PHOTO
from topiary_scorer.words import Words, joined, say

if TYPE_CHECKING:
    from topiary.live.table import LiveState

_STATUS = {
    "searching": say("Looking for the garden."),
    "moving": say("Waiting for the table to be still."),
    "covered": say("The garden is not in plain view: this is the last tally."),
    "settled": say("Up to date."),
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
        raise click.UsageError(str(say("Give --camera or --video, not both.")))
    store = BoxStore.at_home()
    chosen = chosen_sets(store, set_name, no_set)
    for damage in chosen.damage:
        _tell(damage)
    from topiary.boxes.reading import boxes_of
    from topiary.live.cameras import camera_frames, video_frames
    from topiary.live.table import LiveTable

    index = camera or 0
    title = say("camera {number}", number=index) if video is None else printable(video)
    try:
        table = LiveTable(f"camera {index}" if video is None else video, boxes_of(store, chosen))
        with stop_request() as stop, _display(title, as_json) as show:
            if video is None:
                frames = camera_frames(index, table.pause_s, _tell, stop)
            else:
                frames = video_frames(Path(video), table.pause_s)
            with closing(frames):
                for frame in frames:
                    show(table.see(frame.photo, frame.time_s), frame.number)
                    if stop.is_set():
                        break
            if table.state.report is None and not stop.is_set():
                never = say("No garden stays still and in view for a second.")
                raise Unreadable(joined(table.state.advice or [never], "sentences"))
    except (BadSet, Unreadable) as error:
        failure = say("{source}: {reason}", source=title, reason=printable(str(error)))
        raise click.ClickException(str(failure)) from None


def _tell(words: Words) -> None:
    click.echo(str(words), err=True)


def _tally(state: LiveState, title: Words) -> str:
    """Without the doubts about the picture, which are given as advice."""
    if state.report is None:
        return ""
    play = state.report.play
    asked = tuple(question for question in play.asked if question.place != PHOTO)
    return tally_text(replace(state.report, play=replace(play, asked=asked)), str(title)) + "\n"


@contextmanager
def _display(title: Words, as_json: bool) -> Iterator[Callable[[LiveState, int], None]]:
    """A scoreboard that is redrawn in place on a terminal, and otherwise a result at a time."""
    if as_json or not sys.stdout.isatty():
        yield _Lines(as_json).show
        return
    from rich.live import Live
    from rich.text import Text

    shown = ""
    ended: LiveState | None = None

    def show(state: LiveState, _number: int) -> None:
        nonlocal shown, ended
        if ended and state.ending != ended.ending:
            board.console.print(Text(_tally(ended, say("The table as it finished"))))
        ended = state if state.ending else None
        if state.notice:
            board.console.print(Text(str(state.notice)))
        lines = _tally(state, title), _STATUS[state.status], *state.advice
        if (text := "\n".join(map(str, filter(None, lines)))) != shown:
            board.update(Text(shown := text), refresh=True)

    with Live(auto_refresh=False) as board:
        yield show


class _Lines:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._advice: tuple[Words, ...] = ()

    def show(self, state: LiveState, number: int) -> None:
        if state.changed and state.report:
            if self._as_json:
                line = {**state.report.to_dict(), "frame": number, "new_game": state.new_game}
                click.echo(json.dumps(line))
            elif state.new_game:
                click.echo(_tally(state, say("Frame {number}, a new game", number=number)))
            else:
                click.echo(_tally(state, say("Frame {number}", number=number)))
        for told in state.notice, *state.advice:
            if told and told not in self._advice:
                _tell(told)
        # Advice is withdrawn during each turn, and need not be repeated after it.
        if state.advice or state.status == "settled":
            self._advice = state.advice
