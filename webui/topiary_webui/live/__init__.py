"""The live page. Its browser sends one frame at a time, and each page has its own tracker."""

from topiary_webui.live.cameras import Cameras
from topiary_webui.live.routes import blueprint

__all__ = ["Cameras", "blueprint"]
