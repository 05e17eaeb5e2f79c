"""Game files on disk."""

from __future__ import annotations

import os
from pathlib import Path

from topiary.plays import play_file
from topiary.plays.play import Play
from topiary.storage.files import peek, save
from topiary_scorer import gamefile
from topiary_scorer.json_text import LARGEST_BYTES
from topiary_scorer.notation import BadGame
from topiary_scorer.words import cause_of, say
from topiary_vision.photo.formats import SIGNATURE_BYTES, has_photo_signature

_JSON_HEAD_BYTES = 256
_BEFORE_JSON = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
"""The bytes of any byte order mark, and of white space."""


def load_game(path: str | os.PathLike[str]) -> Play:
    """Read a game file; raise `BadGame`, naming every fault, if it is broken or impossible."""
    return read_game(Path(path))


def read_game(path: Path, allow_faults: bool = False) -> Play:
    try:
        return play_file.loads(_head(path, LARGEST_BYTES + 1), allow_faults=allow_faults)
    except OSError as error:
        raise BadGame(say("the file cannot be opened: {cause}", cause=cause_of(error))) from None


def save_game(game: Play, path: str | os.PathLike[str]) -> None:
    """Write a game file. An older one at `path` is replaced whole or not at all; a photo never."""
    if has_photo_signature(peek(Path(path), SIGNATURE_BYTES)):
        said = say(
            "{path} is a photo, and will not be overwritten. Name another file.", path=str(path)
        )
        raise FileExistsError(str(said))
    save(Path(path), play_file.dumps(game).encode())


def is_game_file(path: Path) -> bool:
    """Whether a JSON file is meant as a game. One that cannot be opened may be, so it counts."""
    try:
        return gamefile.is_game_file(_head(path, LARGEST_BYTES + 1))
    except OSError:
        return True


def is_typed(path: Path) -> bool:
    """Whether an input is to be read as a game file rather than a photo, whatever it is called."""
    return holds_typed(peek(path, _JSON_HEAD_BYTES), path.name)


def holds_typed(content: bytes, name: str) -> bool:
    """`is_typed`, for an upload."""
    head = content[:_JSON_HEAD_BYTES]
    if has_photo_signature(head):
        return False
    return name.lower().endswith(".json") or head.lstrip(_BEFORE_JSON).startswith(b"{")


def _head(path: Path, count: int) -> bytes:
    with path.open("rb") as stream:
        return stream.read(count)
