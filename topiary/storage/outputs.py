"""Where a result may be written: over an earlier one of its own kind, and over nothing else."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from topiary.storage.files import data_folder
from topiary_scorer.words import Refusal, say

_OWN_ENDINGS = (".sqlite3", ".sqlite3-journal", ".key")
"""Names that the data folder may come to need, though it has no such file yet."""


class BadOutput(Refusal, ValueError):
    """A result cannot be written where it was asked for. The message says why."""


def guard(path: Path, is_own_kind: Callable[[Path], bool]) -> None:
    """Raise `BadOutput` unless an output may go to `path`, and replace whatever is there."""
    if _in_data_folder(path) and (path.exists() or path.name.lower().endswith(_OWN_ENDINGS)):
        raise BadOutput(
            say(
                "{path} is in Topiary's data folder, where nothing is overwritten. "
                "Name a file in another folder.",
                path=str(path),
            )
        )
    if path.is_file() and path.stat().st_size and not is_own_kind(path):
        raise BadOutput(
            say(
                "{path} is another kind of file, and will not be overwritten. Name another file.",
                path=str(path),
            )
        )


def _in_data_folder(path: Path) -> bool:
    """By any link, and in any letter case where the disk takes no notice of that."""
    home = data_folder().resolve()
    return any(
        folder == home or (folder.exists() and home.exists() and folder.samefile(home))
        for folder in path.resolve().parents
    )
