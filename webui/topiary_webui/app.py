"""The app factory."""

from __future__ import annotations

from pathlib import Path

from flask import Flask

from topiary.club.companion import Companion
from topiary.storage.files import data_folder
from topiary_webui import box, errors, games, guards, history, live, pyramids
from topiary_webui.network import qr_picture
from topiary_webui.uploads import MOST_UPLOAD_BYTES


def create_app(
    key: str | None = None, folder: Path | None = None, phone_url: str | None = None
) -> Flask:
    """Build the companion. With a `key` it answers the home network, and only to that key."""
    app = Flask(__name__)
    app.config.update(KEY=key, MAX_CONTENT_LENGTH=MOST_UPLOAD_BYTES)
    app.config["PHONE_QR"] = phone_url and qr_picture(phone_url)
    app.extensions.update(companion=Companion.at(folder or data_folder()), cameras=live.Cameras())
    guards.install(app)
    errors.install(app)
    for part in (games, history, box, live, pyramids):
        app.register_blueprint(part.blueprint)
    return app
