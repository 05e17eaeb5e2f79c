"""Every refusal in words: JSON for the page's scripts, a page for a person."""

from __future__ import annotations

from functools import partial

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, InternalServerError

from topiary.club.records import Missing
from topiary.storage.faults import NO_ROOM, Damaged, StorageFault
from topiary_scorer.words import Refusal, Words, joined, say, sentence
from topiary_vision.doors.install import BrokenInstall, check_install
from topiary_webui.context import companion

STATUSES = {
    Refusal: 422,
    Missing: 404,
    StorageFault: 507,
    BrokenInstall: 500,
}
LOCKED_OUT = (400, 401)
"""These callers can't fetch the stylesheet either, so they get a page that needs none."""


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _explain)
    app.register_error_handler(InternalServerError, _explain_fault)
    for kind, status in STATUSES.items():
        app.register_error_handler(kind, partial(_pass_on, status))


def refusal(said: Words, status: int, **more: object) -> Response:
    message = sentence(said)
    if request.path.startswith("/api/") or request.method != "GET":
        return make_response(jsonify(error=message, **more), status)
    template = "locked.html" if status in LOCKED_OUT else "error.html"
    return make_response(render_template(template, message=message, status=status, **more), status)


def _pass_on(status: int, error: Refusal) -> Response:
    if isinstance(error, Damaged) and error.path == companion().history.database.path:
        advice = say("Open History to set it aside and restore a backup.")
        said = say("{path} is damaged, and has been left as it is.", path=str(error.path))
        return refusal(joined([said, advice], "sentences"), status, ruined=True)
    return refusal(error.said, status)


def _explain(error: HTTPException) -> Response:
    status = error.code or 500
    said: Words
    if error.description and error.description != type(error).description:
        said = error.description
    elif status == 413:
        megabytes = (request.max_content_length or 0) // 1_000_000
        said = say(
            "That upload is over the limit of {most} MB. Send a smaller copy.", most=megabytes
        )
    elif status == 404:
        said = say("There is nothing at this address.")
    else:
        said = say("Topiary refused that ({status}).", status=status)
    return refusal(said, status)


def _explain_fault(error: InternalServerError) -> Response:
    cause = error.original_exception
    if isinstance(cause, OSError) and cause.errno in NO_ROOM:
        return refusal(say("The disk is full. Make some room and try again."), 507)
    try:
        check_install()
    except BrokenInstall as broken:
        return _pass_on(500, broken)
    if current_app.config["ON_PHONE"]:
        return refusal(say("Topiary hit a fault. Try again, or close it and open it afresh."), 500)
    return refusal(
        say("Topiary hit a fault; the terminal that runs it has the details. Try again."), 500
    )
