"""A taught set as one file to pass on: a zip of `set.json` and a PNG for each picture."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

from topiary.boxes import records
from topiary.boxes.box import Picture, StoredLesson, TaughtBox
from topiary.boxes.filing import add_whole
from topiary.boxes.names import free_name, set_name
from topiary.boxes.refusals import BadSet
from topiary.boxes.store import BoxStore
from topiary.boxes.tables import Tables, hash_of
from topiary.boxes.thinning import ranked
from topiary.storage.archive import DAMAGE
from topiary_scorer.garden import MOST_SPECIES
from topiary_scorer.notation import quoted
from topiary_scorer.words import say

FORMAT = "topiary-set"
VERSION = 1
"""Fields have been added since the first release, which passes over them."""
SUFFIX = ".topiary-set"
CARRIED_BYTES = 200_000_000
"""Of tile pictures. Only a box that the first release let grow has more, and gives a choice."""

_INDEX = "set.json"
_LARGEST_INDEX_BYTES = 16_000_000
_LARGEST_PICTURE_BYTES = 4_000_000
_PICTURE_SIDES_PX = range(16, 513)
_MOST_PICTURES = 10_000


@dataclass(frozen=True, slots=True)
class Unpacked:
    """A file that has been checked whole."""

    name: str
    lessons: tuple[StoredLesson, ...]
    pngs: Mapping[str, bytes]
    index: Mapping[str, Any]


def export_box(store: BoxStore, name: str) -> bytes:
    with store.reading() as tables:
        return packed(tables, tables.get(name))


def import_box(
    store: BoxStore, file: IO[bytes], name: str | None = None, *, or_numbered: bool = False
) -> TaughtBox:
    """Add an exported set, under `name` or its own. All of it is checked before any is kept."""
    incoming = unpacked(file)
    with store.writing() as tables:
        tables.offer(incoming.pngs)
        name = incoming.name if name is None else name
        empty = TaughtBox(free_name(name, tables.names()) if or_numbered else name)
        return add_whole(tables, empty, incoming.lessons)


def is_export(path: Path) -> bool:
    with suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
        return _INDEX in archive.namelist()
    return False


def packed(tables: Tables, taught: TaughtBox, **more: object) -> bytes:
    """Damaged pictures are left out, so that whatever is exported imports."""
    lessons = _carried(taught.named_lessons, lambda png: len(tables.png(png) or b""))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        members = {png: f"{png}.png" for lesson in lessons for png in sorted(lesson.hashes)}
        for png, member in members.items():
            archive.writestr(member, tables.png(png) or b"")
        entries = [records.lesson_to_dict(_refiled(lesson, members)) for lesson in lessons]
        index = {"format": FORMAT, "version": VERSION, "name": taught.name, **more}
        archive.writestr(_INDEX, json.dumps({**index, "lessons": entries}, indent=1))
    return buffer.getvalue()


def unpacked(file: IO[bytes]) -> Unpacked:
    """Members are read into memory by name, so no path in the file ever reaches the disk."""
    try:
        with zipfile.ZipFile(file) as archive:
            index = json.loads(_read(archive, _INDEX, _LARGEST_INDEX_BYTES))
            listed = _lessons_in(index)
            lessons = _carried(listed, lambda member: archive.getinfo(member).file_size or 1)
            members = {member for lesson in lessons for member in lesson.hashes}
            pngs = {member: _picture(archive, member) for member in members}
            name = str(index["name"])
    except (BadSet, ImportError):
        raise
    except Exception as error:  # zip, JSON and PNG each have many ways of being broken
        raise BadSet(
            say("The file is damaged, or is not an exported set. Export the set again.")
        ) from error
    hashes = {member: hash_of(png) for member, png in pngs.items()}
    by_hash = {hashes[member]: png for member, png in pngs.items()}
    return Unpacked(set_name(name), tuple(_refiled(x, hashes) for x in lessons), by_hash, index)


def _lessons_in(index: Mapping[str, Any]) -> list[StoredLesson]:
    if index["format"] != FORMAT:
        raise ValueError("another format")
    if index["version"] != VERSION:
        raise BadSet(
            say(
                "The set is of version {version}, and this Topiary reads version {ours}. "
                "Install a newer Topiary.",
                version=quoted(index["version"]),
                ours=VERSION,
            )
        )
    lessons = [records.lesson_from_dict(entry) for entry in index["lessons"]]
    if not all(0 < len(lesson.species) <= MOST_SPECIES for lesson in lessons):
        raise ValueError("a lesson shows one to eight species")
    return lessons


def _carried(lessons: Sequence[StoredLesson], size_of: Callable[[str], int]) -> list[StoredLesson]:
    """The lessons with as many of their pictures as fit, the most needed first. Size 0 is none."""
    ranks, room_bytes, kept = ranked(lessons), CARRIED_BYTES, set()
    wanted = [picture.hash for picture in sorted(ranks, key=lambda picture: ranks[picture])]
    backs = [lesson.back for lesson in reversed(lessons) if lesson.back]
    for png in list(dict.fromkeys(wanted + backs))[:_MOST_PICTURES]:
        if 0 < (size := size_of(png)) <= room_bytes:
            room_bytes -= size
            kept.add(png)
    cut = (_refiled(lesson, {png: png for png in lesson.hashes & kept}) for lesson in lessons)
    return [lesson for lesson in cut if lesson.pictures]


def _refiled(lesson: StoredLesson, names: Mapping[str, str]) -> StoredLesson:
    """With only the pictures in `names`, each as it is called there."""
    pictures = tuple(Picture(tile, names[png]) for tile, png in lesson.pictures if png in names)
    return replace(lesson, pictures=pictures, back=names.get(lesson.back or ""))


def _picture(archive: zipfile.ZipFile, member: str) -> bytes:
    from topiary_vision.doors.images import from_png

    png = _read(archive, member, _LARGEST_PICTURE_BYTES)
    height, width, _ = from_png(png, _PICTURE_SIDES_PX[-1]).shape
    if height != width or width not in _PICTURE_SIDES_PX:
        raise ValueError("a picture is a small square")
    return png


def _read(archive: zipfile.ZipFile, member: str, most_bytes: int) -> bytes:
    entry = archive.getinfo(member)
    # Only these two methods unpack a bounded amount at a time.
    usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not usual or entry.file_size > most_bytes:
        raise ValueError("no export is packed so")
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)
