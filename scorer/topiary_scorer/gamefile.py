"""The game file: forgiving to read, and written one garden row to a line."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from topiary_scorer.checks import faults
from topiary_scorer.garden import CELLS, SIZE, Cell, Game, Spot, Tile, Visitor
from topiary_scorer.hands import resolve
from topiary_scorer.notation import (
    FACE_DOWN,
    BadGame,
    parse_cell,
    parse_colour,
    parse_facing,
    parse_garden_tile,
    parse_tile,
    quoted,
    split_list,
    tidy,
)

FORMAT = "topiary-game"
VERSION = 1
LARGEST_BYTES = 1_000_000

_FIELDS = ("format", "version", "garden", "visitors", "hands", "turn_order")
_SPELLINGS = {"color": "colour", "turnorder": "turn_order"}
_STRING = r'"(?:[^"\\\r\n]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|((?://|#|```)[^\r\n]*)")
_LAST_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[\]}}])")


def to_dict(game: Game) -> dict[str, Any]:
    tiles = [str(game.garden.get(cell, FACE_DOWN)) for cell in CELLS]
    data: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "garden": [tiles[start : start + SIZE] for start in range(0, len(tiles), SIZE)],
        "visitors": [
            {"colour": v.colour, "at": str(v.spot.at), "facing": v.spot.facing.name}
            for v in game.visitors
        ],
    }
    if game.hands:
        data["hands"] = {colour: list(map(str, hand)) for colour, hand in game.hands.items()}
    if game.turn_order:
        data["turn_order"] = list(game.turn_order)
    return data


def dumps(game: Game) -> str:
    def written(value: Any) -> str:
        if isinstance(value, list) and value and not isinstance(value[0], str):
            return "[\n" + ",\n".join(f"    {written(item)}" for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    fields = (f'  "{key}": {written(value)}' for key, value in to_dict(game).items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def loads(content: str | bytes, *, allow_faults: bool = False) -> Game:
    """Read a game file, or one line of `--json` output. Raise `BadGame` with every problem."""
    data = _parse_json(content)
    if isinstance(data, dict) and "garden" not in data and isinstance(data.get("game"), dict):
        data = data["game"]
    return from_dict(data, allow_faults=allow_faults)


def from_dict(data: object, *, allow_faults: bool = False) -> Game:
    """Read parsed JSON. An impossible game is refused too, unless `allow_faults`."""
    fields = _header(data)
    problems: list[str] = []
    for key in sorted(fields.keys() - _FIELDS):
        for meant in get_close_matches(key, [f for f in _FIELDS if f not in fields], 1, 0.8):
            problems.append(f'there is no field {quoted(key)}: write "{meant}"')
    game = Game(_garden(fields["garden"], problems), _visitors(fields.get("visitors"), problems))
    game = replace(game, hands=_hands(fields.get("hands"), game, problems))
    with _noting(problems, "turn_order"):
        game = replace(game, turn_order=tuple(map(parse_colour, _texts(fields.get("turn_order")))))
    if not allow_faults:
        problems += [fault.message for fault in faults(game)]
    if problems:
        raise BadGame(*problems)
    return game


def is_game_file(content: bytes) -> bool:
    """Whether this is meant as a game file, even a broken one, and not some other JSON."""
    try:
        data = _parse_json(content)
        fields = _fields(data) if isinstance(data, dict) else {}
    except BadGame:
        text = decode_text(content).lower()
        return FORMAT in text and '"source"' not in text
    if "format" in fields:
        return tidy(str(fields["format"])) == FORMAT
    return "garden" in fields and "visitors" in fields


def decode_text(content: bytes) -> str:
    """UTF-8, 16 or 32, with or without a BOM; failing that, Windows' own encoding."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def _parse_json(content: str | bytes) -> Any:
    if len(content) > LARGEST_BYTES:
        raise BadGame("this is not a game file: it is larger than 1 MB")
    text = decode_text(content) if isinstance(content, bytes) else content.lstrip("\ufeff")
    if not text.strip():
        raise BadGame("the file is empty")
    try:
        return json.loads(_strict(text), object_pairs_hook=_unique)
    except json.JSONDecodeError as error:
        hint = " (make the curly quotes straight)" if re.search("[\u201c\u201d]", text) else ""
        raise BadGame(
            f"the JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}{hint}"
        ) from None
    except BadGame:
        raise
    except (RecursionError, ValueError):
        raise BadGame("this is not a game file: its JSON is too deep or too long") from None


def _strict(text: str) -> str:
    """Blank what people type and JSON forbids, so that lines and columns stay as they were."""
    text = text.replace("\u00a0", " ").rstrip("\x1a")
    for pattern in _COMMENT, _LAST_COMMA:
        text = pattern.sub(lambda found: " " * len(found[1]) if found[1] else found[0], text)
    return text


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise BadGame(f"{quoted(key)} is given twice: keep one")
    return dict(pairs)


def _fields(data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise BadGame(f"expected fields in braces, not {quoted(data)}")
    keys = (re.sub("[ -]", "_", tidy(str(key))) for key in data)
    return _unique([(_SPELLINGS.get(k, k), v) for k, v in zip(keys, data.values(), strict=True)])


def _header(data: object) -> dict[str, Any]:
    fields = _fields(data) if isinstance(data, dict) else {}
    if tidy(str(fields.get("format", FORMAT))) != FORMAT or "garden" not in fields:
        raise BadGame(f'this is not a game file: it needs "format": "{FORMAT}" and a "garden"')
    version = fields.get("version", VERSION)
    if str(version).strip().removesuffix(".0") != str(VERSION):
        raise BadGame(
            f"this game file is version {quoted(version)}, and this Topiary reads version "
            f"{VERSION}: correct it, or install a newer Topiary"
        )
    return fields


@contextmanager
def _noting(problems: list[str], place: str) -> Iterator[None]:
    """Note a problem and go on, so that all of a file's are named at once."""
    try:
        yield
    except BadGame as error:
        problems.append(f"{place}: {error}")


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadGame("it is missing" if value is None else f"expected text, not {quoted(value)}")
    return value


def _texts(value: object) -> list[str]:
    if isinstance(value, list):
        return [_text(item) for item in value]
    return [] if value is None else split_list(_text(value))


def _garden(rows: object, problems: list[str]) -> dict[Cell, Tile]:
    garden: dict[Cell, Tile] = {}
    if not isinstance(rows, list) or len(rows) != SIZE:
        found = f", not {len(rows)}" if isinstance(rows, list) else ""
        problems.append(f"the garden must be a list of {SIZE} rows{found}")
        return garden
    for row, tiles in enumerate(rows):
        if not isinstance(tiles, list) or len(tiles) != SIZE:
            found = f", not {len(tiles)}" if isinstance(tiles, list) else ""
            problems.append(f"row {row + 1} of the garden must be a list of {SIZE} tiles{found}")
            continue
        for column, typed in enumerate(tiles):
            cell = Cell(row, column)
            with _noting(problems, str(cell)):
                if typed is not None and (tile := parse_garden_tile(_text(typed))):
                    garden[cell] = tile
    return garden


def _visitors(entries: object, problems: list[str]) -> tuple[Visitor, ...]:
    if not isinstance(entries, list | None):
        problems.append('"visitors" must be a list')
        return ()
    visitors = []
    for number, entry in enumerate(entries or (), start=1):
        parts: list[Any] = []
        with _noting(problems, f"visitor {number}"):
            fields = _fields(entry)
            for key, parse in (
                ("colour", parse_colour),
                ("at", parse_cell),
                ("facing", parse_facing),
            ):
                with _noting(problems, f'visitor {number}, "{key}"'):
                    parts.append(parse(_text(fields.get(key))))
        match parts:
            case [colour, at, facing]:
                visitors.append(Visitor(colour, Spot(at, facing)))
    return tuple(visitors)


def _hands(entries: object, game: Game, problems: list[str]) -> dict[str, tuple[Tile, ...]]:
    if not isinstance(entries, dict):
        if entries:
            problems.append('"hands" must give a list of tiles for each colour')
        return {}
    hands: dict[str, list[Tile]] = {}
    for key, typed in entries.items():
        if typed is None:
            continue
        with _noting(problems, f"the hand of {quoted(key)}"):
            colour = parse_colour(_text(key))
            if colour in hands:
                raise BadGame(f"{colour}'s hand is given twice: keep one")
            hands[colour] = []
            for text in _texts(typed):
                with _noting(problems, f"{colour}'s hand"):
                    taken = [tile for hand in hands.values() for tile in hand]
                    hands[colour].append(resolve(parse_tile(text), game, taken))
    return {colour: tuple(hand) for colour, hand in hands.items()}
