"""Where data lives, and saving that a crash cannot leave half done."""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_data_path

SAMPLE_PHOTO = Path(__file__).parents[1] / "sample.jpg"
"""A rendered table to try the product on."""


def data_folder() -> Path:
    """`$TOPIARY_HOME`, or the platform's user data folder. It may not exist yet."""
    chosen = os.environ.get("TOPIARY_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("topiary", appauthor=False)


def peek(path: Path, count: int) -> bytes:
    """A file's first bytes; none if it cannot be opened, or is a pipe that would lose them."""
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as stream:
            return stream.read(count)
    except OSError:
        return b""


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is wholly written."""
    if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
        with path.open("wb") as stream:
            yield stream
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save(path: Path, content: bytes) -> None:
    with replacing(path) as stream:
        stream.write(content)
