"""Opening a backup that anybody may have made. Its names are only looked up, and never paths."""

from __future__ import annotations

import io
import json
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from topiary.boxes import backup as boxes
from topiary.club.backup import layout, packed
from topiary.club.backup.layout import BadBackup, oversized
from topiary.club.backup.packed import Packed
from topiary.club.people import Player
from topiary_scorer.notation import quoted
from topiary_scorer.words import say

_DAMAGE = (
    ValueError, TypeError, KeyError, EOFError, RuntimeError, OSError, OverflowError,
    zipfile.BadZipFile, tarfile.TarError, zlib.error,
)  # fmt: skip
"""All that the standard library raises for a zip, a tar or JSON that is not as it should be."""
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Only these are unpacked a piece at a time."""


@dataclass(frozen=True, slots=True)
class Backup:
    archive: zipfile.ZipFile
    folder: str
    """Empty, unless the backup was unzipped, as Safari does, and its folder zipped again."""
    box_count: int

    def players(self) -> list[Player]:
        with _refusing_damage():
            return packed.read_players(self._read(layout.PLAYERS, layout.MOST_JSON_BYTES))

    def games(self) -> Iterator[Packed]:
        game, held_bytes = None, 0
        with _refusing_damage(), self.archive.open(self.folder + layout.GAMES) as tar:
            for path, content in layout.read_files(tar):
                game_id, _, name = path.partition("/")
                held_bytes += len(content) + tarfile.BLOCKSIZE
                if name == layout.GAME:
                    yield from [game] if game else []
                    if (held_bytes := len(content)) > layout.MOST_JSON_BYTES:
                        raise oversized()
                    game = packed.read_game(content)
                elif not (game and game.row.id == game_id and packed.PICTURE_NAME.fullmatch(name)):
                    raise ValueError("not a game's picture")
                elif held_bytes > layout.MOST_PIECE_BYTES:
                    raise oversized()
                else:
                    game.pictures[name] = content
        yield from [game] if game else []

    def boxes(self) -> Iterator[bytes]:
        with _refusing_damage():
            for number in range(1, self.box_count + 1):
                yield self._read(layout.BOX.format(number), layout.MOST_PIECE_BYTES)

    def _read(self, name: str, most_bytes: int) -> bytes:
        return _member(self.archive, self.folder + name, most_bytes)


def open_backup(stream: IO[bytes]) -> Backup:
    """Read all of it once, and raise `BadBackup` unless it is sound. Nothing is written."""
    size = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    if stream.read(2) != b"PK":
        raise _foreign()
    with _refusing_damage():
        archive = zipfile.ZipFile(stream)
        _check_sizes(archive, size)
        found = [n for n in archive.namelist() if n.rpartition("/")[2] == layout.MANIFEST]
        if not found:
            raise _foreign()
        name = min(found, key=len)
        game_count, box_count = _counts(json.loads(_member(archive, name, layout.MOST_JSON_BYTES)))
        backup = Backup(archive, name.removesuffix(layout.MANIFEST), box_count)
        backup.players()
        if sum(1 for _ in backup.games()) != game_count:
            raise ValueError("games are missing")
        for box in backup.boxes():
            boxes.check(box)
    return backup


def damaged() -> BadBackup:
    return BadBackup(
        say(
            "This backup is damaged or incomplete, so nothing was restored. "
            "Copy it again, or use another backup."
        )
    )


def _foreign() -> BadBackup:
    return BadBackup(
        say("This is not a Topiary backup. Choose a zip made by Back up, or by topiary backup.")
    )


def _check_sizes(archive: zipfile.ZipFile, size: int) -> None:
    members = archive.infolist()
    most_bytes = min(layout.MOST_BYTES, layout.MOST_JSON_BYTES + layout.MOST_SQUEEZE * size)
    if len(members) > layout.MOST_MEMBERS or sum(m.file_size for m in members) > most_bytes:
        raise oversized()
    if any(member.compress_type not in _METHODS for member in members):
        raise _foreign()


def _counts(manifest: object) -> tuple[int, int]:
    match manifest:
        case {"format": layout.FORMAT, "version": version} if version != layout.VERSION:
            raise BadBackup(
                say(
                    "This backup is version {version}, and this Topiary reads version {known}. "
                    "Install a newer Topiary.",
                    version=quoted(version),
                    known=layout.VERSION,
                )
            )
        case {"format": layout.FORMAT, "games": int(game_count), "boxes": int(box_count)}:
            return game_count, box_count
    raise _foreign()


def _member(archive: zipfile.ZipFile, name: str, most_bytes: int) -> bytes:
    if (size := archive.getinfo(name).file_size) > most_bytes:
        raise oversized()
    with archive.open(name) as member:
        return member.read(size + 1)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except BadBackup:
        raise
    except _DAMAGE as error:
        raise damaged() from error
