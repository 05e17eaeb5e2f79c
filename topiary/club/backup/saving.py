"""Writing a backup to a file, without losing what an earlier one holds."""

from __future__ import annotations

from pathlib import Path

from topiary.club.backup.layout import BadBackup
from topiary.club.backup.reading import NoBackup, open_backup
from topiary.club.backup.writing import Taken, write_backup
from topiary.club.companion import Companion
from topiary.storage.files import drafting
from topiary.storage.names import unused
from topiary.storage.outputs import guard


def save_backup(companion: Companion, path: Path) -> tuple[Taken, Path]:
    """Also gives where it went: beside `path`, if the backup there has anything that it lacks."""
    guard(path, _is_backup)
    with drafting(path) as draft:
        taken = write_backup(companion, draft.stream)
        if path.is_file() and path.stat().st_size and not _holds_all_of(path, taken):
            draft.path = unused(path)
    return taken, draft.path


def _is_backup(path: Path) -> bool:
    try:
        with path.open("rb") as stream, open_backup(stream):
            return True
    except BadBackup as error:
        return not isinstance(error, NoBackup)


def _holds_all_of(path: Path, taken: Taken) -> bool:
    try:
        with path.open("rb") as stream, open_backup(stream) as old:
            games = all(game.row.deleted or game.row.id in taken.games for game in old.games())
            return games and not taken.left_out and old.box_count <= taken.box_files
    except BadBackup:
        return False
