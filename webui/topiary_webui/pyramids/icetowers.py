"""The IceTowers page and its routes."""

from __future__ import annotations

from flask import Blueprint, render_template, request

from topiary.pyramids.icetowers import TowersReport
from topiary.pyramids.photos import read_tower_photo
from topiary_scorer.places import PHOTO
from topiary_scorer.pyramids.doubts import TowerAt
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
from topiary_scorer.words import sentence, to_json
from topiary_webui.context import json_body
from topiary_webui.pyramids.book import asked_game, log_game
from topiary_webui.pyramids.drawings import draw_tower
from topiary_webui.pyramids.fields import Json, as_text, data_url, items, reworded
from topiary_webui.uploads import reads_photos, uploaded

MOST_TOWERS = 200

blueprint = Blueprint("icetowers", __name__)


@blueprint.get("/icetowers")
def page() -> str:
    sizes = {size.name: {"word": str(size.word), "letter": str(size.letter)} for size in Size}
    facts = {"colours": COLOURS, "sizes": sizes, "logged": asked_game("icetowers")}
    return render_template("pyramids/icetowers.html", facts=facts)


@blueprint.post("/api/icetowers")
def table() -> Json:
    body = json_body()
    towers = _towers(body.get("towers"), "towers")
    return {
        "towers": [_tower_view(tower) for tower in towers],
        "scores": [{"colour": colour, "total": total} for colour, total in scores(towers).items()],
        "winners": winners(towers),
        "verdict": sentence(TowersReport(towers).verdict),
        "warnings": [str(warning) for warning in warnings(towers)],
        "said": reworded(body),
    }


@blueprint.post("/api/icetowers/log")
def log() -> tuple[Json, int]:
    body = json_body()
    towers = _towers(body.get("towers"), "towers")
    kept = {"towers": [{"text": write_tower(tower)} for tower in towers]}
    return log_game("icetowers", scores(towers), winners(towers), body, kept)


@blueprint.post("/api/icetowers/photo")
@reads_photos
def photo() -> Json:
    read = read_tower_photo(uploaded().read(), _towers(request.form.getlist("known"), "known"))
    doubts = {
        doubt.place: {
            "advice": doubt.advice and to_json(doubt.advice),
            "choices": [_tower_view(each) for each in doubt.choices if isinstance(each, tuple)],
        }
        for doubt in read.doubts
    }
    towers = [
        {"text": write_tower(tower), "picture": data_url(jpeg), "doubt": doubts.get(TowerAt(n))}
        for n, (tower, jpeg) in enumerate(zip(read.towers, read.jpegs, strict=True), 1)
    ]
    complaints = [to_json(doubt.said) for doubt in read.doubts if doubt.place == PHOTO]
    return {"towers": towers, "complaints": complaints, "repeated": list(read.repeated)}


def _towers(value: object, name: str) -> tuple[Tower, ...]:
    texts = items(value, name, MOST_TOWERS)
    return tuple(parse_tower(as_text(each, name)) for each in texts)


def _tower_view(tower: Tower) -> Json:
    return {
        "text": write_tower(tower),
        "owner": tower[-1].colour,
        "worth": worth(tower),
        "pieces": draw_tower(tower),
    }
