"""The end of a game: the count, the reviews, what if, and how scoring works."""

from topiary_webui.finish.routes import blueprint

__all__ = ["blueprint"]
