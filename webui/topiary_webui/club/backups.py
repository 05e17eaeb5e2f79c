"""The buttons that back up and restore."""

from __future__ import annotations

import json
import tempfile
from contextlib import ExitStack
from datetime import date
from typing import TypedDict

from flask import Blueprint, Response, render_template, request, send_file

from topiary.club.backup import merging
from topiary.club.backup.outcome import Outcome, Restored
from topiary.club.backup.reading import open_backup
from topiary.club.backup.writing import write_backup
from topiary_webui.addresses import address
from topiary_webui.club.views import page_of
from topiary_webui.context import companion
from topiary_webui.uploads import uploaded

MOST_UPLOAD_BYTES = 1_000_000_000
"""A larger backup is restored by the command."""
MOST_NAMED = 10
"""Of the damaged things that a backup lacks, as a header must be short. Its manifest has all."""

blueprint = Blueprint("backups", __name__)


class Link(TypedDict):
    id: str
    title: str
    page: str


class Part(TypedDict):
    said: str
    games: list[Link]


class RestoredView(TypedDict):
    added: int
    known: int
    advanced: int
    forked: int
    removed: int
    boxes: int
    problem: str | None
    parts: list[Part]


@blueprint.get("/history/backup")
def page() -> str:
    return render_template("club/backup.html", most_bytes=MOST_UPLOAD_BYTES)


@blueprint.get("/api/backup")
def backup() -> Response:
    """Written whole before it is sent, so that a fault is a refusal and never half a zip."""
    with ExitStack() as unless_sent:
        stream = unless_sent.enter_context(tempfile.TemporaryFile())
        taken = write_backup(companion(), stream)
        size = stream.tell()
        stream.seek(0)
        name = f"topiary-backup-{date.today()}{'-incomplete' if taken.left_out else ''}.zip"
        response = send_file(stream, "application/zip", as_attachment=True, download_name=name)
        unless_sent.pop_all()
    response.content_length = size
    response.headers["Cache-Control"] = "no-store"
    response.headers["Topiary-Left-Out"] = json.dumps([*map(str, taken.left_out[:MOST_NAMED])])
    return response


@blueprint.post("/api/restore")
def restore() -> RestoredView:
    request.max_content_length = MOST_UPLOAD_BYTES
    with open_backup(uploaded("file").stream) as opened:
        restored = merging.restore(companion(), opened)
    counts = restored.counts
    return {
        "added": counts["added"],
        "known": counts["known"],
        "advanced": counts["changed"] + counts["mended"],
        "forked": counts["both changed"],
        "removed": counts["removed"],
        "boxes": len(restored.boxes),
        "problem": str(restored.problem) if restored.problem else None,
        "parts": [
            {"said": str(said), "games": _links(restored, outcome) if outcome else []}
            for said, outcome in restored.parts()
        ],
    }


@blueprint.post("/api/history/set-aside")
def set_aside() -> dict[str, str | None]:
    """Only a history that cannot be opened at all is set aside."""
    path = companion().history.set_aside_if_ruined()
    return {"set_aside": path.name if path else None}


def _links(restored: Restored, outcome: Outcome) -> list[Link]:
    deleted = outcome in ("removed", "kept deleted")
    return [
        {
            "id": game.id,
            "title": str(game.title),
            "page": address("/history/deleted") if deleted else page_of(game.kind, game.id),
        }
        for game in restored.games.get(outcome, ())
    ]
