"""Score the board game Topiary from a photo of the table or a game file.

The names in `__all__` are the whole public API. The modules of this package, and the packages
whose names begin with `topiary_`, are private and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from topiary.api import Game, load_game, read_photo, save_game, score
    from topiary.boxes.refusals import BadSet
    from topiary.plays.report import Report
    from topiary_scorer.notation import BadGame
    from topiary_vision.unreadable import Unreadable

__version__ = "0.1.0"
__all__ = [
    "BadGame",
    "BadSet",
    "Game",
    "Report",
    "Unreadable",
    "load_game",
    "read_photo",
    "save_game",
    "score",
]

_HOMES = {
    "BadGame": "topiary_scorer.notation",
    "BadSet": "topiary.boxes.refusals",
    "Report": "topiary.plays.report",
    "Unreadable": "topiary_vision.unreadable",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `topiary --help` loads neither NumPy nor OpenCV."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, "topiary.api")), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
