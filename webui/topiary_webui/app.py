"""The app factory."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from flask import Flask

from topiary.club.companion import Companion
from topiary.storage.files import data_folder
from topiary_webui import (
    addresses,
    box,
    club,
    errors,
    finish,
    games,
    guards,
    home,
    live,
    pyramids,
    speech,
)
from topiary_webui.uploads import MOST_UPLOAD_BYTES


def create_app(
    key: str | None = None, folder: Path | None = None, phone_urls: Sequence[str] = ()
) -> Flask:
    """Build the companion. With a `key` it answers the home network, and only to that key.

    `config["ON_PHONE"]` is for whoever runs the app inside a browser to set.
    """
    app = Flask(__name__)
    app.config.update(KEY=key, MAX_CONTENT_LENGTH=MOST_UPLOAD_BYTES, ON_PHONE=False)
    app.config["PHONE_URLS"] = phone_urls
    app.extensions.update(companion=Companion.at(folder or data_folder()), cameras=live.Cameras())
    for service in (speech, addresses, guards, errors):
        service.install(app)
    for part in (home, games, finish, club, box, live, pyramids):
        app.register_blueprint(part.blueprint)
    return app
