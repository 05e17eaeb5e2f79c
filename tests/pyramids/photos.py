"""Rendered photos with what they show. `python -m tests.pyramids.photos` renders them anew."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from topiary_scorer.pyramids.icetowers import parse_tower
from topiary_scorer.pyramids.trio import parse_trio
from topiary_vision.doors.images import to_jpeg

FOLDER = Path(__file__).with_name("rendered")


class Rendered(NamedTuple):
    path: Path
    seed: int
    truth: dict[str, str] | list[str] | None


ONE_TRIO = Rendered(FOLDER / "nested.jpg", 1, {"green": "SL M>"})
TWO_TRIOS = Rendered(FOLDER / "two-trios.jpg", 2, {"red": "<L MS", "black": "<L S M>"})
HIDDEN = Rendered(FOLDER / "hidden.jpg", 6, {"black": "SL M"})
TOWERS = Rendered(
    FOLDER / "towers.jpg",
    4,
    ["red L, blue L, red M", "blue S", "yellow L, blue M, red S", "yellow M, yellow S"],
)
BARE_TABLE = Rendered(FOLDER / "bare-table.jpg", 5, None)


def render(photo):
    from models.training.pyramids.scene import Studio
    from models.training.pyramids.tables import table_tops

    rng = np.random.default_rng([1000, photo.seed])
    studio = Studio(table_tops(rng, 3), large_base_px=(70, 90), margin_mm=(20, 35))
    if isinstance(photo.truth, dict):
        return studio.trios(rng, {name: parse_trio(text) for name, text in photo.truth.items()})
    if photo.truth:
        return studio.towers(rng, [parse_tower(text) for text in photo.truth])
    return studio.bare_table(rng)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for photo in (ONE_TRIO, TWO_TRIOS, HIDDEN, TOWERS, BARE_TABLE):
        photo.path.write_bytes(to_jpeg(render(photo).pixels, 85))
