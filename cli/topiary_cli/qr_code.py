"""A QR code drawn in a terminal, black on white whatever the theme."""

from __future__ import annotations

import codecs
import os
import sys
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from topiary_webui.qr_codes import qr_code

_MARGIN_MODULES = 3
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_SHADES = ("on bright_white", "on black")


def print_qr_code(url: str) -> None:
    """By Rich, which colours Windows' old console with system calls: it would print escapes raw."""
    console = Console(force_terminal=True, color_system="standard", no_color=False)
    code = qr_code(url)
    if _draws_blocks():
        rows = [tuple(row) for row in code.matrix_iter(border=_MARGIN_MODULES)]
        for pair in zip_longest(rows[::2], rows[1::2], fillvalue=(0,) * len(rows)):
            line = "".join(_HALVES[halves] for halves in zip(*pair, strict=True))
            console.print(Text(line, "black on bright_white"), soft_wrap=True)
        return
    spare_modules = (console.width - 1) // 2 - len(code.matrix)
    for row in code.matrix_iter(border=max(1, min(_MARGIN_MODULES, spare_modules // 2))):
        console.print(Text.assemble(*(("  ", _SHADES[dark]) for dark in row)), soft_wrap=True)


def _draws_blocks() -> bool:
    """Code page 950 lacks one of the blocks, and Windows' old console draws them twice as wide."""
    old_console = sys.platform == "win32" and "WT_SESSION" not in os.environ
    return codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8" and not old_console
