"""JSON as people save and type it: with comments, last commas and full-width punctuation."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from typing import Any

from topiary_scorer.notation import BadGame, quoted
from topiary_scorer.words import say

LARGEST_BYTES = 1_000_000

_STRING = r'"(?:[^"\\\r\n]|\\.)*+"?'
_FULL_WIDTH = re.compile(rf"{_STRING}|([\u3000\uff03-\uff5d])")
_COMMENT = re.compile(rf"{_STRING}|((?://|#|```)[^\r\n]*)")
_LAST_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[\]}}])")
_BIG5_CHARACTER = re.compile(rb"[\xa4-\xbe]")
"""How most Chinese characters begin in Big5. In Windows-1252 these are signs, not letters."""


def decode_text(content: bytes) -> str:
    """UTF-8, 16 or 32, with or without a BOM; failing that, what Notepad calls ANSI."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp950" if _BIG5_CHARACTER.search(content) else "cp1252", "replace")


def parse_json(content: str | bytes) -> Any:
    if len(content) > LARGEST_BYTES:
        raise BadGame(say("this is not a game file: it is larger than 1 MB"))
    text = decode_text(content) if isinstance(content, bytes) else content.lstrip("\ufeff")
    if not text.strip():
        raise BadGame(say("the file is empty"))
    try:
        return json.loads(_strict(text), object_pairs_hook=unique_keys)
    except json.JSONDecodeError as error:
        cure = say("look there for a missing comma, quote or bracket")
        if re.search("[\u201c\u201d「」\uff02]", text):
            cure = say("make the curly quotes straight")
        raise BadGame(
            say(
                "the JSON is broken at line {line}, column {column}: {cure}",
                line=error.lineno,
                column=error.colno,
                cure=cure,
            )
        ) from None
    except BadGame:
        raise
    except (RecursionError, ValueError):
        raise BadGame(say("this is not a game file: its JSON is too deep or too long")) from None


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise BadGame(say("{key} is given twice: keep one", key=quoted(key)))
    return dict(pairs)


def _strict(text: str) -> str:
    """Mend what people type and JSON forbids, so that lines and columns stay as they were."""
    text = text.replace("\u00a0", " ").rstrip("\x1a")
    text = _COMMENT.sub(_blanked, text)
    text = _FULL_WIDTH.sub(_narrowed, text)
    return _LAST_COMMA.sub(_blanked, text)


def _blanked(found: re.Match[str]) -> str:
    return " " * len(found[1]) if found[1] else found[0]


def _narrowed(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", found[1]) if found[1] else found[0]
