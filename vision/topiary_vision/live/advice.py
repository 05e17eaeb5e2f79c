"""What to change about the camera, as the latest reading found the picture."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from topiary_scorer.garden import Cell
from topiary_scorer.places import PHOTO
from topiary_scorer.words import Words, all_of, say
from topiary_vision.grid.quality import MIRRORED
from topiary_vision.maths.plan import to_photo
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading
from topiary_vision.unreadable import NoGarden

MOST_UNSEEN_CELLS = 2
"""A view with more cells newly hidden than this is never believed."""
_BLACK = 50
"""Of 255. With no garden to judge by, only a picture with nothing brighter is found fault with."""
_TILE_CORNERS_XY = ((-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4))


def for_no_garden(frame: Photo, error: NoGarden, seen_before: bool) -> tuple[Words, ...]:
    """Not the error's own words, which are about taking a photo and marking its corners."""
    if np.percentile(frame.pixels[::8, ::8], 99) < _BLACK:
        return (say("The picture is dark. Add light, or uncover the lens."),)
    if seen_before:
        return (say("The garden is covered, or has left the picture."),)
    if error.corners_xy is not None:
        return (say("These don't look like Topiary's tiles. If they are, move the camera closer."),)
    return (say("No 5×5 garden is in view. Point the camera at all 25 tiles, from above."),)


def for_garden(frame: Photo, reading: Reading, unseen: Collection[Cell]) -> tuple[Words, ...]:
    advice = [doubt.said for doubt in reading.doubts if doubt.place == PHOTO]
    advice = [said for said in advice if said != MIRRORED]
    # The reader has already said which side is cut off, and that is neither glare nor an arm.
    hidden = sorted(cell for cell in unseen if _in_frame(frame, reading, cell))
    if len(hidden) > MOST_UNSEEN_CELLS:
        advice.append(say("Something hides part of the garden. Clear the view."))
    elif hidden:
        advice.append(say("Glare on {cells}, or something in the way.", cells=all_of(hidden)))
    return tuple(advice)


def _in_frame(frame: Photo, reading: Reading, cell: Cell) -> bool:
    corners_xy = np.add(_TILE_CORNERS_XY, (cell.column, cell.row))
    outline_xy = to_photo(corners_xy, reading.corners_xy) / frame.scale
    return bool(((outline_xy >= 0) & (outline_xy <= frame.pixels.shape[1::-1])).all())
