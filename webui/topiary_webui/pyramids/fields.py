"""The fields of a request, checked, and pictures for an answer."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from flask import abort

Json = dict[str, Any]

LONGEST_TEXT = 1000


def text(fields: object, name: str) -> str:
    value = fields.get(name) if isinstance(fields, Mapping) else None
    return as_text(value, f"`{name}`")


def optional_text(fields: Json, name: str) -> str | None:
    return None if fields.get(name) in (None, "") else text(fields, name)


def as_text(value: object, what: str) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        abort(400, f"Send {what} as text, of at most {LONGEST_TEXT} letters.")
    return value


def items(value: object, name: str, most: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > most:
        abort(400, f"Send `{name}` as a list of at most {most}.")
    return value


def data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
