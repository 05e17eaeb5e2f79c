"""When a fact was set. Of two devices' values for one fact, that with the later stamp stands."""

from __future__ import annotations

import re
import secrets
import time


def new_stamp(*after: str) -> str:
    """Text that sorts by time, and after the stamps given even if this device's clock is slow.

    No two are alike. The empty stamp is older than all.
    """
    latest = max((int(stamp.partition("-")[0] or 0) for stamp in after), default=0)
    return stamp_at(max(time.time_ns() // 1000, latest + 1), secrets.token_hex(4))


def stamp_at(microseconds: int, mark: str) -> str:
    return f"{microseconds:017}-{mark}"


def is_stamp(text: str) -> bool:
    return re.fullmatch(r"(\d{17}-[0-9a-f]{0,16})?", text) is not None
