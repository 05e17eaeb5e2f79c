"""Where data lives, and saving that a crash cannot leave half done."""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_data_path

from topiary.storage.faults import NO_ROOM, Full
from topiary.storage.names import unused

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


@dataclass(slots=True)
class Draft:
    stream: BinaryIO
    path: Path
    """Where it is to go, which the block may change; once the block has ended, where it went."""


@contextmanager
def drafting(path: Path, *, or_beside: bool = False) -> Iterator[Draft]:
    """A file that takes the place of `path` only once it is wholly written.

    Windows refuses to replace a file that Excel has open: `or_beside` then keeps the work under
    a numbered name. A full disk raises `Full`.
    """
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            with path.open("wb") as stream:
                yield Draft(stream, path)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        part = target.with_name(f".{secrets.token_hex(8)}.part")
        try:
            with part.open("xb") as stream:
                yield (draft := Draft(stream, path))
                stream.flush()
                os.fsync(stream.fileno())
            target = draft.path.resolve()
            if target.exists():
                shutil.copymode(target, part)
            try:
                part.replace(target)
            except PermissionError:
                if not or_beside:
                    raise
                draft.path = part.replace(unused(target))
        finally:
            part.unlink(missing_ok=True)
    except OSError as error:
        if error.errno in NO_ROOM:
            raise Full(path) from error
        raise


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    with drafting(path) as draft:
        yield draft.stream


def save(path: Path, content: bytes) -> None:
    with replacing(path) as stream:
        stream.write(content)
