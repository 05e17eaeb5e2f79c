"""Photos with what they show, rendered by the training generator."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("rendered")
SAMPLES = Path(__file__).parents[2] / "webui/topiary_webui/static/images"


class Rendered(NamedTuple):
    path: Path
    truth: dict[str, str] | list[str] | None


ONE_TRIO = Rendered(FOLDER / "nested.jpg", {"green": "SL M>"})
TWO_TRIOS = Rendered(SAMPLES / "sample-treehouse.jpg", {"red": "<L MS", "black": "<L S M>"})
HIDDEN = Rendered(FOLDER / "hidden.jpg", {"black": "SL M"})
TOWERS = Rendered(
    SAMPLES / "sample-icetowers.jpg",
    ["red L, blue L, red M", "blue S", "yellow L, blue M, red S", "yellow M, yellow S"],
)
BARE_TABLE = Rendered(FOLDER / "bare-table.jpg", None)
