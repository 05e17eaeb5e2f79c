"""The rendered photos as the reader takes them, and ways to spoil them."""

import cv2
import numpy as np

from tests.tables import PHOTOS, is_state, true_game
from topiary_scorer import gamefile
from topiary_vision.maths.geometry import between
from topiary_vision.photo.loading import load_photo
from topiary_vision.photo.upright import Photo


def photo(name):
    return load_photo(PHOTOS / f"{name}.jpg")


def truth(name):
    return gamefile.from_dict(true_game(name))


def reads_as(reading, name):
    return is_state(gamefile.to_dict(reading.game), true_game(name))


def can_be_answered_to(reading, name):
    """Whether the table is right as read, or after one of the answers that its doubts offer."""
    games = [reading.game, *(a.apply(reading.game) for d in reading.doubts for a in d.answers)]
    return any(is_state(gamefile.to_dict(game), true_game(name)) for game in games)


def grown(outline, factor):
    return (outline - outline.mean(0)) * factor + outline.mean(0)


def pasted(onto, target_xy, source_xy, source=None):
    """A photo with one quadrilateral laid over another."""
    size = onto.pixels.shape[1::-1]
    moved = cv2.warpPerspective((source or onto).pixels, between(source_xy, target_xy), size)
    mask = cv2.fillConvexPoly(np.zeros(size[::-1], np.uint8), target_xy.round().astype(np.int32), 1)
    return Photo(np.where(mask[..., None], moved, onto.pixels))


def mirrored(source):
    return Photo(np.ascontiguousarray(source.pixels[:, ::-1]))


def painted(onto, outline_xy, colour):
    return Photo(
        cv2.fillConvexPoly(onto.pixels.copy(), outline_xy.round().astype(np.int32), colour)
    )
