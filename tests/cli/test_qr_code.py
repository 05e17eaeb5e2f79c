"""The terminal's QR code, drawn as a terminal would and scanned."""

import io
import sys

import cv2
import numpy as np
import pytest
from rich.console import Console
from rich.text import Text

from topiary_cli.qr_code import draws_blocks, qr_text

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


@pytest.mark.parametrize("blocks", [True, False])
@pytest.mark.parametrize("paper", [0, 255])
def test_it_scans_on_a_dark_theme_and_on_a_light_one(blocks, paper):
    assert cv2.QRCodeDetector().detectAndDecode(screen(qr_text(URL, blocks), paper))[0] == URL


def test_code_page_950_gets_only_spaces_in_80_columns(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp950"))
    text = qr_text(URL, draws_blocks())
    assert text.isascii()
    assert max(len(Text.from_ansi(line)) for line in text.splitlines()) < 80
