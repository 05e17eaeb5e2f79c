"""One game: its routes, and the JSON from which its page is drawn."""

from topiary_webui.games.routes import blueprint, created, view_of

__all__ = ["blueprint", "created", "view_of"]
