"""The first page, and the sign of life that a page which has lost the server waits for."""

from __future__ import annotations

from flask import Blueprint, render_template, request

from topiary.club.standings import last_company
from topiary_webui.context import companion

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    records = companion().history.records()
    asked = next((r for r in records if r.id == request.args.get("players")), None)
    last = last_company([asked] if asked else records)
    return render_template("home.html", company=last, again=asked is not None)


@blueprint.get("/api/alive")
def alive() -> dict[str, bool]:
    return {"alive": True}
