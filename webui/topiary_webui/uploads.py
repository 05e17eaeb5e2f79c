"""Taking photos in, a few at a time."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from flask import abort, request
from werkzeug.datastructures import FileStorage

from topiary_scorer.words import say
from topiary_vision.doors.workers import Crew

MOST_UPLOAD_BYTES = 100_000_000
PHOTOS_AT_ONCE = 2

P = ParamSpec("P")
R = TypeVar("R")

_readers = Crew(PHOTOS_AT_ONCE)


def reads_photos(view: Callable[P, R]) -> Callable[P, R]:
    """Make a view that decodes photos wait its turn, so that memory stays bounded."""

    @functools.wraps(view)
    def in_turn(*args: P.args, **kwargs: P.kwargs) -> R:
        return _readers.run(functools.partial(view, *args, **kwargs))

    return in_turn


def uploaded(field: str = "photo") -> FileStorage:
    if field not in request.files:
        abort(
            400,
            say("No file came with the request. Send it in the form field `{field}`.", field=field),
        )
    return request.files[field]
