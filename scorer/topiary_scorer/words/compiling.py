"""A translator's `.po` file to the `.mo` that `gettext` reads.

Only builds and checkouts do this, so an installed Topiary needs no Babel. A build runs this file
by its path, and it must import nothing of Topiary's.
"""

from __future__ import annotations

import io
import json

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compiled(po: bytes) -> bytes:
    """A `.mo` has no room for where a text is said, so one more entry lists those of scripts."""
    book = read_po(io.BytesIO(po), abort_invalid=True)
    in_scripts = [
        (entry.context or "", entry.id if isinstance(entry.id, str) else entry.id[0])
        for entry in book
        if any(path.endswith(".js") for path, _ in entry.locations)
    ]
    book.add("in scripts", json.dumps(in_scripts), context="index")
    write_mo(mo := io.BytesIO(), book)
    return mo.getvalue()
