"""The door for a platform whose files are not yet safe when they are written, as in a browser."""

from __future__ import annotations

from collections.abc import Callable

_flush: Callable[[], None] | None = None


def flush_with(flush: Callable[[], None] | None) -> None:
    """Have `flush` called after each change to a database or a saved file.

    It runs before the call that saved returns, and what it raises fails that call.
    """
    global _flush
    _flush = flush


def saved() -> None:
    if _flush:
        _flush()
