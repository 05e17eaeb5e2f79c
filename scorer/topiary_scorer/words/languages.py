"""The languages that there are catalogues for, and which one is being spoken."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from topiary_scorer.words.catalogue import Catalogue, open_catalogue

ENGLISH = "en"
FOLDER = Path(__file__).with_name("catalogues")
LANGUAGES = (ENGLISH, *sorted({path.stem.replace("_", "-") for path in FOLDER.glob("*.[pm]o")}))
"""As tags such as `zh-TW`."""

_spoken = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _spoken.get()


@contextmanager
def speaking(tag: str) -> Iterator[None]:
    """Put messages into one of `LANGUAGES`. A thread started meanwhile still speaks English."""
    token = _spoken.set(tag)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def catalogue(tag: str) -> Catalogue:
    if tag == ENGLISH:
        return Catalogue()
    return open_catalogue(FOLDER, tag.replace("-", "_"))


def best_language(wishes: Iterable[str]) -> str | None:
    """Ours for the first wish that we can meet, each written as `zh-Hant` or `zh_TW.UTF-8`."""
    for wish in wishes:
        subtags = re.split("[-_.@]", wish.strip().lower())
        kin = [tag for tag in LANGUAGES if tag.partition("-")[0] == subtags[0]]
        if kin:
            return max(kin, key=lambda tag: tag.partition("-")[2].lower() in subtags[1:])
    return None
