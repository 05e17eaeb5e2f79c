"""The app factory."""

from __future__ import annotations

from flask import Flask, render_template

from webui import errors, guards
from webui.uploads import MOST_UPLOAD_BYTES


def create_app(key: str | None = None) -> Flask:
    """Build the companion. With a `key` it answers the home network, and only to that key."""
    app = Flask(__name__)
    app.config.update(KEY=key, MAX_CONTENT_LENGTH=MOST_UPLOAD_BYTES)
    guards.install(app)
    errors.install(app)
    app.add_url_rule("/", "home", lambda: render_template("base.html"))
    return app
