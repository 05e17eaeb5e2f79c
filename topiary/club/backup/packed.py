"""A game, and the roster, as the JSON in a backup. Reading raises `ValueError` for any damage."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any

from topiary.club.people import Player
from topiary.club.records import Damaged
from topiary.club.results import KINDS
from topiary.club.rows import Row
from topiary.club.versions import Step
from topiary.plays.dates import parse_played, written
from topiary.plays.names import parse_player_name

PICTURE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")
MOST_REVISION = 1_000_000_000

_ID = re.compile(r"[0-9a-f]{12}")


@dataclass(frozen=True, slots=True)
class Packed:
    row: Row
    duplicate_of: str | None
    stamps: list[str]
    steps: list[Step]
    pictures: dict[str, bytes] = field(default_factory=dict)


def game_json(game: Packed) -> bytes:
    row = game.row
    return json.dumps(
        {
            "id": row.id,
            "kind": row.kind,
            "revision": row.revision,
            "played": written(row.played),
            "source": row.source,
            "record": row.text,
            "players": row.players,
            "lesson": row.lesson,
            "origin": row.origin,
            "duplicate_of": game.duplicate_of,
            "separate": bool(row.separate),
            "stamp": row.stamp,
            "stamps": game.stamps,
            "steps": game.steps,
        }
    ).encode()


def read_game(content: bytes) -> Packed:
    match data := json.loads(content):
        case {
            "id": game_id, "kind": kind, "revision": revision, "played": played,
            "source": str(source), "record": str(text), "players": players,
            "lesson": str() | None as lesson, "origin": str() | None as origin,
            "duplicate_of": str() | None, "separate": bool(separate),
            "stamp": str(stamp), "stamps": list(stamps), "steps": list(steps),
        } if kind in KINDS and all(isinstance(each, str) for each in stamps):  # fmt: skip
            row = Row(
                _id(game_id), kind, _revision(revision), parse_played(played), source, text,
                _players(players), lesson, origin, separate, stamp,
            )  # fmt: skip
            try:
                row.content()
            except Damaged:
                raise ValueError("not a record") from None
            return Packed(row, data["duplicate_of"], [*stamps, stamp], [*map(_step, steps)])
    raise ValueError("not a game")


def players_json(players: list[Player]) -> bytes:
    listed = [{**player._asdict(), "renamed": bool(player.renamed)} for player in players]
    return json.dumps(listed, ensure_ascii=False, indent=2).encode()


def read_players(content: bytes) -> list[Player]:
    if not isinstance(listed := json.loads(content), list):
        raise ValueError("not a roster")
    return [_player(each) for each in listed]


def _player(data: Any) -> Player:
    match data:
        case {"id": each, "name": str(name), "renamed": bool(renamed), "merged_into": into}:
            if name := parse_player_name(name):
                return Player(_id(each), name, renamed, None if into is None else _id(into))
    raise ValueError("not a player")


def _step(data: object) -> Step:
    match data:
        case [revision, str(text), players, played]:
            when = None if played is None else written(parse_played(played))
            return Step(_revision(revision), text, _players(players), when)
    raise ValueError("not a step")


def _players(data: object) -> dict[str, str]:
    if not isinstance(data, dict):
        raise ValueError("not a game's players")
    return {colour: _id(player) for colour, player in data.items()}


def _revision(data: object) -> int:
    if not (isinstance(data, int) and 0 < data < MOST_REVISION):
        raise ValueError("not a revision")
    return data


def _id(data: object) -> str:
    if not (isinstance(data, str) and _ID.fullmatch(data)):
        raise ValueError("not an id")
    return data
