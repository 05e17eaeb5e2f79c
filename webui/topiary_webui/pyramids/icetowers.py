"""The IceTowers page and its routes."""

from __future__ import annotations

from flask import Blueprint, render_template, request

from topiary.pyramids.icetowers import TowersReport
from topiary.pyramids.photos import read_tower_photos
from topiary_scorer.pyramids.icetowers import (
    Tower,
    parse_tower,
    scores,
    warnings,
    winners,
    worth,
    write_tower,
)
from topiary_scorer.pyramids.pieces import COLOURS, Size
from topiary_webui.context import json_body
from topiary_webui.pyramids.drawings import draw_tower
from topiary_webui.pyramids.fields import Json, as_text, data_url, items
from topiary_webui.uploads import reads_photos, uploaded

MOST_TOWERS = 200

blueprint = Blueprint("icetowers", __name__)


@blueprint.get("/icetowers")
def page() -> str:
    sizes = [{"size": size.name, "word": size.word} for size in reversed(Size)]
    return render_template("pyramids/icetowers.html", facts={"colours": COLOURS, "sizes": sizes})


@blueprint.post("/api/icetowers")
def table() -> Json:
    towers = _towers(json_body().get("towers"), "towers")
    return {
        "towers": [_tower_view(tower) for tower in towers],
        "scores": [{"colour": colour, "total": total} for colour, total in scores(towers).items()],
        "winners": winners(towers),
        "verdict": TowersReport(towers).verdict,
        "warnings": warnings(towers),
    }


@blueprint.post("/api/icetowers/photo")
@reads_photos
def photo() -> Json:
    read = read_tower_photos([uploaded().read()], _towers(request.form.getlist("known"), "known"))
    doubts = {
        doubt.about: {
            "message": doubt.message,
            "choices": [_tower_view(parse_tower(choice)) for choice in doubt.choices],
        }
        for doubt in read.doubts
    }
    towers = [
        {"text": write_tower(tower), "picture": data_url(jpeg), "doubt": doubts.get(f"tower {n}")}
        for n, (tower, jpeg) in enumerate(zip(read.towers, read.jpegs, strict=True), 1)
    ]
    complaints = [doubt.message for doubt in read.doubts if doubt.about == "photo"]
    return {"towers": towers, "complaints": complaints}


def _towers(value: object, name: str) -> tuple[Tower, ...]:
    texts = items(value, name, MOST_TOWERS)
    return tuple(parse_tower(as_text(each, "each tower")) for each in texts)


def _tower_view(tower: Tower) -> Json:
    return {
        "text": write_tower(tower),
        "owner": tower[-1].colour,
        "worth": worth(tower),
        "pieces": draw_tower(tower),
    }
