"""The club's book: History, its players, deleted games, downloads and backups."""

from __future__ import annotations

from flask import Blueprint, Response

from topiary.club.records import DamagedGame, DamagedPicture
from topiary_webui.club import backups, entries, files, history, players
from topiary_webui.errors import refusal

blueprint = Blueprint("club", __name__)
for _part in (history, entries, players, files, backups):
    blueprint.register_blueprint(_part.blueprint)


@blueprint.app_errorhandler(DamagedGame)
@blueprint.app_errorhandler(DamagedPicture)
def damaged(error: DamagedGame | DamagedPicture) -> Response:
    return refusal(error.said, 507, damaged=True)
