"""File names that every system accepts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

LONGEST_STEM_BYTES = 200
"""Of the 255 that file systems allow, so that a number and an ending still fit."""

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def file_name(stem: str, ending: str = "") -> str:
    """Any text, then `ending`, as the name of a visible file that is legal on Windows too."""
    short = _FORBIDDEN.sub("_", stem).encode()[:LONGEST_STEM_BYTES].decode(errors="ignore")
    name = (short.strip(". ") or "_") + ending
    return f"_{name}" if _DEVICE.match(name) else name


def numbered(path: Path) -> Iterator[Path]:
    """`scores.csv`, `scores-2.csv`, `scores-3.csv` and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def unused(path: Path) -> Path:
    """`path`, or the first numbered name beside it that nothing has."""
    return next(place for place in numbered(path) if not place.exists())
