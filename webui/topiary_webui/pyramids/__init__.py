"""The pages of Treehouse and IceTowers. The browser keeps the table; these routes judge it."""

from flask import Blueprint, Response

from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_webui.errors import refusal
from topiary_webui.pyramids import icetowers, treehouse

blueprint = Blueprint("pyramids", __name__)
blueprint.register_blueprint(treehouse.blueprint)
blueprint.register_blueprint(icetowers.blueprint)


@blueprint.errorhandler(BadPyramids)
def bad_pyramids(error: BadPyramids) -> Response:
    return refusal(str(error), 422)
