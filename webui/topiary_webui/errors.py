"""Every refusal as one sentence: JSON for the page's scripts, a page for a person."""

from __future__ import annotations

from functools import partial

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, NotFound

from topiary import BadGame, BadSet, Unreadable
from topiary.club.history import Missing, StorageFault

STATUSES = {BadGame: 422, BadSet: 422, Unreadable: 422, Missing: 404, StorageFault: 507}
LOCKED_OUT = (400, 401)
"""These callers can't fetch the stylesheet either, so they get a page that needs none."""


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _explain)
    for kind, status in STATUSES.items():
        app.register_error_handler(kind, partial(_pass_on, status))


def refusal(message: str, status: int, **more: object) -> Response:
    if request.path.startswith("/api/") or request.method != "GET":
        return make_response(jsonify(error=message, **more), status)
    template = "locked.html" if status in LOCKED_OUT else "error.html"
    return make_response(render_template(template, message=message), status)


def _pass_on(status: int, error: Exception) -> Response:
    message = str(error)
    return refusal(
        message[:1].upper() + message[1:] + ("" if message[-1:] in ".?" else "."), status
    )


def _explain(error: HTTPException) -> Response:
    status, message = error.code or 500, error.description or error.name
    if status == 413:
        megabytes = (request.max_content_length or 0) // 1_000_000
        message = f"That upload is over the limit of {megabytes} MB. Send a smaller copy."
    elif status == 500:
        message = "Topiary hit a fault; the terminal that runs it has the details. Try again."
    elif message == NotFound.description:
        message = "There is nothing at this address."
    return refusal(message, status)
