"""The page that passes the app's link on to the next table."""

from __future__ import annotations

from flask import Blueprint, current_app, render_template

blueprint = Blueprint("sharing", __name__, template_folder="templates")


@blueprint.get("/share")
def page() -> str:
    from topiary_webui.qr_codes import qr_picture  # Slow to load, and seldom needed.

    link = current_app.config["APP_LINK"]
    return render_template("share.html", link=link, qr_code=qr_picture(link))
