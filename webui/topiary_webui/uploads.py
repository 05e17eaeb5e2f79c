"""Taking photos in, a few at a time."""

from __future__ import annotations

import contextvars
import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from flask import abort, request
from werkzeug.datastructures import FileStorage

MOST_UPLOAD_BYTES = 100_000_000
PHOTOS_AT_ONCE = 2

P = ParamSpec("P")
R = TypeVar("R")

# Fixed threads rather than a semaphore: the allocator keeps freed memory for each thread.
_readers = ThreadPoolExecutor(PHOTOS_AT_ONCE, thread_name_prefix="reader")


def reads_photos(view: Callable[P, R]) -> Callable[P, R]:
    """Make a view that decodes photos wait its turn, so that memory stays bounded."""

    @functools.wraps(view)
    def in_turn(*args: P.args, **kwargs: P.kwargs) -> R:
        call = functools.partial(view, *args, **kwargs)
        return _readers.submit(contextvars.copy_context().run, call).result()

    return in_turn


def uploaded(field: str = "photo") -> FileStorage:
    if field not in request.files:
        abort(400, f"No file came with the request. Send it in the form field `{field}`.")
    return request.files[field]
