"""A game, and the roster, as the JSON in a backup. Reading raises `ValueError` for any damage."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from cattrs.preconf.json import make_converter

from topiary.club.people import Player
from topiary.club.records import DamagedGame
from topiary.club.rows import Row
from topiary.club.scoresheets import KINDS
from topiary.club.versions import Step
from topiary.plays.dates import parse_played, written
from topiary.plays.names import parse_player_name
from topiary.storage.stamps import is_stamp, stamp_at

PICTURE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")
MOST_REVISION = 1_000_000_000
_ID = re.compile(r"[0-9a-f]{12}")
_LONG_AGO = stamp_at(2, "")

_converter = make_converter(detailed_validation=False)
_converter.register_structure_hook(datetime, lambda text, _: parse_played(text))
_converter.register_structure_hook(Step, lambda data, _: _step(*data))


@dataclass(frozen=True, slots=True)
class Packed:
    row: Row
    steps: list[Step]
    unstamped: bool = False
    """It is from a backup of version 1, which did not say when each fact was changed."""
    pictures: dict[str, bytes] = field(default_factory=dict)


def game_json(game: Packed) -> bytes:
    return json.dumps({"row": _converter.unstructure(game.row), "steps": game.steps}).encode()


def read_game(content: bytes, number: int) -> Packed:
    """`number` counts the games of the backup."""
    data = json.loads(content)
    if "row" not in data:
        data |= {"row": _row_of_version_1(data, number), "unstamped": True}
    game = _converter.structure({**data, "pictures": {}}, Packed)
    row = game.row
    versions: list[Row | Step] = [row, *game.steps]
    ids = (row.id, *(each for version in versions for each in version.players.values()))
    if not (
        row.kind in KINDS
        and (row.text or row.deleted)
        and all(map(_ID.fullmatch, ids))
        and all(map(is_stamp, row.stamps.values()))
        and all(0 < version.revision < MOST_REVISION for version in versions)
    ):
        raise ValueError("not a game")
    try:
        if row.text:
            row.content()
    except DamagedGame:
        raise ValueError("not a record") from None
    return game


def players_json(players: list[Player]) -> bytes:
    return json.dumps([each._asdict() for each in players], ensure_ascii=False, indent=2).encode()


def read_players(content: bytes) -> list[Player]:
    return [_player(each) for each in list(json.loads(content))]


def _step(revision: int, text: str, players: dict[str, str], played: str | None) -> Step:
    return Step(int(revision), "" + text, dict(players), played and written(parse_played(played)))


def _row_of_version_1(data: dict[str, Any], number: int) -> dict[str, Any]:
    return data | {
        "text": data["record"],
        "serial": number,
        "same_as": [data["duplicate_of"]] if data["duplicate_of"] else [],
        "seen": [*data["stamps"], data["stamp"]],
        "stamps": {},
    }


def _player(data: dict[str, Any]) -> Player:
    into = data["merged_into"]
    named = data.get("named", _LONG_AGO if data.get("renamed") else "")
    merged = data.get("merged", _LONG_AGO if into else "")
    player = Player(data["id"], parse_player_name(data["name"]), named, into, merged)
    ids_sound = _ID.fullmatch(player.id) and _ID.fullmatch(into or player.id)
    if not (player.name and ids_sound and is_stamp(named) and is_stamp(merged)):
        raise ValueError("not a player")
    return player
