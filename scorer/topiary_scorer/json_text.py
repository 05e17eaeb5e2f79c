"""JSON as people save and type it, with comments and last commas."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

from topiary_scorer.notation import BadGame, quoted
from topiary_scorer.words import say

LARGEST_BYTES = 1_000_000
_LONGEST_JSON5 = 30_000
"""In letters. That reader takes a second for so many, and nobody types more."""


def parse_json(content: str | bytes) -> Any:
    if len(content) > LARGEST_BYTES:
        raise BadGame(say("this is not a game file: it is larger than 1 MB"))
    try:
        text = (
            content if isinstance(content, str) else content.decode(json.detect_encoding(content))
        )
        return _parsed(text)
    except UnicodeDecodeError:
        raise BadGame(say("the file is in an old encoding: save it as UTF-8")) from None
    except BadGame:
        raise
    except (RecursionError, ValueError):
        raise BadGame(say("this is not a game file: its JSON is too deep or too long")) from None


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise BadGame(say("{key} is given twice: keep one", key=quoted(key)))
    return dict(pairs)


def _parsed(text: str) -> Any:
    if not text.strip():
        raise BadGame(say("the file is empty"))
    try:
        return json.loads(text, object_pairs_hook=unique_keys)
    except json.JSONDecodeError as error:
        if len(text) > _LONGEST_JSON5:
            raise _broken(text, error.pos) from None
    import json5  # Slow to load, and seldom needed.

    data, fault, position = json5.parse(text, allow_duplicate_keys=False)
    if fault:
        raise _broken(text, position)
    return data


def _broken(text: str, position: int) -> BadGame:
    where = json.JSONDecodeError("", text, position)
    cure = say("look there for a missing comma, quote or bracket")
    if any(quote in text for quote in "\u201c\u201d「」\uff02"):
        cure = say("make the curly quotes straight")
    elif not text[position : position + 1].isascii():
        cure = say("type that mark in half-width")
    return BadGame(
        say(
            "the JSON is broken at line {line}, column {column}: {cure}",
            line=where.lineno,
            column=where.colno,
            cure=cure,
        )
    )
