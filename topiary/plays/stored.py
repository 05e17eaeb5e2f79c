"""A play as the JSON in which it is kept."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, cast, get_args, get_origin

from cattrs import Converter, override
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from topiary.plays import earlier
from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary_scorer import gamefile
from topiary_scorer.doubts import Answer
from topiary_scorer.first_release import recognised
from topiary_scorer.garden import Cell, Game, Spot, Tile, Visitor
from topiary_scorer.notation import FACE_DOWN, parse_cell, parse_garden_tile, parse_spot, parse_tile
from topiary_scorer.places import Place, parse_place
from topiary_scorer.words import Words, from_json, to_json

VERSION = 3

converter = Converter(omit_if_default=True, detailed_validation=False)


def dumps(play: Play) -> str:
    return json.dumps(to_dict(play))


def to_dict(play: Play) -> dict[str, Any]:
    """Fields that have their default are left out."""
    return {"version": VERSION, **converter.unstructure(replace(play, played=None))}


def loads(text: str) -> Play:
    """What this release or an earlier one stored. Raise `ValueError` if it is damaged."""
    with minding_damage():
        data = json.loads(text)
        if "version" not in data:
            return earlier.finished(converter.structure(earlier.renewed(data), Play), data)
        if data["version"] != VERSION:
            raise ValueError("a play of a later release")
        return converter.structure(data, Play)


@contextmanager
def minding_damage() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise ValueError(f"not a play: {error!r}") from error


def _coded(kind: Any, write: Any, read: Any) -> None:
    converter.register_unstructure_hook_func(lambda each: each == kind, write)
    converter.register_structure_hook_func(lambda each: each == kind, lambda data, _: read(data))


def _renamed(kind: type, **names: str) -> None:
    fields: dict[str, Any] = {field: override(rename=name) for field, name in names.items()}
    write: Any = make_dict_unstructure_fn(kind, converter, _cattrs_omit_if_default=True, **fields)
    converter.register_unstructure_hook(kind, write)
    converter.register_structure_hook(kind, make_dict_structure_fn(kind, converter, **fields))


def _words(data: object) -> Words:
    """The first release stored English sentences."""
    return recognised(data) if isinstance(data, str) else from_json(data)


converter.register_unstructure_hook_factory(
    lambda kind: cast(object, get_origin(kind)) is frozenset,
    lambda kind: lambda items: sorted(converter.unstructure(i, get_args(kind)[0]) for i in items),
)
_coded(Cell, str, parse_cell)
_coded(Place, str, parse_place)
_coded(Cell | Spot, str, parse_place)
_coded(Tile, str, parse_tile)
_coded(Tile | None, lambda tile: str(tile or FACE_DOWN), parse_garden_tile)
_coded(Visitor, lambda v: [v.colour, str(v.spot)], lambda v: Visitor(v[0], parse_spot(v[1])))
_coded(Words, to_json, _words)
_coded(Words | None, to_json, lambda data: data and _words(data))
_coded(Game, gamefile.to_dict, lambda data: gamefile.from_dict(data, allow_faults=True))
_renamed(Answer, said="label")
_renamed(Question, place="about", said="message")
