"""Addresses that hold when the app runs under a path prefix, as it does on a phone."""

from __future__ import annotations

import mimetypes

from flask import Flask, request, url_for

_FILE_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
"""Python otherwise asks Windows' registry, which may call a script `text/plain`."""


def install(app: Flask) -> None:
    app.jinja_env.globals.update(address=address, static=static)
    for ending, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, ending)


def address(path: str) -> str:
    """The address of one of the app's paths, such as `/history`."""
    return request.script_root + path


def static(name: str) -> str:
    return url_for("static", filename=name)
