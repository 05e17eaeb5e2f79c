"""When a photo was taken, by the camera's own clock."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import datetime

_EARLIEST = datetime(2001, 1, 1)
"""A photo dated before this is from a camera whose clock was never set."""
_NOON = ("12", "00", "00")
"""For a day with no time: midnight would count towards the evening before."""
_EXIF = re.compile(r"(\d{4})[:-](\d\d?)[:-](\d\d?) +(\d\d?)[:-](\d\d?)[:-](\d\d?)")
_IN_NAME = re.compile(
    r"""(?<![0-9])(20\d\d)([-_.]?)(\d\d)\2(\d\d)
    (?:(?:[-_ T]|\ at\ )?(?P<hour>\d\d|\d(?=\.))([-_.]?)(\d\d)\6(\d\d)(?:\d{3})?
       (?:\s?(?P<half>[ap])m\b)?)?(?![0-9])""",
    re.VERBOSE | re.IGNORECASE,
)
"""`IMG-20250314-WA0003`, `PXL_20250314_210509123`, `WhatsApp Image 2025-03-14 at 9.05.09 PM`."""
_LINE_ALBUM = re.compile(r"^LINE_ALBUM_.*_(\d{6})_\d+")


def from_exif(stamp: str) -> datetime | None:
    found = _EXIF.match(stamp)
    return _moment(*found.groups()) if found else None


def from_name(name: str) -> datetime | None:
    """The date in a file's name, which messengers keep when they strip the rest."""
    for found in _IN_NAME.finditer(_LINE_ALBUM.sub(r"20\1", name)):
        year, _, month, day, hour, _, minute, second, half = found.groups()
        if half:
            hour = str(int(hour) % 12 + 12 * (half.lower() == "p"))
        timed = _moment(year, month, day, hour, minute, second) if hour else None
        moment = timed or _moment(year, month, day, *_NOON)
        if moment and moment.date() <= datetime.now().date():
            return moment
    return None


def for_history(taken: datetime | None, name: str, modified: datetime | None) -> datetime | None:
    """The first that can be true: by the camera, by the file's name, or by the file's own date."""
    dates = filter(None, (taken, from_name(name), modified))
    return next((date for date in dates if _EARLIEST < date < datetime.now()), None)


def _moment(*parts: str) -> datetime | None:
    """Some phones count the hour after midnight as 24, on the day that has just begun."""
    year, month, day, hour, minute, second = map(int, parts)
    with suppress(ValueError):
        return datetime(year, month, day, 0 if hour == 24 else hour, minute, second)
    return None
