"""History: the games night by night, and their standings."""

from __future__ import annotations

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from topiary.club import listing
from topiary.club.nights import Cut
from topiary.club.standings import Standing, standings
from topiary_webui.addresses import address
from topiary_webui.club.cuts import asked_bookmark, asked_cut, asked_limit, cut_json
from topiary_webui.club.views import GamesView, games_view
from topiary_webui.context import companion

blueprint = Blueprint("history", __name__)


class HistoryView(GamesView):
    more: str | None
    standings: list[Standing]
    rankings: list[Standing]
    """The standings without the colours that nobody was named for."""


@blueprint.get("/history")
def page() -> str:
    history, cut = companion().history, asked_cut()
    view = {
        "first": _games(cut, listing.PART_GAMES),
        "cut": cut_json(cut),
        "kinds": listing.kinds_played(history),
        "players": [{"id": each.id, "name": each.name} for each in companion().roster.members()],
        "part": listing.PART_GAMES,
    }
    to_check = listing.count_to_check(history)
    many = to_check == listing.MOST_COUNTED
    return render_template("club/history.html", view=view, to_check=to_check, many=many)


@blueprint.get("/history/next")
def next_to_check() -> Response:
    game_id = listing.next_to_check(companion().history, request.args.get("after"))
    return redirect(address(f"/games/{game_id}?checking" if game_id else "/history"))


@blueprint.get("/api/games")
def games() -> HistoryView:
    return _games(asked_cut(), asked_limit(), asked_bookmark())


def _games(cut: Cut, limit: int | None, after: listing.Bookmark | None = None) -> HistoryView:
    history = companion().history
    part = None if limit is None else listing.part(history, cut, limit, after)
    table = standings(history, cut)
    return {
        **games_view(part.games if part else listing.every(history, cut, after)),
        "more": str(part.more) if part and part.more else None,
        "standings": table,
        "rankings": [each for each in table if each.player],
    }
