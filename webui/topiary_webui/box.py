"""My box: the default taught set, what it knows, and teaching it from a sheet."""

from __future__ import annotations

from base64 import b64encode

from flask import Blueprint, abort, render_template, request

from topiary.boxes import lessons
from topiary.boxes.sets import TILES_IN_A_BOX, TaughtSet
from topiary_scorer.garden import NUMBERS, Tile
from topiary_scorer.notation import split_list
from topiary_webui.context import companion, json_body
from topiary_webui.game_view import Json
from topiary_webui.uploads import reads_photos, uploaded

blueprint = Blueprint("box", __name__)


@blueprint.get("/box")
def page() -> str:
    return render_template("box.html", view=show())


@blueprint.get("/api/box")
def show() -> Json:
    taught = companion().sets.choose()
    return {
        "name": taught and taught.name,
        "known": taught.known if taught else 0,
        "of": TILES_IN_A_BOX,
        "species": _species(taught) if taught else [],
        "lessons": [
            {
                "number": lesson.number,
                "source": lesson.source,
                "page": _page_of(lesson.source),
                "taught": lesson.taught.isoformat(),
                "tiles": len(lesson.tiles),
            }
            for lesson in (taught.lessons if taught else ())
        ],
        "sets": [each.name for each in companion().sets.all()],
    }


@blueprint.post("/api/box/sheet")
@reads_photos
def sheet() -> Json:
    species = split_list(request.form.get("species", "")) or None
    lessons.teach_sheet(companion(), uploaded().read(), species)
    return show()


@blueprint.post("/api/box/edits")
def edit() -> Json:
    sets = companion().sets
    match json_body():
        case {"type": "use", "set": str() | None as name}:
            sets.set_default(name)
        case {"type": "new", "set": str(name)}:
            sets.set_default(sets.create(name).name)
        case {"type": "forget", "set": str(name), "lesson": int(number)}:
            sets.remove_lesson(name, number)
        case {"type": "species", "set": str(name), "old": str(old), "new": str(new)}:
            sets.rename_species(name, old, new)
        case _:
            abort(422, "That is not an edit of the box: its type is unknown, or a field is wrong.")
    return show()


def _page_of(source: str) -> str | None:
    game_id = lessons.game_of(source)
    return game_id and f"/games/{game_id}"


def _species(taught: TaughtSet) -> list[Json]:
    pictures = {
        tile: f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
        for tile, jpeg in lessons.thumbnails(companion(), taught).items()
    }
    return [
        {"name": name, "pictures": [pictures.get(Tile(name, number)) for number in NUMBERS]}
        for name in taught.species
    ]
