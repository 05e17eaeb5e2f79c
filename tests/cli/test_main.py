import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

import topiary
from topiary_cli import score
from topiary_cli.main import SUMMARIES

FULL = "The disk is full. Make some room and try again."
LIST_MODULES = """
import sys
from topiary_cli.main import main
try:
    main(sys.argv[1:])
finally:
    print(*sys.modules, file=sys.stderr)
"""


def modules_loaded_by(*words):
    done = subprocess.run(
        [sys.executable, "-c", LIST_MODULES, *words], capture_output=True, text=True, check=True
    )
    return set(done.stderr.split())


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_load_nothing_heavy(flag):
    assert not modules_loaded_by(flag) & {"cv2", "numpy", "PIL", "onnxruntime", "flask", "rich"}


def test_a_game_file_is_scored_without_the_reader(game_file):
    assert not modules_loaded_by("score", game_file) & {"cv2", "PIL", "onnxruntime", "flask"}


def test_the_version_is_the_packages(run):
    assert run("--version").stdout == f"topiary {topiary.__version__}\n"


@pytest.mark.parametrize("name", SUMMARIES)
def test_every_command_is_listed_and_has_help(run, name):
    assert name in run("--help").stdout
    assert run(name, "--help").stdout.startswith("Usage:")


def test_an_unknown_command_is_a_wrong_call(run):
    assert run("scores").exit_code == 2


def test_a_full_disk_is_named(run, monkeypatch, game_file):
    def write(**_flags):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(score.command, "callback", write)
    result = run("score", game_file)
    assert (result.exit_code, result.stderr) == (1, f"Error: {FULL}\n")


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs a device that is full")
def test_so_is_one_that_the_output_goes_to(game_file):
    command = [sys.executable, "-m", "topiary_cli", "score", game_file]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, f"Error: {FULL}\n")
