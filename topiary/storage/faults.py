"""What can go wrong with stored data, each with what to do about it."""

from __future__ import annotations

import errno
from pathlib import Path

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
"""The system's errors for a full disk, a spent quota and a file at its size limit."""


class StorageFault(OSError):
    """A file of ours can't be used. Nothing in it was changed; the message says what to do."""

    template = "{path} cannot be used."

    def __init__(self, path: Path) -> None:
        super().__init__(self.template.format(path=path))
        self.path = path


class Damaged(StorageFault):
    template = (
        "{path} is damaged, and has been left as it is. "
        "To start afresh, set it aside: rename it, or move it to another folder."
    )


class TooNew(StorageFault):
    template = "{path} was written by a newer Topiary. Install that one."


class Full(StorageFault):
    template = "The disk is full, so {path} was not saved. Make some room and try again."


class Unwritable(StorageFault):
    template = (
        "{path} cannot be opened or written. "
        "Check that its folder may be written to, and that the disk has room."
    )


class Busy(StorageFault):
    template = "{path} is in use by another program. Close that program and try again."
