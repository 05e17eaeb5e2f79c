"""Which files a call means: folders are walked, and what lies beside photos is passed over."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from topiary.pipeline.game_files import is_game_file, is_typed
from topiary.pipeline.report import Failure
from topiary.storage.files import peek
from topiary_vision.photo.formats import SIGNATURE_BYTES, SUFFIXES, has_photo_signature

OVERLAY_ENDING = ".overlay.jpg"

_CLUTTER = frozenset({"thumbs.db", "desktop.ini", "@eadir", "__macosx", "$recycle.bin"})
# Raw files and movie thumbnails begin as a TIFF or a JPEG does, but double the photo beside them.
_SIDECARS = (".thm", ".dng", ".arw", ".cr2", ".nef", ".pef", ".srw", ".bak", "~", OVERLAY_ENDING)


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
            empty = Failure(source, "The folder is empty: it holds no photo or game file.")
            found += list(_walk(path, set())) or [empty]
        else:
            found.append(Input(path, source))
    return found


def is_named_as_photo(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_photo_or_game(path: Path) -> bool:
    """Judged by content alone."""
    if is_typed(path):
        return is_game_file(path)
    return has_photo_signature(peek(path, SIGNATURE_BYTES))


def _walk(folder: Path, visited: set[Path]) -> Iterator[Input | Failure]:
    if folder.resolve() in visited:  # a link back to a folder above
        return
    visited.add(folder.resolve())
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
    except OSError as error:
        yield Failure(str(folder), f"The folder cannot be opened: {error.strerror}.")
        return
    for path in entries:
        name = path.name.lower()
        if name.startswith(".") or name in _CLUTTER:
            continue
        if _is_folder(path):
            yield from _walk(path, visited)
        elif name.endswith(_SIDECARS):
            continue
        elif is_named_as_photo(name) or is_photo_or_game(path):
            yield Input(path, str(path))


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # opening it as a file will name the cause
        return False
