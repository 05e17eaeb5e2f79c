"""The first page, and the sign of life that a page which has lost the server waits for."""

from __future__ import annotations

from contextlib import suppress

from flask import Blueprint, current_app, render_template, request

from topiary.club.records import Record
from topiary_scorer.words import Refusal
from topiary_webui.context import Json, companion

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    asked = request.args.get("players")
    last = _last_company(asked)
    urls = current_app.config["PHONE_URLS"]
    return render_template(
        "home.html",
        company=last,
        again=last is not None and last.id == asked,
        qr_code=_qr_code(urls[0]) if urls else None,
    )


@blueprint.get("/more")
def more() -> str:
    return render_template("more.html")


@blueprint.get("/api/alive")
def alive() -> Json:
    return {"alive": True}


def _qr_code(url: str) -> str:
    from topiary_webui.qr_codes import qr_picture  # Slow to load, and seldom needed.

    return qr_picture(url)


def _last_company(asked: str | None) -> Record | None:
    """The game asked for, else the last with players. Damage is for History to speak of."""
    with suppress(Refusal):
        history = companion().history
        record = history.get(asked) if asked and history.has(asked) else history.last_company()
        return record if record and record.play.company else None
    return None
