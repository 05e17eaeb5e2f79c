"""Opening a backup that anybody may have made. Its names are only looked up, and never paths."""

from __future__ import annotations

import json
import tarfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import IO

from topiary.boxes import backup as boxes
from topiary.club.backup import layout, packed
from topiary.club.backup.layout import BadBackup, oversized
from topiary.club.backup.packed import Packed
from topiary.club.people import Player
from topiary.storage.archive import DAMAGE, Archive, Foreign, Oversized, open_archive
from topiary_scorer.notation import quoted
from topiary_scorer.words import say


class NoBackup(BadBackup):
    """It is some other kind of file."""


@dataclass(frozen=True, slots=True)
class Backup:
    archive: Archive
    box_count: int

    def players(self) -> list[Player]:
        with _refusing_damage():
            return packed.read_players(self.archive.read(layout.PLAYERS, layout.MOST_JSON_BYTES))

    def games(self) -> Iterator[Packed]:
        game, held_bytes, count = None, 0, 0
        with _refusing_damage(), self.archive.open(layout.GAMES) as tar:
            for path, content in layout.read_files(tar):
                game_id, _, name = path.partition("/")
                held_bytes += len(content) + tarfile.BLOCKSIZE
                if name == layout.GAME:
                    yield from [game] if game else []
                    if (held_bytes := len(content)) > layout.MOST_JSON_BYTES:
                        raise oversized()
                    game = packed.read_game(content, count := count + 1)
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
                yield self.archive.read(layout.BOX.format(number), layout.MOST_PIECE_BYTES)


@contextmanager
def open_backup(stream: IO[bytes]) -> Iterator[Backup]:
    """Read all of it once, and raise `BadBackup` unless it is sound. Nothing is written."""
    with ExitStack() as stack:
        with _refusing_damage():
            opened = open_archive(stream, layout.MANIFEST, layout.MOST_MEMBERS)
            archive = stack.enter_context(opened)
            manifest = json.loads(archive.read(layout.MANIFEST, layout.MOST_JSON_BYTES))
            game_count, box_count = _counts(manifest)
            backup = Backup(archive, box_count)
            backup.players()
            if sum(not game.row.deleted for game in backup.games()) != game_count:
                raise ValueError("games are missing")
            for box in backup.boxes():
                boxes.check(box)
        yield backup


def damaged() -> BadBackup:
    return BadBackup(
        say(
            "This backup is damaged or incomplete, so nothing was restored. "
            "Copy it again, or use another backup."
        )
    )


def _foreign() -> BadBackup:
    return NoBackup(
        say("This is not a Topiary backup. Choose a zip made by Back up, or by topiary backup.")
    )


def _counts(manifest: object) -> tuple[int, int]:
    match manifest:
        case {"format": layout.FORMAT, "version": version} if version not in layout.VERSIONS_READ:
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


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except BadBackup:
        raise
    except Foreign:
        raise _foreign() from None
    except Oversized:
        raise oversized() from None
    except (*DAMAGE, tarfile.TarError) as error:
        raise damaged() from error
