"""Messages as JSON, to be kept or sent to a page, and changing the values inside one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from topiary_scorer.garden import Cell, Spot, Tile
from topiary_scorer.places import parse_place
from topiary_scorer.words.messages import Colour, Listed, Message, Species, Value, Words, parts


def to_json(value: Value) -> Any:
    """The same in every language. A plain string stays one."""
    match value:
        case Message(english, values, plural, context):
            named = {name: to_json(each) for name, each in values}
            more = {"values": named, "plural": plural, "context": context}
            return {"say": english} | {key: each for key, each in more.items() if each}
        case Listed(items, link):
            return {"items": [to_json(item) for item in items], "link": link}
        case Tile(species, number):
            return {"species": species, "number": number}
        case Species(name):
            return {"species": name}
        case Colour(name):
            return {"colour": name}
        case Cell():
            return {"cell": str(value)}
        case Spot():
            return {"spot": str(value)}
    return value


def from_json(data: object) -> Words:
    """Undo `to_json`. Raise `ValueError` if `data` is damaged."""
    try:
        words = _value(data)
        list(parts(words))
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"not a message: {error!r}") from None
    if not isinstance(words, Words):
        raise ValueError("not a message")
    return words


def parts_json(words: Value) -> list[Any]:
    """For a page, in the language being spoken: strings, and each typed value with its `text`."""
    return [
        text if value is None or isinstance(value, str | int) else {**to_json(value), "text": text}
        for text, value in parts(words)
    ]


def mapped(words: Words, change: Callable[[Value], Value]) -> Words:
    """With `change` made to each tile, cell, colour or other single value, however deep."""

    def changed(value: Value) -> Value:
        return mapped(value, change) if isinstance(value, Message | Listed) else change(value)

    match words:
        case Message():
            return replace(words, values=tuple((name, changed(v)) for name, v in words.values))
        case Listed():
            return replace(words, items=tuple(map(changed, words.items)))
    return words


def renamed(
    words: Words, species: Mapping[str, str] | None = None, colours: Mapping[str, str] | None = None
) -> Words:
    """`species` and `colours` give the new name for each old one."""

    def rename(value: Value) -> Value:
        match value:
            case Tile(name, number) if species:
                return Tile(species.get(name, name), number)
            case Species(name) if species:
                return Species(species.get(name, name))
            case Colour(name) if colours:
                return Colour(colours.get(name, name))
        return value

    return mapped(words, rename)


def _value(data: Any) -> Value:
    match data:
        case str() | int():
            return data
        case {"say": str(english)}:
            values = tuple((k, _value(v)) for k, v in sorted(data.get("values", {}).items()))
            return Message(english, values, data.get("plural", ""), data.get("context", ""))
        case {"items": list(items), "link": link}:
            return Listed(tuple(map(_value, items)), link)
        case {"species": str(species), "number": int(number)}:
            return Tile(species, number)
        case {"species": str(name)}:
            return Species(name)
        case {"colour": str(name)}:
            return Colour(name)
        case {"cell": str(about)} | {"spot": str(about)}:
            if isinstance(place := parse_place(about), Cell | Spot):
                return place
    raise ValueError("not a message")
