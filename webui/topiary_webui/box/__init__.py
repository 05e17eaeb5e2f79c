"""My box: what the taught boxes know, and teaching, choosing and passing them on."""

from topiary_webui.box.routes import blueprint

__all__ = ["blueprint"]
