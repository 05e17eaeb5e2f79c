"""A QR code drawn in a terminal, black on white whatever the theme."""

from __future__ import annotations

import codecs
import os
import sys
from itertools import zip_longest

import click
import segno

_MARGIN_MODULES = 3
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_text(url: str, blocks: bool) -> str:
    """With `blocks` a line holds two rows. Without, it needs no character but the space."""
    rows = [tuple(row) for row in segno.make_qr(url).matrix_iter(border=_MARGIN_MODULES)]
    if not blocks:
        spaces = [click.style("  ", bg=shade, reset=False) for shade in ("bright_white", "black")]
        return "\n".join(click.style("".join(spaces[dark] for dark in row)) for row in rows)
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=(0,) * len(rows))
    lines = ("".join(map(_HALVES.__getitem__, zip(*pair, strict=True))) for pair in pairs)
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)


def draws_blocks() -> bool:
    """Code page 950 lacks one of the blocks, and Windows' old console draws them twice as wide."""
    old_console = sys.platform == "win32" and "WT_SESSION" not in os.environ
    return codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8" and not old_console
