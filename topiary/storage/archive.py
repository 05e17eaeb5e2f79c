"""Reading a zip that anybody may have made or zipped again. Its names never reach the disk."""

from __future__ import annotations

import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import IO

DAMAGE = (
    ValueError, TypeError, KeyError, AttributeError, EOFError, RuntimeError, OSError,
    OverflowError, zipfile.BadZipFile, zlib.error,
)  # fmt: skip
"""All that reading a broken zip raises, or the JSON in it."""

_MOST_SQUEEZE = 100
_FREE_BYTES = 16_000_000
"""A zip unpacks to at most this, and `_MOST_SQUEEZE` times its own size."""
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Only these are unpacked a piece at a time."""
_SIGNATURE = b"PK"


class Foreign(ValueError):
    """It is no zip, or not of the kind that was wanted."""


class Oversized(ValueError):
    """It holds more than any that Topiary makes."""


@dataclass(frozen=True, slots=True)
class Archive:
    zip: zipfile.ZipFile
    members: dict[str, zipfile.ZipInfo]
    """By their paths from the index's folder."""

    def open(self, name: str) -> IO[bytes]:
        return self.zip.open(self.members[name])

    def read(self, name: str, most_bytes: int) -> bytes:
        if self.members[name].file_size > most_bytes:
            raise Oversized(name)
        with self.open(name) as member:
            return member.read(most_bytes + 1)


@contextmanager
def open_archive(stream: IO[bytes], index: str, most_members: int) -> Iterator[Archive]:
    """The zip that has a file called `index`. Raises `Foreign`, `Oversized` or other `DAMAGE`.

    Safari unzips what it downloads, and people zip that folder again, or zip the zip itself.
    """
    most_bytes = _FREE_BYTES + _MOST_SQUEEZE * stream.seek(0, io.SEEK_END)
    with ExitStack() as stack:
        whole = _listed(stream, most_members, most_bytes)
        if len(whole.members) == 1 and not _folders_with(index, whole):
            with whole.open(*whole.members) as inner:
                shutil.copyfileobj(inner, copy := stack.enter_context(tempfile.TemporaryFile()))
            whole = _listed(copy, most_members, most_bytes)
        if not (folders := _folders_with(index, whole)):
            raise Foreign(index)
        folder, members = min(folders, key=len), whole.members.items()
        inside = {name.removeprefix(folder): m for name, m in members if name.startswith(folder)}
        yield Archive(whole.zip, inside)


def _listed(stream: IO[bytes], most_members: int, most_bytes: int) -> Archive:
    stream.seek(0)
    if stream.read(len(_SIGNATURE)) != _SIGNATURE:
        raise Foreign("not a zip")
    opened = zipfile.ZipFile(stream)
    named = ((member.filename.replace("\\", "/"), member) for member in opened.infolist())
    members = {name: member for name, member in named if not _is_clutter(name)}
    if len(members) > most_members or sum(m.file_size for m in members.values()) > most_bytes:
        raise Oversized("the whole")
    if any(member.compress_type not in _METHODS for member in members.values()):
        raise Foreign("packed in another way")
    return Archive(opened, members)


def _is_clutter(name: str) -> bool:
    """A folder's own entry, or what Finder adds."""
    last = name.rpartition("/")[2]
    return not last or last == ".DS_Store" or last.startswith("._")


def _folders_with(index: str, archive: Archive) -> list[str]:
    return [n.removesuffix(index) for n in archive.members if n.rpartition("/")[2] == index]
