"""Every refusal as one sentence: JSON for the page's scripts, a page for a person."""

from __future__ import annotations

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, NotFound

LOCKED_OUT = (400, 401)
"""These callers can't fetch the stylesheet either, so they get a page that needs none."""


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _explain)


def refusal(message: str, status: int, **more: object) -> Response:
    if request.path.startswith("/api/") or request.method != "GET":
        return make_response(jsonify(error=message, **more), status)
    template = "locked.html" if status in LOCKED_OUT else "error.html"
    return make_response(render_template(template, message=message), status)


def _explain(error: HTTPException) -> Response:
    status, message = error.code or 500, error.description or error.name
    if status == 413:
        megabytes = current_app.config["MAX_CONTENT_LENGTH"] // 1_000_000
        message = f"That upload is over the limit of {megabytes} MB. Send a smaller copy."
    elif status == 500:
        message = "Topiary hit a fault; the terminal that runs it has the details. Try again."
    elif message == NotFound.description:
        message = "There is nothing at this address."
    return refusal(message, status)
