"""The buttons that back up and restore."""

from __future__ import annotations

import json
import tempfile
from contextlib import ExitStack
from dataclasses import asdict
from datetime import date

from flask import Blueprint, Response, render_template, request, send_file

from topiary.club.backup import merging
from topiary.club.backup.reading import open_backup
from topiary.club.backup.writing import write_backup
from topiary_webui.context import Json, companion
from topiary_webui.uploads import uploaded

MOST_UPLOAD_BYTES = 1_000_000_000
"""A larger backup is restored by the command."""
MOST_NAMED = 10
"""Of the damaged things that a backup lacks, as a header must be short. Its manifest has all."""

blueprint = Blueprint("backups", __name__)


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
def restore() -> Json:
    request.max_content_length = MOST_UPLOAD_BYTES
    restored = merging.restore(companion(), open_backup(uploaded("file").stream))
    problem = restored.problem and str(restored.problem)
    return asdict(restored) | {"problem": problem, "said": [*map(str, restored.said)]}
