"""What a backup holds, under which names, and how large each part may be.

The games are one tar inside the zip. A zip keeps a note of every member in memory until it is
closed, and a season has tens of thousands of pictures.
"""

from __future__ import annotations

import tarfile
from collections.abc import Iterator
from typing import IO

from topiary_scorer.words import Refusal, say

FORMAT = "topiary-backup"
VERSION = 2
VERSIONS_READ = (1, 2)

MANIFEST = "backup.json"
PLAYERS = "players.json"
GAMES = "games.tar"
BOX = "boxes/{}.zip"
GAME = "game.json"
"""In the tar each game is a folder: this file, then its pictures."""

MOST_MEMBERS = 1000
MOST_JSON_BYTES = 16_000_000
MOST_PIECE_BYTES = 256_000_000
"""For what is held in memory at once: one game with its pictures, or one box."""


class BadBackup(Refusal, ValueError):
    """A file can't be restored, and nothing was written."""


def oversized() -> BadBackup:
    return BadBackup(
        say(
            "This file holds more than any backup that Topiary makes, so nothing was restored. "
            "Make the backup again."
        )
    )


def write_file(tar: IO[bytes], name: str, content: bytes, made: int) -> None:
    """`tarfile.TarFile`, too, would keep a note of every member."""
    header = tarfile.TarInfo(name)
    header.size, header.mtime = len(content), made
    tar.write(header.tobuf(tarfile.USTAR_FORMAT) + content + bytes(_padding(len(content))))


def write_end(tar: IO[bytes]) -> None:
    tar.write(bytes(2 * tarfile.BLOCKSIZE))


def read_files(tar: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """Each name and content. Raise `ValueError` or `tarfile.TarError` if the tar is damaged."""
    while (block := tar.read(tarfile.BLOCKSIZE)) != bytes(tarfile.BLOCKSIZE):
        header = tarfile.TarInfo.frombuf(block, "ascii", "strict")
        if header.size > MOST_PIECE_BYTES:
            raise oversized()
        if not header.isfile() or header.size < 0:
            raise ValueError("not a file")
        yield header.name, tar.read(header.size)
        tar.read(_padding(header.size))
    # The zip checks its sum only on reaching the end.
    tar.read(tarfile.RECORDSIZE)
    if tar.read(1):
        raise ValueError("more follows the last file")


def _padding(size: int) -> int:
    return -size % tarfile.BLOCKSIZE
