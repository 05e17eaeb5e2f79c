"""What can go wrong with stored data, each with what to do about it."""

from __future__ import annotations

import errno
from pathlib import Path

from topiary_scorer.words import Message, Refusal, say

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
"""The system's errors for a full disk, a spent quota and a file at its size limit."""


class StorageFault(Refusal, OSError):
    """A file of ours can't be used. Nothing in it was changed; the message says what to do."""

    def __init__(self, path: Path) -> None:
        super().__init__(self._explained(str(path)))
        self.path = path

    def _explained(self, path: str) -> Message:
        raise NotImplementedError


class Damaged(StorageFault):
    def _explained(self, path: str) -> Message:
        return say(
            "{path} is damaged, and has been left as it is. "
            "To start afresh, set it aside: rename it, or move it to another folder.",
            path=path,
        )


class TooNew(StorageFault):
    def _explained(self, path: str) -> Message:
        return say("{path} was written by a newer Topiary. Install that one.", path=path)


class Full(StorageFault):
    def _explained(self, path: str) -> Message:
        return say(
            "The disk is full, so {path} was not saved. Make some room and try again.", path=path
        )


class Unwritable(StorageFault):
    def _explained(self, path: str) -> Message:
        return say(
            "{path} cannot be opened or written. "
            "Check that its folder may be written to, and that the disk has room.",
            path=path,
        )


class Busy(StorageFault):
    def _explained(self, path: str) -> Message:
        return say(
            "{path} is in use by another program. Close that program and try again.", path=path
        )
