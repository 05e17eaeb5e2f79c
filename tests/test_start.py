"""`start.py`, on a made-up computer whose installs and programs are only noted."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

import start
from tests import browsers
from topiary_vision.doors.install import BrokenInstall


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "桌面"
    folder.mkdir()
    for name in "pyproject.toml", "constraints.txt":
        (folder / name).write_text("")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setattr(start, "PYTHON", folder / start.PYTHON.relative_to(start.CHECKOUT))
    monkeypatch.setattr(start, "CHECKOUT", folder)
    monkeypatch.setattr(start, "ENVIRONMENT", folder / ".venv")
    return folder


class Computer:
    """Has Pythons of these `minors`, and runs start.py with the first."""

    def __init__(self):
        self.minors, self.online, self.calls = [12], True, []

    @property
    def modules(self):
        return [call.split()[0] for call in self.calls]

    @property
    def environment(self):
        return int(start.PYTHON.read_text())

    def make_environment(self, minor):
        shutil.rmtree(start.ENVIRONMENT, ignore_errors=True)
        start.PYTHON.parent.mkdir(parents=True)
        start.PYTHON.write_text(str(minor))

    def minor_of(self, command):
        if command[0] == str(start.PYTHON):
            return self.environment
        if command == next(start.pythons()):
            return self.minors[0]
        for minor in self.minors:
            if command in ([f"python3.{minor}"], ["py", f"-3.{minor}"]):
                return minor
        raise FileNotFoundError(command)

    def run(self, words, **_):
        minor = self.minor_of(words[:-2])
        return SimpleNamespace(stdout=f"{minor} True '3.{minor}.0'".encode())

    def call(self, words, **_):
        if "-m" in words:
            self.calls.append(" ".join(words[words.index("-m") + 1 :]))
        if "venv" in words:
            self.make_environment(self.minor_of(words[: words.index("-m")]))
        return int("install" in words and not self.online)


@pytest.fixture
def computer(checkout, monkeypatch):
    computer = Computer()
    monkeypatch.setattr(platform, "mac_ver", lambda: ("", (), ""))
    monkeypatch.setattr(subprocess, "call", computer.call)
    monkeypatch.setattr(subprocess, "run", computer.run)
    monkeypatch.setattr(start, "hand_over", start.call)
    return computer


def test_it_installs_once_and_again_when_the_dependencies_change(computer, checkout):
    start.main([])
    start.main(["--lan"])
    assert computer.modules == ["venv", "pip", "topiary_cli", "topiary_cli"]
    assert computer.calls[-1] == "topiary_cli serve --lan"
    (checkout / "pyproject.toml").write_text("changed")
    start.main([])
    assert computer.modules[4:] == ["pip", "topiary_cli"]


def test_a_failed_install_says_what_to_do_and_is_tried_again(computer):
    computer.online = False
    with pytest.raises(SystemExit, match="Check the connection"):
        start.main([])
    computer.online = True
    start.main([])
    assert computer.modules == ["venv", "pip", "pip", "topiary_cli"]


@pytest.mark.parametrize("started_with", [9, 15])
def test_a_python_that_cannot_install_it_finds_one_that_can(computer, started_with):
    computer.minors = [started_with, 12, 13]
    start.main([])
    assert computer.environment == 13


@pytest.mark.parametrize(
    ("mac", "has", "wanted"),
    [
        (("", (), ""), 15, 14),
        (("26.1", (), "arm64"), 15, 14),
        (("15.5", (), "x86_64"), 14, 13),
        (("13.7", (), "arm64"), 14, 13),
        (("12.7", (), "arm64"), 13, 12),
    ],
)
def test_with_no_such_python_it_names_the_one_to_get(computer, monkeypatch, mac, has, wanted):
    monkeypatch.setattr(platform, "mac_ver", lambda: mac)
    computer.minors = [has]
    with pytest.raises(SystemExit, match=rf"Install Python 3\.{wanted}\b"):
        start.main([])
    assert not start.ENVIRONMENT.exists()


@pytest.mark.parametrize("made_by", [11, 15])
def test_an_environment_that_another_python_left_unfinished_is_made_again(computer, made_by):
    computer.make_environment(made_by)
    start.main([])
    assert computer.environment == 12


def test_an_environment_that_works_outlasts_a_newer_python_and_the_network(computer):
    start.main([])
    computer.minors, computer.online = [15], False
    assert (start.main([]), computer.environment) == (0, 12)


def test_the_tests_get_their_tools_and_a_browser_first(computer):
    start.main([])
    start.main(["test", "-x"])
    assert computer.modules[3:] == ["pip", "tests.browsers", "pytest"]
    assert computer.calls[3].endswith(".[dev]")
    assert computer.calls[-1].endswith("-x")


def test_with_no_browser_each_way_of_getting_one_is_tried(computer, monkeypatch):
    monkeypatch.setattr(browsers, "sync_playwright", nullcontext)
    monkeypatch.setattr(browsers, "find_chromium", lambda _: None)
    assert browsers.get_chromium() is None
    assert computer.calls == ["playwright install chromium"]


@pytest.mark.parametrize("hidden", [False, True], ids=["another code page", "iCloud"])
def test_it_starts_whatever_python_makes_of_the_pth_file(checkout, monkeypatch, hidden):
    venv.create(start.ENVIRONMENT, symlinks=os.name != "nt")
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": start.ENVIRONMENT}))
    (checkout / "cli").mkdir()
    (checkout / "cli" / "probe.py").touch()
    real_call = start.call

    def call(*words, **_):
        if "install" in words and not hidden:
            (packages / "_editable_impl_topiary.pth").write_bytes(bytes(checkout / "cli"))
        return 0

    monkeypatch.setattr(start, "call", call)
    monkeypatch.setattr(start, "pythons", lambda: iter([[sys.executable]]))
    start.set_up("serve")
    if not hidden:
        monkeypatch.setenv("PYTHONPATH", "")
        monkeypatch.setenv("LC_ALL", "C")
    assert real_call("-c", "import probe") == 0


def test_windows_without_the_visual_cpp_runtime_is_told_to_get_it(monkeypatch):
    cause = ImportError("DLL load failed while importing onnxruntime_pybind11_state")
    monkeypatch.setattr(sys, "platform", "win32")
    said = str(BrokenInstall.lacking("onnxruntime", cause))
    assert "vc_redist" in said
    assert "reinstall" not in said


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such mode")
def test_the_launchers_for_macos_can_be_run():
    launchers = list((start.CHECKOUT / "launchers").glob("*.command"))
    assert [os.access(path, os.X_OK) for path in launchers] == [True, True]
