"""The pages of Treehouse and IceTowers. The browser keeps the table; these routes judge it."""

from flask import Blueprint

from topiary_webui.pyramids import icetowers, treehouse

blueprint = Blueprint("pyramids", __name__)
blueprint.register_blueprint(treehouse.blueprint)
blueprint.register_blueprint(icetowers.blueprint)
