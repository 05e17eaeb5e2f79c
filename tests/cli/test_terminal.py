"""What is drawn only where a person is watching: the progress bar and the live scoreboard."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.clips import film, play_stills, write_clip

pty = pytest.importorskip("pty")


def on_a_terminal(*words):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "topiary_cli", *map(str, words)]
    shown = b""
    with subprocess.Popen(
        command, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(theirs)
        with os.fdopen(ours, "rb", buffering=0) as screen, suppress(OSError):
            while part := screen.read(4096):
                shown += part
    return shown.decode()


def test_a_progress_bar_counts_the_inputs(game_file):
    shown = on_a_terminal("score", game_file, game_file, game_file)
    assert ("2/3" in shown, shown.count("red leads with 21")) == (True, 3)


def test_the_scoreboard_stays_when_the_video_ends(tmp_path):
    write_clip(tmp_path / "still.avi", film(play_stills()[0][-1:], 10, hold_s=1.5), 10)
    last_drawn = on_a_terminal("live", "--video", tmp_path / "still.avi").split("still.avi")[-1]
    assert "Total" in last_drawn and "Up to date." in last_drawn
