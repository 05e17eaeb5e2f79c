"""The roster, and a page for each player."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from flask import Blueprint, Response, abort, render_template

from topiary.club.people import Person
from topiary.club.roster import NameTaken
from topiary.club.standings import Outing, Parts, Rivalry, Scores, career, kinds_of
from topiary_scorer.words import say
from topiary_webui.club.cuts import asked_cut, cut_json
from topiary_webui.context import companion, json_body
from topiary_webui.errors import refusal

blueprint = Blueprint("players", __name__)


class Named(TypedDict):
    id: str
    name: str


class Seated(TypedDict):
    colour: str
    name: str


class NamesView(TypedDict):
    known: list[str]
    regulars: list[Seated]
    last: list[Seated]


class MemberView(Named):
    games: int
    merged: list[Named]


class CareerView(Named):
    cut: dict[str, str]
    kinds: list[str]
    games: int
    wins: int
    win_rate: float | None
    best: int | None
    mean: float | None
    by_size: list[Scores]
    means: Parts
    rivals: list[Rivalry]
    scores: list[Outing]


@blueprint.errorhandler(NameTaken)
def name_taken(error: NameTaken) -> Response:
    return refusal(error.said, 422, holder=_named(error.holder))


@blueprint.get("/api/players")
def names() -> NamesView:
    last, club = companion().history.last_company(), companion().roster
    seats = (last.play.known_seating or last.play.players) if last else ()
    named = last.play.names if last else {}
    return {
        "known": [member.name for member in club.members()],
        "regulars": [{"colour": each.colour, "name": each.name} for each in club.regulars()],
        "last": [{"colour": colour, "name": named.get(colour, "")} for colour in seats],
    }


@blueprint.get("/history/players")
def roster_page() -> str:
    return render_template("club/roster.html", view=roster())


@blueprint.get("/api/roster")
def roster() -> dict[str, list[MemberView]]:
    return {
        "players": [
            {"id": m.id, "name": m.name, "games": m.games, "merged": [*map(_named, m.merged)]}
            for m in companion().roster.members()
        ]
    }


@blueprint.get("/history/players/<path:player_id>")
def page(player_id: str) -> str:
    return render_template("club/player.html", view=record(player_id))


@blueprint.get("/api/players/<path:player_id>")
def record(player_id: str) -> CareerView:
    history, player = companion().history, companion().roster.find(player_id)
    cut = replace(asked_cut(), player=player.id)
    found = career(history, cut, player.id)
    own = found.standing
    return {
        **_named(player),
        "cut": cut_json(cut),
        "kinds": kinds_of(history, player.id),
        "games": own.games,
        "wins": own.wins,
        "win_rate": own.win_rate,
        "best": own.best,
        "mean": own.mean,
        "by_size": own.by_size,
        "means": found.means,
        "rivals": found.rivals,
        "scores": found.outings,
    }


@blueprint.post("/api/players/<path:player_id>/rename")
def rename(player_id: str) -> Named:
    return _named(companion().roster.rename(player_id, _text("name")))


@blueprint.post("/api/players/<path:player_id>/merge")
def merge(player_id: str) -> Named:
    return _named(companion().roster.merge(player_id, _text("into")))


@blueprint.post("/api/players/<path:player_id>/unmerge")
def unmerge(player_id: str) -> Named:
    return _named(companion().roster.unmerge(player_id))


def _named(player: Person) -> Named:
    return {"id": player.id, "name": player.name}


def _text(field: str) -> str:
    if not isinstance(value := json_body().get(field), str):
        abort(400, say("Send `{field}` as text.", field=field))
    return value.encode(errors="replace").decode()
