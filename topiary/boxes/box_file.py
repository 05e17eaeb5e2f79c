"""A taught box as one file to pass on: a zip of `set.json` and a PNG for each picture."""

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
from topiary.boxes.box import TaughtBox
from topiary.boxes.facts import Facts, Stamped
from topiary.boxes.filing import add_whole
from topiary.boxes.lesson import Picture, StoredLesson, hash_of, hashes_in
from topiary.boxes.names import box_name, free_name
from topiary.boxes.refusals import BadSet
from topiary.boxes.store import BoxStore
from topiary.boxes.tables import Tables
from topiary.boxes.thinning import ranked
from topiary.storage.archive import DAMAGE, Archive, open_archive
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
_MOST_MEMBERS = 10 * _MOST_PICTURES


@dataclass(frozen=True, slots=True)
class Unpacked:
    """A file that has been checked whole."""

    name: str
    lessons: Mapping[str, StoredLesson]
    """With their species by name."""
    pngs: Mapping[str, bytes]
    box: TaughtBox
    """As a backup has it."""
    is_off: bool


def export_box(store: BoxStore, name: str) -> bytes:
    with store.reading() as tables:
        return packed(tables, tables.get(name))


def import_box(
    store: BoxStore, file: IO[bytes], name: str | None = None, *, or_numbered: bool = False
) -> TaughtBox:
    """Add an exported box, under `name` or its own. All of it is checked before any is kept."""
    incoming = unpacked(file)
    with store.writing() as tables:
        tables.offer(incoming.pngs)
        name = box_name(incoming.name if name is None else name)
        empty = TaughtBox.new(free_name(name, tables.names()) if or_numbered else name)
        return add_whole(tables, empty, incoming.lessons)


def is_export(path: Path) -> bool:
    with suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
        return _INDEX in archive.namelist()
    return False


def packed(tables: Tables, box: TaughtBox, with_facts: bool = False) -> bytes:
    """Damaged pictures are left out, so that whatever is exported imports."""
    lessons = _carried(box.named_lessons, lambda png: len(tables.png(png) or b""))
    hashes = hashes_in(lessons)
    index: dict[str, object] = {"format": FORMAT, "version": VERSION, "name": box.name}
    if with_facts:
        hashes |= hashes_in(box.whole_lessons) - hashes_in(box.lessons)
        index |= {"name": box.facts.name.value, "id": box.id, "facts": records.box_to_dict(box)}
        index |= {"default": box.is_default, "off": tables.is_off}
    members = {png: f"{png}.png" for png in sorted(hashes) if tables.png(png)}
    index["lessons"] = [records.lesson_to_dict(_refiled(lesson, members)) for lesson in lessons]
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for png, member in members.items():
            archive.writestr(member, tables.png(png) or b"")
        archive.writestr(_INDEX, json.dumps(index, indent=1))
    return buffer.getvalue()


def unpacked(file: IO[bytes]) -> Unpacked:
    try:
        with open_archive(file, _INDEX, _MOST_MEMBERS) as archive:
            text = archive.read(_INDEX, _LARGEST_INDEX_BYTES)
            index = json.loads(text)
            listed = _carried(_lessons_in(index), lambda x: archive.members[x].file_size or 1)
            members = hashes_in(listed)
            if "facts" in index:
                members |= {member for member in archive.members if member.endswith(".png")}
            pngs = {member: _picture(archive, member) for member in members}
        hashes = {member: hash_of(png) for member, png in pngs.items()}
        lessons = records.keyed(_refiled(lesson, hashes) for lesson in listed)
        name, by_hash = box_name(index["name"]), {hashes[x]: png for x, png in pngs.items()}
        box = _box_in(index, name, lessons, hash_of(text))
    except BadSet:
        raise
    except DAMAGE as error:
        raise BadSet(
            say("The file is damaged, or is not an exported box. Export the box again.")
        ) from error
    return Unpacked(name, lessons, by_hash, box, bool(index.get("off")))


def _box_in(
    index: Mapping[str, Any], name: str, lessons: Mapping[str, StoredLesson], mark: str
) -> TaughtBox:
    """A backup of the second release has no facts: its are older than any other's."""
    box_id, is_default = str(index.get("id") or mark), bool(index.get("default"))
    if "facts" in index:
        return records.box_from_dict(index["facts"], name, box_id, is_default)
    labels = {species for lesson in lessons.values() for species in lesson.species}
    identities = {label: hash_of(f"{mark} {label}".encode()) for label in labels}
    facts = Facts(
        Stamped("", name),
        frozenset([box_id]),
        {key: lesson.renamed(identities) for key, lesson in lessons.items()},
        {identities[label]: Stamped("", label) for label in labels},
    )
    return TaughtBox(name, box_id, facts, is_default=is_default)


def _lessons_in(index: Mapping[str, Any]) -> list[StoredLesson]:
    if index["format"] != FORMAT:
        raise ValueError("another format")
    if index["version"] != VERSION:
        raise BadSet(
            say(
                "The box is of version {version}, and this Topiary reads version {ours}. "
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


def _picture(archive: Archive, member: str) -> bytes:
    from topiary_vision.doors.images import from_png

    png = archive.read(member, _LARGEST_PICTURE_BYTES)
    height, width, _ = from_png(png, _PICTURE_SIDES_PX[-1]).shape
    if height != width or width not in _PICTURE_SIDES_PX:
        raise ValueError("a picture is a small square")
    return png
