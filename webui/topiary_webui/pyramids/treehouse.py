"""The Treehouse page and its routes."""

from __future__ import annotations

from flask import Blueprint, abort, render_template

from topiary.pyramids.photos import read_trio_photo
from topiary.pyramids.treehouse import TreehouseReport
from topiary_scorer.pyramids.changes import Turn, meanings
from topiary_scorer.pyramids.moves import Face, parse_face
from topiary_scorer.pyramids.pieces import COLOURS, OPAQUE, BadPyramids, parse_colour
from topiary_scorer.pyramids.treehouse import Table, usual_house
from topiary_scorer.pyramids.trio import ARRANGEMENTS, FIRST_HOUSE, TREE, Trio, parse_trio
from topiary_scorer.pyramids.turns import judge, judge_on_house
from topiary_scorer.words import Colour, say, to_json
from topiary_webui.context import json_body
from topiary_webui.pyramids import treehouse_view as views
from topiary_webui.pyramids.book import asked_game, log_game
from topiary_webui.pyramids.fields import (
    Json,
    as_text,
    data_url,
    items,
    optional_text,
    reworded,
    text,
)
from topiary_webui.uploads import reads_photos, uploaded

MOST_TRIOS = 24

blueprint = Blueprint("treehouse", __name__)


@blueprint.get("/treehouse")
def page() -> str:
    facts = {
        "colours": COLOURS,
        "opaque": sorted(OPAQUE),
        "faces": [[face.value, str(face.said)] for face in Face],
        "trios": {str(trio): views.trio_view(trio) for trio in ARRANGEMENTS},
        "tree": str(TREE),
        "house": str(FIRST_HOUSE),
        "logged": asked_game("treehouse"),
    }
    return render_template("pyramids/treehouse.html", facts=facts)


@blueprint.post("/api/treehouse")
def table() -> Json:
    body = json_body()
    return {**views.table_view(_report(body)), "said": reworded(body)}


@blueprint.post("/api/treehouse/log")
def log() -> tuple[Json, int]:
    body = json_body()
    report = _report(body)
    ended, winners = report.table, report.table.winners(report.roller)
    trios = [
        {"colour": name, "pattern": str(trio), "photo": 0} for name, trio in ended.trios.items()
    ]
    kept = {"trios": trios, "house": ended.house_name, "roller": report.roller}
    return log_game("treehouse", dict.fromkeys(ended.players), winners, body, kept)


@blueprint.post("/api/treehouse/trio")
def trio() -> Json:
    return views.editor_view(parse_trio(text(json_body(), "pattern")))


@blueprint.post("/api/treehouse/ruling")
def ruling() -> Json:
    body = json_body()
    before, after = parse_trio(text(body, "before")), parse_trio(text(body, "after"))
    face, strict_wild = parse_face(text(body, "roll")), body.get("strict_wild") is True
    if own := optional_text(body, "own"):
        return views.ruling_view(judge_on_house(parse_trio(own), before, face, after, strict_wild))
    return views.ruling_view(judge(before, face, after))


@blueprint.post("/api/treehouse/photo")
@reads_photos
def photo() -> Json:
    read = read_trio_photo(uploaded().read())
    trios = [
        {
            "colour": colour,
            "pattern": str(found),
            "picture": data_url(read.jpegs[colour]),
            "note": to_json(read.notes[colour]) if colour in read.notes else None,
        }
        for colour, found in read.trios.items()
    ]
    return {"trios": trios, "doubts": [views.doubt_view(doubt) for doubt in read.doubts]}


@blueprint.post("/api/treehouse/changes")
def changes() -> Json:
    """What a photo may mean for the table. `seen` has the likely `choices` for each colour."""
    body = json_body()
    report = _report(body)
    turn = Turn(body.get("begun") is True, report.roller, report.roll, report.strict_wild)
    seen = {
        parse_colour(text(entry, "colour")): _choices(entry)
        for entry in items(body.get("seen"), "seen", MOST_TRIOS)
    }
    found = meanings(report.table, turn, seen)
    return {"meanings": [views.meaning_view(meaning, report.table) for meaning in found]}


def _choices(entry: Json) -> list[Trio]:
    others = items(entry.get("choices", []), "choices", len(ARRANGEMENTS))
    return [parse_trio(as_text(each, "choices")) for each in (text(entry, "pattern"), *others)]


def _report(body: Json) -> TreehouseReport:
    roll, roller = optional_text(body, "roll"), optional_text(body, "roller")
    return TreehouseReport(_table(body)).rolled(
        parse_face(roll) if roll else None,
        roller and parse_colour(roller),
        strict_wild=body.get("strict_wild") is True,
    )


def _table(body: Json) -> Table:
    trios, photos = {}, {}
    for entry in items(body.get("trios"), "trios", MOST_TRIOS):
        colour = parse_colour(text(entry, "colour"))
        if colour in trios:
            raise BadPyramids(
                say(
                    "There is a {colour} trio already. Choose another colour.",
                    colour=Colour(colour),
                )
            )
        trios[colour] = parse_trio(text(entry, "pattern"))
        if isinstance(view := entry.get("photo"), int):
            photos[colour] = view
        elif view is not None:
            abort(400, say("Send `photo` as a whole number, the same for the trios of one photo."))
    named = optional_text(body, "house")
    house = parse_colour(named) if named else usual_house(trios)
    if house and house not in trios:
        raise BadPyramids(say("There is no {colour} trio to be the House.", colour=Colour(house)))
    return Table(trios, house, photos)
