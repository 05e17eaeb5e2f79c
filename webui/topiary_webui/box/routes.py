"""The page, and every change to a box."""

from __future__ import annotations

import io

from flask import Blueprint, Response, abort, render_template, request, send_file

from topiary.boxes import box_file
from topiary.boxes.names import spare_name
from topiary.boxes.refusals import NameTaken, OtherBox, Unusable
from topiary.boxes.renaming import IfTaken
from topiary.companion import lessons
from topiary.storage.names import file_name
from topiary_scorer.notation import split_list
from topiary_scorer.words import say
from topiary_webui.box.view import BoxView, ChangedView, box_view
from topiary_webui.context import companion, json_body
from topiary_webui.errors import refusal
from topiary_webui.uploads import reads_photos, uploaded

MOST_IMPORT_BYTES = 1_000_000_000
_A_YEAR_S = 365 * 24 * 3600

blueprint = Blueprint("box", __name__)


@blueprint.app_errorhandler(OtherBox)
def offer_a_new_box(error: OtherBox) -> Response:
    with companion().boxes.reading() as tables:
        offer = {"unlike": error.name, "name": spare_name(tables.names()), "sets": tables.names()}
    return refusal(error.said, 422, other_box=offer)


@blueprint.app_errorhandler(Unusable)
def explain_the_file(error: Unusable) -> Response:
    return refusal(error.said, 507)


@blueprint.errorhandler(NameTaken)
def ask_before_joining(error: NameTaken) -> Response:
    return refusal(error.said, 422, would_join=error.name, may_join=error.may_join)


@blueprint.get("/box")
def page() -> str:
    view = box_view(request.args.get("set", ""))
    return render_template("box.html", view=view, most_import_bytes=MOST_IMPORT_BYTES)


@blueprint.get("/api/box")
def show() -> BoxView:
    return box_view(request.args.get("set"))


@blueprint.get("/api/box/pictures/<png_hash>.png")
def picture(png_hash: str) -> Response:
    with companion().boxes.reading() as tables:
        png = tables.png(png_hash) or abort(404)
    answer = Response(png, mimetype="image/png")
    answer.cache_control.private, answer.cache_control.max_age = True, _A_YEAR_S
    return answer


@blueprint.post("/api/box/sheet")
@reads_photos
def sheet() -> ChangedView:
    species = split_list(request.form.get("species", "")) or None
    into = request.form.get("set") or None
    taught = lessons.teach_sheet(companion().boxes, uploaded().read(), species, into)
    return {**show(), "changed": taught.name}


@blueprint.post("/api/box/edits")
def edit() -> ChangedView:
    store, changed = companion().boxes, None
    match json_body():
        case {"type": "use", "set": str(name)}:
            store.set_default(changed := store.get(name).name)
        case {"type": "use", "set": None}:
            store.set_default(None)
        case {"type": "new", "set": str(name)}:
            store.set_default(changed := store.create(name).name)
        case {"type": "rename", "set": str(name), "name": str(new)}:
            changed = store.rename(name, new).name
        case {"type": "delete", "set": str(name)}:
            store.delete(name)
        case {"type": "forget", "set": str(name), "lesson": int(number)}:
            changed = store.remove_lesson(name, number).name
        case {"type": "species", "set": str(name), "old": str(old), "new": str(new)} as body:
            swap, join = (body.get(field) is True for field in ("swap", "join"))
            if_taken: IfTaken = "swap" if swap else "join" if join else "ask"
            changed = store.rename_species(name, old, new, if_taken).name
        case {"type": "part", "set": str(name), "species": str(species)}:
            changed = store.part_species(name, species).name
        case {"type": "set aside"}:
            store.set_aside()
        case _:
            abort(
                422,
                say("That is not an edit of the box: its type is unknown, or a field is wrong."),
            )
    return {**show(), "changed": changed}


@blueprint.get("/api/box/file")
def export() -> Response:
    store = companion().boxes
    name = store.get(request.args.get("set", "")).name
    file = io.BytesIO(box_file.export_box(store, name))
    return send_file(file, "application/zip", True, file_name(name, box_file.SUFFIX))


@blueprint.post("/api/box/file")
@reads_photos
def import_() -> ChangedView:
    request.max_content_length = MOST_IMPORT_BYTES
    taught = box_file.import_box(companion().boxes, uploaded("file").stream, or_numbered=True)
    return {**show(), "changed": taught.name}
