"""Moved to `topiary_webui.games`."""

from topiary_webui.games.geometry import GEOMETRY
from topiary_webui.context import Json
from topiary_webui.games.summary import standing, summary

__all__ = ["GEOMETRY", "Json", "standing", "summary"]
