"""The fields of a request, checked, and pictures for an answer."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from flask import abort

from topiary_scorer.words import from_json, say, sentence

Json = dict[str, Any]

LONGEST_TEXT = 1000
MOST_SAID = 50


def text(fields: object, name: str) -> str:
    value = fields.get(name) if isinstance(fields, Mapping) else None
    return as_text(value, name)


def optional_text(fields: Json, name: str) -> str | None:
    return None if fields.get(name) in (None, "") else text(fields, name)


def as_text(value: object, name: str) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        abort(
            400,
            say("Send `{name}` as text, of at most {most} letters.", name=name, most=LONGEST_TEXT),
        )
    return value


def items(value: object, name: str, most: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > most:
        abort(400, say("Send `{name}` as a list of at most {most}.", name=name, most=most))
    return value


def reworded(fields: Json) -> list[str]:
    """The messages that the browser keeps with its table, in the language of this request."""
    try:
        return [
            sentence(from_json(said)) for said in items(fields.get("said", []), "said", MOST_SAID)
        ]
    except (ValueError, RecursionError):
        abort(400, say("Send `said` as the messages that a photo's answer gave."))


def data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
