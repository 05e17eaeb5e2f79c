"""The Treehouse page and its routes."""

from __future__ import annotations

from flask import Blueprint, abort, render_template

from topiary.pyramids.photos import read_trio_photo
from topiary.pyramids.treehouse import TreehouseReport
from topiary_scorer.pyramids.moves import Face, parse_face
from topiary_scorer.pyramids.pieces import COLOURS, BadPyramids, parse_colour
from topiary_scorer.pyramids.treehouse import Table, usual_house
from topiary_scorer.pyramids.trio import FIRST_HOUSE, TREE, parse_trio
from topiary_scorer.pyramids.turns import judge, judge_on_house
from topiary_webui.context import json_body
from topiary_webui.pyramids.fields import Json, data_url, items, optional_text, text
from topiary_webui.pyramids.treehouse_view import editor_view, table_view, trio_view
from topiary_webui.uploads import reads_photos, uploaded

MOST_TRIOS = 24

blueprint = Blueprint("treehouse", __name__)


@blueprint.get("/treehouse")
def page() -> str:
    facts = {
        "colours": COLOURS,
        "faces": [str(face) for face in Face],
        "tree": trio_view(TREE),
        "house": trio_view(FIRST_HOUSE),
    }
    return render_template("pyramids/treehouse.html", facts=facts)


@blueprint.post("/api/treehouse")
def table() -> Json:
    body = json_body()
    roll, roller = optional_text(body, "roll"), optional_text(body, "roller")
    face = parse_face(roll) if roll else None
    return table_view(TreehouseReport(_table(body)).rolled(face, roller and parse_colour(roller)))


@blueprint.post("/api/treehouse/trio")
def trio() -> Json:
    return editor_view(parse_trio(text(json_body(), "pattern")))


@blueprint.post("/api/treehouse/ruling")
def ruling() -> Json:
    body = json_body()
    before, after = parse_trio(text(body, "before")), parse_trio(text(body, "after"))
    face, own = parse_face(text(body, "roll")), optional_text(body, "own")
    ruled = (
        judge_on_house(parse_trio(own), before, face, after) if own else judge(before, face, after)
    )
    return {"legal": ruled.legal, "reason": ruled.reason}


@blueprint.post("/api/treehouse/photo")
@reads_photos
def photo() -> Json:
    read = read_trio_photo(uploaded().read())
    trios = [
        {
            "colour": colour,
            "pattern": str(found),
            "picture": data_url(read.jpegs[colour]),
            "note": read.notes.get(colour),
        }
        for colour, found in read.trios.items()
    ]
    doubts = [
        {**doubt.to_dict(), "choices": [trio_view(parse_trio(each)) for each in doubt.choices]}
        for doubt in read.doubts
    ]
    return {"trios": trios, "doubts": doubts}


def _table(body: Json) -> Table:
    trios, views = {}, {}
    for entry in items(body.get("trios"), "trios", MOST_TRIOS):
        colour = parse_colour(text(entry, "colour"))
        if colour in trios:
            raise BadPyramids(f"There is a {colour} trio already. Choose another colour.")
        trios[colour] = parse_trio(text(entry, "pattern"))
        if isinstance(view := entry.get("photo"), int):
            views[colour] = view
        elif view is not None:
            abort(400, "Send `photo` as a whole number, the same for the trios of one photo.")
    named = optional_text(body, "house")
    house = parse_colour(named) if named else usual_house(trios)
    if house and house not in trios:
        raise BadPyramids(f"There is no {house} trio to be the House. Add it to `trios`.")
    return Table(trios, house, views)
