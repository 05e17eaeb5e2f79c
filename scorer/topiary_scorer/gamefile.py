"""The game file: forgiving to read, and written one garden row to a line."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from topiary_scorer.checks import faults, long_hand
from topiary_scorer.garden import (
    CELLS,
    SIZE,
    SPOTS,
    TILES_IN_BOX,
    Cell,
    Game,
    Spot,
    Tile,
    Turn,
    Visitor,
)
from topiary_scorer.hands import as_meant, resolve
from topiary_scorer.json_text import parse_json, unique_keys
from topiary_scorer.notation import (
    FACE_DOWN,
    BadGame,
    match_species,
    parse_cell,
    parse_colour,
    parse_facing,
    parse_garden_tile,
    parse_tile,
    quoted,
    split_list,
    split_tiles,
    tidy,
)
from topiary_scorer.turns.mending import mended
from topiary_scorer.words import Colour, Value, Words, say

FORMAT = "topiary-game"
VERSION = 1

_FIELDS = ("format", "version", "garden", "visitors", "hands", "turn_order", "turns")
_SPELLINGS = {"color": "colour", "turnorder": "turn_order"}
_MISSPELT_FIELD_LIKENESS = 0.8
_MOST_FIELDS = 100


def to_dict(game: Game) -> dict[str, Any]:
    tiles = [str(game.garden.get(cell, FACE_DOWN)) for cell in CELLS]
    data: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "garden": [tiles[start : start + SIZE] for start in range(0, len(tiles), SIZE)],
        "visitors": [_written(visitor) for visitor in game.visitors],
    }
    if game.hands:
        data["hands"] = {colour: list(map(str, hand)) for colour, hand in game.hands.items()}
    if game.turn_order:
        data["turn_order"] = list(game.turn_order)
    if game.turns:
        data["turns"] = [
            {**_written(turn.visitor), "turned": turn.turned and str(turn.turned)}
            for turn in game.turns
        ]
    return data


def _written(visitor: Visitor) -> dict[str, str]:
    spot = visitor.spot
    return {"colour": visitor.colour, "at": str(spot.at), "facing": spot.facing.name}


def dumps(game: Game) -> str:
    return text_of(to_dict(game))


def text_of(data: dict[str, Any]) -> str:
    def written(value: Any) -> str:
        if isinstance(value, list) and value and not isinstance(value[0], str):
            return "[\n" + ",\n".join(f"    {written(item)}" for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    fields = (f'  "{key}": {written(value)}' for key, value in data.items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def loads(content: str | bytes, *, allow_faults: bool = False) -> Game:
    """Read a game file, or one line of `--json` output. Raise `BadGame` with every problem."""
    return from_dict(within(parse_json(content)), allow_faults=allow_faults, typed=True)


def within(data: Any) -> Any:
    """The `game` of a line of `--json` output, or else the data itself."""
    is_line = isinstance(data, dict) and "garden" not in data and isinstance(data.get("game"), dict)
    return data["game"] if is_line else data


def from_dict(data: object, *, allow_faults: bool = False, typed: bool = False) -> Game:
    """Read parsed JSON. An impossible game is refused too, unless `allow_faults`.

    Hands that a person has `typed` are read as they were meant; stored ones, to the letter.
    """
    fields = _header(data)
    problems = list(_misspelt(fields))
    garden = _garden(fields["garden"], problems)
    if not allow_faults:
        garden = _in_one_language(garden)
    game = Game(garden, _visitors(fields.get("visitors"), problems))
    game = replace(game, hands=_hands(fields.get("hands"), game, problems, typed))
    with _noting(problems, "turn_order"):
        order = _texts(fields.get("turn_order"))
        _refuse_past(len(SPOTS), "turn_order", len(order))
        game = replace(game, turn_order=tuple(map(parse_colour, order)))
    game = replace(game, turns=_turns(fields.get("turns"), problems))
    if not allow_faults:
        problems += [fault.said for fault in faults(game)]
    if problems:
        raise BadGame(*problems)
    return game if allow_faults else mended(game)


def is_game_file(content: bytes) -> bool:
    """Whether this is meant as a game file, even a broken one, and not some other JSON."""
    try:
        data = parse_json(content)
        fields = _fields(data) if isinstance(data, dict) else {}
    except BadGame:
        letters = content.replace(b"\0", b"").lower()  # as ASCII, whatever the encoding
        return FORMAT.encode() in letters and b'"source"' not in letters
    if "format" in fields:
        return tidy(str(fields["format"])) == FORMAT
    return "garden" in fields and "visitors" in fields


def _fields(data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise BadGame(say("expected fields in braces, not {value}", value=quoted(data)))
    keys = (re.sub("[ -]", "_", tidy(str(key))) for key in data)
    pairs = zip(keys, data.values(), strict=True)
    return unique_keys([(_SPELLINGS.get(key, key), value) for key, value in pairs])


def _header(data: object) -> dict[str, Any]:
    fields = _fields(data) if isinstance(data, dict) else {}
    if tidy(str(fields.get("format", FORMAT))) != FORMAT or "garden" not in fields:
        raise BadGame(
            say('this is not a game file: it needs "format": "topiary-game" and a "garden"')
        )
    version = fields.get("version", VERSION)
    if tidy(str(version)).removesuffix(".0") != str(VERSION):
        raise BadGame(
            say(
                "this game file is version {version}, and this Topiary reads version {ours}: "
                "correct it, or install a newer Topiary",
                version=quoted(version),
                ours=VERSION,
            )
        )
    return fields


def _misspelt(fields: dict[str, Any]) -> Iterator[Words]:
    absent = [field for field in _FIELDS if field not in fields]
    for key in sorted(fields.keys() - _FIELDS)[:_MOST_FIELDS]:
        for meant in get_close_matches(key, absent, 1, _MISSPELT_FIELD_LIKENESS):
            yield say('there is no field {key}: write "{meant}"', key=quoted(key), meant=meant)


def _refuse_past(most: int, field: str, count: int) -> None:
    """Past what any table holds, entries are not looked at one by one."""
    if count > most:
        raise BadGame(
            say(
                '"{field}" has {count} entries, and no game has more than {most}',
                field=field,
                count=count,
                most=most,
            )
        )


@contextmanager
def _noting(problems: list[Words], place: Value) -> Iterator[None]:
    """Note a problem and go on, so that all of a file's are named at once."""
    try:
        yield
    except BadGame as error:
        problems.append(say("{place}: {problem}", place=place, problem=error.said))


def _text(value: object) -> str:
    if value is None:
        raise BadGame(say("it is missing"))
    if not isinstance(value, str):
        raise BadGame(say("expected text, not {value}", value=quoted(value)))
    return value


def _texts(value: object) -> list[str]:
    if isinstance(value, list):
        return [_text(item) for item in value]
    return [] if value is None else split_list(_text(value))


def _garden(rows: object, problems: list[Words]) -> dict[Cell, Tile]:
    garden: dict[Cell, Tile] = {}
    if not isinstance(rows, list) or len(rows) != SIZE:
        count = len(rows) if isinstance(rows, list) else quoted(rows)
        problems.append(say("the garden must be a list of 5 rows, not {found}", found=count))
        return garden
    for row, tiles in enumerate(rows):
        if not isinstance(tiles, list) or len(tiles) != SIZE:
            problems.append(
                say(
                    "row {row} of the garden must be a list of 5 tiles, not {found}",
                    row=row + 1,
                    found=len(tiles) if isinstance(tiles, list) else quoted(tiles),
                )
            )
            continue
        for column, typed in enumerate(tiles):
            cell = Cell(row, column)
            with _noting(problems, cell):
                if typed is not None and (tile := parse_garden_tile(_text(typed))):
                    garden[cell] = tile
    return garden


def _in_one_language(garden: dict[Cell, Tile]) -> dict[Cell, Tile]:
    """A species typed both as `whale` and as `鯨魚` keeps the name that comes first."""
    names: dict[str, str] = {}
    for tile in garden.values():
        meant = match_species(tile.species, names.values())
        names[tile.species] = meant if meant in names.values() else tile.species
    return {cell: Tile(names[tile.species], tile.number) for cell, tile in garden.items()}


def _visitors(entries: object, problems: list[Words]) -> tuple[Visitor, ...]:
    if not isinstance(entries, list | None):
        problems.append(say('"visitors" must be a list'))
        return ()
    _refuse_past(len(SPOTS), "visitors", len(entries or ()))
    visitors = []
    for number, entry in enumerate(entries or (), start=1):
        parts: list[Any] = []
        with _noting(problems, say("visitor {number}", number=number)):
            fields = _fields(entry)
            for key, parse in (
                ("colour", parse_colour),
                ("at", parse_cell),
                ("facing", parse_facing),
            ):
                with _noting(problems, say('visitor {number}, "{key}"', number=number, key=key)):
                    parts.append(parse(_text(fields.get(key))))
        match parts:
            case [colour, at, facing]:
                visitors.append(Visitor(colour, Spot(at, facing)))
    return tuple(visitors)


def _turns(entries: object, problems: list[Words]) -> tuple[Turn, ...]:
    if not isinstance(entries, list | None):
        problems.append(say('"turns" must be a list'))
        return ()
    _refuse_past(len(SPOTS), "turns", len(entries or ()))
    turns = []
    for number, entry in enumerate(entries or (), start=1):
        with _noting(problems, say("turn {number}", number=number)):
            fields = _fields(entry)
            missing = [key for key in ("colour", "at", "facing") if fields.get(key) is None]
            if missing:
                raise BadGame(say('"{key}" is missing', key=missing[0]))
            spot = Spot(parse_cell(_text(fields["at"])), parse_facing(_text(fields["facing"])))
            turned = fields.get("turned")
            cell = None if turned in (None, "", FACE_DOWN) else parse_cell(_text(turned))
            turns.append(Turn(Visitor(parse_colour(_text(fields["colour"])), spot), cell))
    return tuple(turns)


def _hands(
    entries: object, game: Game, problems: list[Words], forgiving: bool
) -> dict[str, tuple[Tile, ...]]:
    if not isinstance(entries, dict):
        if entries:
            problems.append(say('"hands" must give a list of tiles for each colour'))
        return {}
    _refuse_past(len(SPOTS), "hands", len(entries))
    typed: dict[str, list[str]] = {}
    for key, texts in entries.items():
        with _noting(problems, say("the hand of {key}", key=quoted(key))):
            if texts is not None:
                colour = parse_colour(_text(key))
                if colour in typed:
                    raise BadGame(
                        say("{colour}'s hand is given twice: keep one", colour=Colour(colour))
                    )
                items = texts if isinstance(texts, list) else [texts]
                split = split_tiles if forgiving else lambda text: [text]
                typed[colour] = [tile for item in items for tile in split(_text(item))]
    for colour, texts in typed.items():
        if len(texts) > TILES_IN_BOX:
            raise BadGame(long_hand(colour, len(texts)))
    _refuse_past(TILES_IN_BOX, "hands", sum(map(len, typed.values())))
    hands: dict[str, list[Tile]] = {colour: [] for colour in typed}
    for colour, texts in typed.items():
        for text in texts:
            with _noting(problems, say("{colour}'s hand", colour=Colour(colour))):
                taken = [tile for hand in hands.values() for tile in hand]
                read = as_meant if forgiving else resolve
                hands[colour].append(read(parse_tile(text), game, taken))
    return {colour: tuple(hand) for colour, hand in hands.items()}
