"""Ctrl-C as a request to stop, so that nothing is left half written."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

INTERRUPTED = 130
"""The exit status that shells give a command stopped by Ctrl-C."""


@contextmanager
def stop_request() -> Iterator[Event]:
    """An event that Ctrl-C or a termination signal sets. A second one stops at once."""
    asked = Event()

    def ask(*_: object) -> None:
        if asked.is_set():
            raise KeyboardInterrupt
        asked.set()

    before = {number: signal.signal(number, ask) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield asked
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
