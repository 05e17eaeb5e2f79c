"""Kept games and standings as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict
from urllib.parse import urlencode

from topiary.club.records import DamagedGame, Logged, Record
from topiary.club.scoresheets import TOPIARY
from topiary_webui.addresses import address
from topiary_webui.games.summary import Entry, Summary, entry_view, summary


class SeatView(TypedDict):
    colour: str
    name: str | None
    rank: int
    total: int | None


class LoggedView(Entry):
    players: list[SeatView]
    winners: list[str]
    provisional: bool
    final: bool


class DamagedView(TypedDict):
    id: str
    error: str


class GamesView(TypedDict):
    games: list[Summary | LoggedView]
    damaged: list[DamagedView]


def page_of(kind: str, game_id: str) -> str:
    path = f"/games/{game_id}" if kind == TOPIARY else f"/{kind}?{urlencode({'game': game_id})}"
    return address(path)


def listed(game: Record | Logged) -> Summary | LoggedView:
    if isinstance(game, Record):
        return summary(game)
    sheet = game.scoresheet
    return {
        **entry_view(game, sheet.kind, page_of(sheet.kind, game.id)),
        "players": [
            {
                "colour": s.colour,
                "name": s.name or None,
                "rank": sheet.place_of(s),
                "total": s.score,
            }
            for s in sorted(sheet.seats, key=sheet.place_of)
        ],
        "winners": list(sheet.winners),
        "provisional": False,
        "final": True,
    }


def games_view(games: Iterable[Record | Logged | DamagedGame]) -> GamesView:
    view: GamesView = {"games": [], "damaged": []}
    for game in games:
        if isinstance(game, DamagedGame):
            view["damaged"].append({"id": game.id, "error": str(game)})
        else:
            view["games"].append(listed(game))
    return view
