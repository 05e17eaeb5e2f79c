"""Why a file could not be used. Python gives the system's reasons in English only."""

from __future__ import annotations

import errno

from topiary_scorer.words.messages import Words, say_in

_CAUSES = {
    errno.EACCES: say_in("system", "Permission denied"),
    errno.EPERM: say_in("system", "Operation not permitted"),
    errno.ENOENT: say_in("system", "No such file or directory"),
    errno.EISDIR: say_in("system", "Is a directory"),
    errno.ENOTDIR: say_in("system", "Not a directory"),
    errno.EEXIST: say_in("system", "File exists"),
    errno.EROFS: say_in("system", "Read-only file system"),
    errno.ENOSPC: say_in("system", "No space left on device"),
    errno.ENAMETOOLONG: say_in("system", "File name too long"),
}


def cause_of(error: OSError) -> Words:
    return _CAUSES.get(error.errno or 0, error.strerror or str(error))
