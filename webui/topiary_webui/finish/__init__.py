"""The end of a game: the count, the reviews, what if, and how scoring works."""

from flask import Blueprint, render_template

blueprint = Blueprint("finish", __name__)


@blueprint.get("/scoring")
def scoring() -> str:
    return render_template("finish/scoring.html")
