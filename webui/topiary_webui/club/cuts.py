"""The part of the history that a request's arguments ask for."""

from __future__ import annotations

import re
from datetime import date

from flask import abort, request

from topiary.club.listing import Bookmark
from topiary.club.nights import Cut
from topiary.club.scoresheets import KINDS, TOPIARY
from topiary.plays.dates import parse_played
from topiary_scorer.notation import BadGame
from topiary_scorer.words import one_of, say
from topiary_webui.context import companion


def asked_cut() -> Cut:
    kind, player = request.args.get("kind") or TOPIARY, request.args.get("player")
    if kind not in KINDS:
        abort(400, say("`kind` is one of {kinds}.", kinds=one_of(KINDS)))
    first, last = _night("from"), _night("to")
    if first and last and last < first:
        first, last = last, first
    return Cut(kind, first, last, companion().roster.find(player).id if player else None)


def asked_limit() -> int | None:
    if not (typed := request.args.get("limit")):
        return None
    if not re.fullmatch("[1-9][0-9]{0,8}", typed):
        abort(400, say("`limit` is a whole number of games, from 1."))
    return int(typed)


def asked_bookmark() -> Bookmark | None:
    if not (typed := request.args.get("after")):
        return None
    played, _, serial = typed.rpartition("_")
    if not re.fullmatch("[0-9]{1,18}", serial):
        abort(400, say("`after` is the `more` of an earlier answer."))
    return Bookmark(played, int(serial))


def cut_json(cut: Cut) -> dict[str, str]:
    """As the arguments that ask for it."""
    values = {"kind": cut.kind, "from": cut.first_night, "to": cut.last_night, "player": cut.player}
    return {name: str(value) for name, value in values.items() if value}


def _night(name: str) -> date | None:
    typed = request.args.get(name)
    try:
        return parse_played(typed).date() if typed else None
    except BadGame as error:
        abort(400, error.said)
