"""The first page, and the sign of life that a page which has lost the server waits for."""

from __future__ import annotations

from flask import Blueprint, current_app, render_template

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    urls = current_app.config["PHONE_URLS"]
    return render_template("home.html", qr_code=_qr_code(urls[0]) if urls else None)


@blueprint.get("/more")
def more() -> str:
    return render_template("more.html")


@blueprint.get("/api/alive")
def alive() -> dict[str, bool]:
    return {"alive": True}


def _qr_code(url: str) -> str:
    from topiary_webui.qr_codes import qr_picture  # Slow to load, and seldom needed.

    return qr_picture(url)
