"""The terminal's QR code, drawn as a terminal would and scanned."""

import io
import sys
from unittest.mock import Mock

import cv2
import numpy as np
import pytest
from rich import console as rich_console
from rich.console import Console
from rich.text import Text

from topiary_cli.qr_code import print_qr_code

URL = "http://192.168.1.20:8425/?key=" + "0123456789abcdef" * 2
HALVES = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}
GREYS = {0: 0, 15: 255}


def screen(text, paper):
    """A character is one pixel wide and two high, in a theme of that `paper`."""
    rows, console = [], Console()
    for line in map(Text.from_ansi, text.splitlines()):
        cells = []
        for index, letter in enumerate(line.plain):
            style = line.get_style_at_offset(console, index)
            back = GREYS[style.bgcolor.number] if style.bgcolor else paper
            ink = GREYS[style.color.number] if style.color else 255 - paper
            cells.append([ink if half else back for half in HALVES[letter]])
        rows += zip(*cells, strict=True)
    return np.pad(np.array(rows, np.uint8), 8, constant_values=paper).repeat(6, 0).repeat(6, 1)


def printed(monkeypatch, encoding):
    stdout = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", stdout)
    monkeypatch.setenv("COLUMNS", "80")
    print_qr_code(URL)
    return stdout.buffer.getvalue().decode(encoding)


@pytest.mark.skipif(sys.platform == "win32", reason="it may colour by system calls")
@pytest.mark.parametrize("encoding", ["utf-8", "cp950"])
@pytest.mark.parametrize("paper", [0, 255])
def test_it_scans_on_a_dark_theme_and_on_a_light_one(monkeypatch, encoding, paper):
    drawn = screen(printed(monkeypatch, encoding), paper)
    assert cv2.QRCodeDetector().detectAndDecode(drawn)[0] == f"{URL}&openExternalBrowser=1"


def test_code_page_950_gets_only_spaces_in_80_columns(monkeypatch):
    text = printed(monkeypatch, "cp950")
    assert text.isascii()
    assert max(len(Text.from_ansi(line)) for line in text.splitlines()) < 80


def test_windows_old_console_gets_colours_and_no_escapes(monkeypatch):
    win32 = Mock()
    monkeypatch.setitem(sys.modules, "rich._win32_console", win32)
    monkeypatch.setattr(rich_console, "WINDOWS", True)
    monkeypatch.setattr(rich_console, "detect_legacy_windows", lambda: True)
    monkeypatch.setattr(rich_console, "get_fileno", lambda _: 1)
    assert "\x1b" not in printed(monkeypatch, "cp950")
    written = win32.LegacyWindowsTerm.return_value.write_styled.call_args_list
    assert {call.args[1].bgcolor.name for call in written} == {"black", "bright_white"}
