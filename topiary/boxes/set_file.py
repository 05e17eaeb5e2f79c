"""A taught set as one file to pass on: a zip of `set.json` and a PNG for each tile picture."""

from __future__ import annotations

import io
import json
import zipfile
from datetime import datetime
from typing import Any

from PIL import Image

from topiary.boxes.sets import TILES_IN_A_BOX, BadSet, SetStore, StoredLesson, TaughtSet
from topiary_scorer.garden import Tile
from topiary_scorer.notation import parse_tile, quoted

FORMAT = "topiary-set"
VERSION = 1
SUFFIX = ".topiary-set"
LARGEST_BYTES = 256_000_000
"""Of the file, and of all that it unpacks to."""

_INDEX = "set.json"
_LARGEST_MEMBER_BYTES = 4_000_000
_PICTURE_SIDES_PX = range(16, 513)
_MOST_LESSONS = 1000


def export_set(store: SetStore, name: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        lessons = []
        for number, lesson in enumerate(store.lessons(name), start=1):
            tiles = {}
            for count, (tile, png) in enumerate(lesson.pngs.items(), start=1):
                tiles[str(tile)] = member = f"{number}/{count}.png"
                archive.writestr(member, png)
            taught = lesson.taught.isoformat()
            lessons.append({"source": lesson.source, "taught": taught, "tiles": tiles})
        index = {"format": FORMAT, "version": VERSION, "name": store.get(name).name}
        archive.writestr(_INDEX, json.dumps({**index, "lessons": lessons}, indent=1))
    return buffer.getvalue()


def import_set(store: SetStore, content: bytes, name: str | None = None) -> TaughtSet:
    """Add an exported set, under `name` or its own. All of it is checked before any is kept."""
    if len(content) > LARGEST_BYTES:
        raise _refused(f"it is larger than {LARGEST_BYTES / 1e6:.0f} MB")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            own_name, lessons = _Unpacker(archive).unpack()
    except BadSet:
        raise
    except Exception as error:  # zip, JSON and PNG each have many ways of being broken
        raise _refused("it is damaged, or is not an exported set") from error
    return store.create(own_name if name is None else name, lessons)


def _refused(reason: str) -> BadSet:
    return BadSet(f"The file cannot be imported: {reason}. Export the set again.")


class _Unpacker:
    """Reads members into memory by name, so no path in the file ever reaches the disk."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._allowance_bytes = LARGEST_BYTES

    def unpack(self) -> tuple[str, list[StoredLesson]]:
        index = json.loads(self._read(_INDEX))
        if index["format"] != FORMAT:
            raise _refused("it is not an exported set")
        if index["version"] != VERSION:
            raise BadSet(
                f"The set is of version {quoted(index['version'])}, and this Topiary reads "
                f"version {VERSION}. Install a newer Topiary."
            )
        if len(index["lessons"]) > _MOST_LESSONS:
            raise _refused(f"it has more than {_MOST_LESSONS} lessons")
        return str(index["name"]), [self._lesson(entry) for entry in index["lessons"]]

    def _lesson(self, entry: dict[str, Any]) -> StoredLesson:
        if not 0 < len(entry["tiles"]) <= TILES_IN_A_BOX:
            raise _refused(f"a lesson must have 1 to {TILES_IN_A_BOX} tiles")
        pngs: dict[Tile, bytes] = {}
        for tile, member in entry["tiles"].items():
            pngs[parse_tile(tile)] = png = self._read(member)
            with Image.open(io.BytesIO(png), formats=("PNG",)) as picture:
                if picture.width != picture.height or picture.width not in _PICTURE_SIDES_PX:
                    raise _refused(f"the picture of {quoted(tile)} is not a small square")
                picture.load()
        return StoredLesson(str(entry["source"]), datetime.fromisoformat(entry["taught"]), pngs)

    def _read(self, member: str) -> bytes:
        # Only these two methods unpack a bounded amount at a time.
        method = self._archive.getinfo(member).compress_type
        if method not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _refused("it is packed in an unusual way")
        with self._archive.open(member) as stream:
            content = stream.read(_LARGEST_MEMBER_BYTES + 1)
        self._allowance_bytes -= len(content)
        if len(content) > _LARGEST_MEMBER_BYTES or self._allowance_bytes < 0:
            raise _refused("it unpacks to more than any set does")
        return content
