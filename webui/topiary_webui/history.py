"""The club's routes, under the name that the app registers."""

from topiary_webui.club import blueprint

__all__ = ["blueprint"]
