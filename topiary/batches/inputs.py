"""Which files a call means: folders are walked, and what lies beside photos is passed over."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os.path import lexists
from pathlib import Path

from topiary.plays.report import Failure
from topiary.reading.game_files import is_game_file, is_typed
from topiary.storage.files import peek
from topiary_scorer.words import cause_of, say
from topiary_vision.photo import formats

OVERLAY_ENDING = ".overlay.jpg"
MOST_DEPTH = 50
"""Of folders within the one that is named."""

_CLUTTER = frozenset({"thumbs.db", "desktop.ini", "@eadir", "__macosx", "$recycle.bin"})
# Movie thumbnails, editors' copies and our overlays are JPEGs, but double what lies beside them.
_SIDECAR = re.compile(r"(\.thm|\.bak|~|\.overlay(-\d+)?\.jpg)$")
_UNREAD_SUFFIXES = (*formats.RAW_SUFFIXES, formats.JPEG_XL_SUFFIX)
_PLACEHOLDER = re.compile(r"\.(.+)\.icloud")
"""What iCloud Drive leaves in the place of a file that it has not downloaded."""
_IN_ICLOUD = say(
    "This photo is in iCloud, and not on this computer. In Finder, choose Download Now for it."
)


@dataclass(frozen=True, slots=True)
class Input:
    path: Path
    source: str
    """The path as it was typed, or as it goes on from the folder that was typed."""


def find_inputs(typed: Iterable[str]) -> list[Input | Failure]:
    """Every input in order, folders sorted by name. A folder with none is a failure of its own."""
    found: list[Input | Failure] = []
    for source in typed:
        path = Path(source)
        if source and _is_folder(path):
            empty = Failure(source, say("The folder is empty: it holds no photo or game file."))
            found += list(_walk(path, set())) or [empty]
        else:
            found.append(Failure(source, _IN_ICLOUD) if _in_icloud(path) else Input(path, source))
    return found


def is_named_as_photo(name: str) -> bool:
    return name.lower().endswith((*formats.SUFFIXES, *_UNREAD_SUFFIXES))


def _is_photo_or_game(path: Path) -> bool:
    """Judged by content alone."""
    if is_typed(path):
        return is_game_file(path)
    return formats.has_photo_signature(peek(path, formats.SIGNATURE_BYTES))


def _walk(folder: Path, visited: set[Path], depth: int = 0) -> Iterator[Input | Failure]:
    if depth > MOST_DEPTH:
        said = say(
            "The folder is more than {most} folders deep. Name it by itself.", most=MOST_DEPTH
        )
        yield Failure(str(folder), said)
        return
    if folder.resolve() in visited:  # a link back to a folder above
        return
    visited.add(folder.resolve())
    try:
        names = sorted({_name_in_finder(entry.name) for entry in folder.iterdir()})
    except OSError as error:
        said = say("The folder cannot be opened: {cause}.", cause=cause_of(error))
        yield Failure(str(folder), said)
        return
    readable = {
        Path(name).stem for name in map(str.lower, names) if name.endswith(formats.SUFFIXES)
    }
    for path in map(folder.joinpath, names):
        name = path.name.lower()
        if name.startswith(".") or name in _CLUTTER:
            continue
        if _is_folder(path):
            yield from _walk(path, visited, depth + 1)
        elif _SIDECAR.search(name) or (
            name.endswith(_UNREAD_SUFFIXES) and Path(name).stem in readable
        ):
            continue
        elif is_named_as_photo(name) and _in_icloud(path):
            yield Failure(str(path), _IN_ICLOUD)
        elif is_named_as_photo(name) or _is_photo_or_game(path):
            yield Input(path, str(path))


def _name_in_finder(name: str) -> str:
    placeholder = _PLACEHOLDER.fullmatch(name)
    return placeholder[1] if placeholder and is_named_as_photo(placeholder[1]) else name


def _in_icloud(path: Path) -> bool:
    placeholder = path.parent / f".{path.name}.icloud"
    return bool(_PLACEHOLDER.fullmatch(path.name)) or (lexists(placeholder) and not lexists(path))


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # opening it as a file will name the cause
        return False
