"""`start.py`, with its installs and the programs that it starts only noted."""

import os
import subprocess
from contextlib import nullcontext

import pytest

import start
from tests import browsers


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """The module that each call of Python would have run, and its words."""
    noted = []

    def call(words, **_):
        if "venv" in words:
            start.PYTHON.parent.mkdir(parents=True)
            start.PYTHON.touch()
        noted.extend([" ".join(map(str, words[2:]))] * (words[1] == "-m"))
        return int("install" in words and (tmp_path / "offline").exists())

    for name in "pyproject.toml", "constraints.txt":
        (tmp_path / name).write_text("")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(start, "CHECKOUT", tmp_path)
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(start, "PYTHON", tmp_path / ".venv" / "bin" / "python")
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(start, "hand_over", start.call)
    return noted


def modules(calls):
    return [call.split()[0] for call in calls]


def test_it_installs_once_and_again_when_the_dependencies_change(calls, tmp_path):
    start.main([])
    start.main(["--lan"])
    assert modules(calls) == ["venv", "pip", "topiary_cli", "topiary_cli"]
    assert calls[-1] == "topiary_cli serve --lan"
    (tmp_path / "pyproject.toml").write_text("changed")
    start.main([])
    assert modules(calls)[4:] == ["pip", "topiary_cli"]


def test_a_failed_install_says_what_to_do_and_is_tried_again(calls, tmp_path):
    (tmp_path / "offline").touch()
    with pytest.raises(SystemExit, match="Check the connection"):
        start.main([])
    (tmp_path / "offline").unlink()
    start.main([])
    assert modules(calls) == ["venv", "pip", "pip", "topiary_cli"]


def test_the_tests_get_their_tools_and_a_browser_first(calls):
    start.main([])
    start.main(["test", "-x"])
    assert modules(calls)[3:] == ["pip", "tests.browsers", "pytest"]
    assert (calls[3].endswith(".[dev]"), calls[-1].endswith("-x")) == (True, True)


def test_with_no_browser_each_way_of_getting_one_is_tried(calls, monkeypatch):
    monkeypatch.setattr(browsers, "sync_playwright", nullcontext)
    monkeypatch.setattr(browsers, "find_chromium", lambda _: None)
    assert browsers.get_chromium() is None
    assert calls == ["playwright install chromium"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such mode")
def test_the_launchers_for_macos_can_be_run():
    launchers = list((start.CHECKOUT / "launchers").glob("*.command"))
    assert [os.access(path, os.X_OK) for path in launchers] == [True, True]
