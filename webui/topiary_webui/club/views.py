"""Kept games and standings as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from urllib.parse import urlencode

from topiary.club.nights import night_of
from topiary.club.records import Damaged, Logged, Record
from topiary.club.results import TOPIARY
from topiary.club.standings import Standing
from topiary_webui.addresses import address
from topiary_webui.context import Json
from topiary_webui.games.summary import summary


def entry_json(game: Record | Logged) -> Json:
    view = summary(game) | {"kind": TOPIARY} if isinstance(game, Record) else _logged_json(game)
    return view | {"night": night_of(game.played).isoformat(), "spare": game.spare}


def games_json(games: Iterable[Record | Logged | Damaged]) -> Json:
    sound, damaged = [], []
    for game in games:
        if isinstance(game, Damaged):
            damaged.append({"id": game.id, "error": str(game)})
        else:
            sound.append(entry_json(game))
    return {"games": sound, "damaged": damaged}


def standings_json(table: list[Standing]) -> Json:
    """Programs have always been given nameless colours too. The page ranks only people."""
    return {
        "standings": [
            {"name": each.name, "games": each.games, "wins": each.wins, "best": each.best}
            for each in table
        ],
        "rankings": [
            {**each._asdict(), "win_rate": each.wins / each.games} for each in table if each.player
        ],
    }


def _logged_json(game: Logged) -> Json:
    result = game.result
    players = [
        {"colour": s.colour, "name": s.name or None, "rank": result.place_of(s), "total": s.score}
        for s in sorted(result.seats, key=result.place_of)
    ]
    return {
        "id": game.id,
        "kind": result.kind,
        "revision": game.revision,
        "page": address(f"/{result.kind}?{urlencode({'game': game.id})}"),
        "played": game.played.isoformat(),
        "source": game.source,
        "players": players,
        "winners": result.winners,
        "provisional": False,
        "final": True,
        "counts": game.counts,
        "separate": game.separate,
        **({"duplicate_of": game.duplicate_of} if game.duplicate_of else {}),
    }
