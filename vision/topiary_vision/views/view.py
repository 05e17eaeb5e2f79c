"""What one photo shows of a table, and how well. It keeps none of the photo but the tiles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, HAND_SIZE, SPOTS
from topiary_vision.arrays import Floats, Points
from topiary_vision.doors.workers import side_by_side
from topiary_vision.garden import Garden
from topiary_vision.grid import quality
from topiary_vision.hands.lying import find_hands
from topiary_vision.maths.geometry import Homography, inverse, project, scaling, side_lengths
from topiary_vision.maths.plan import STANDING_XY
from topiary_vision.tiles.backs import false_backs
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import BACK, STRANGER
from topiary_vision.tiles.looks import Look, looks_of
from topiary_vision.tiles.numbers import numbers_beside
from topiary_vision.views.cover import Cover, find_covers
from topiary_vision.visitors.figures import Figure
from topiary_vision.visitors.strips import camera_over

_MUCH, _NEARLY_ALL = 0.4, 0.75
"""Shares of a place. Under much of a cover, only a clear numeral is believed."""
_CLEAR_NUMERAL = 0.9
_FINE_TILE_PX = 90
_POOR_PICTURE = 0.3
"""What a dark or blurred photo counts for."""
_BLOCKING = 6
"""The power by which a place's open share counts: a little cover may hide the numeral."""


@dataclass(frozen=True, slots=True)
class TileView:
    face: Face
    """Its outline is on the garden's plan."""
    numbers: Floats
    """(6,) probabilities: face down, then 1 to 5."""
    sight: float
    """How well the photo shows it, from 0 to 1."""
    look: Look | None = None
    """Of a tile in the garden that seems face up."""

    @property
    def centre_xy(self) -> Points:
        return np.asarray(self.face.outline_xy.mean(0))


@dataclass(frozen=True, slots=True)
class View:
    plan_to_photo: Homography
    """To pixels of the full-size photo, as are `corners_xy`."""
    corners_xy: Points
    tiles: Sequence[TileView]
    """In the order of `CELLS`."""
    hands: Sequence[Sequence[TileView]]
    figures: Sequence[Figure]
    spot_sights: Floats
    """How well it shows each of `SPOTS`, from 0 to 1."""
    hidden: NDArray[np.bool_]
    """Whether it says nothing of each of `PLACES`."""
    covers: Sequence[Cover]
    tilt: float
    """Degrees between the vertical and the line of sight to the garden's middle."""
    mirrored: bool
    complaint: Doubt | None
    """About the picture as a whole."""

    @property
    def sights(self) -> Floats:
        """For each of `PLACES`."""
        return np.asarray(np.r_[[tile.sight for tile in self.tiles], self.spot_sights], np.float32)


def view_of(garden: Garden) -> View:
    pixels, grid, faces = garden.region.photo.pixels, garden.grid, garden.faces
    shown = {k: face for k, face in enumerate(faces) if garden.numbers[k, BACK] < 0.5}
    # The looks are a network's work and the rest is the interpreter's, so neither waits.
    (hands, covers, complaint), made = side_by_side(
        lambda: (
            find_hands(pixels, grid, faces, garden.layout),
            find_covers(pixels, grid, faces, garden.figures),
            quality.complaint(grid, [face.picture for face in shown.values()]),
        ),
        lambda: looks_of(list(shown.values())),
    )
    looks = dict(zip(shown, made, strict=True))
    shares = sum((cover.shares for cover in covers), np.zeros(len(CELLS) + len(SPOTS))).clip(0, 1)
    numeral = [face.clarity > _CLEAR_NUMERAL for face in faces] + [False] * len(SPOTS)
    hidden = shares > np.where(numeral, _NEARLY_ALL, _MUCH)
    hidden[false_backs(faces, garden.numbers)] = True
    sights = (1 - shares) ** _BLOCKING * ~hidden * (_POOR_PICTURE if complaint else 1)
    to_plan = inverse(grid.plan_to_photo)

    def tile(face: Face, numbers: Floats, sight: float, look: Look | None = None) -> TileView:
        detail = min(side_lengths(face.outline_xy).min() / _FINE_TILE_PX, 1)
        made_out = 1.05 - face.classes[STRANGER]
        on_plan = replace(face, outline_xy=project(to_plan, face.outline_xy))
        return TileView(on_plan, numbers, float(min(sight * detail * made_out, 1)), look)

    held = [face for hand in hands for face in hand]
    numbers = numbers_beside(held, faces, garden.numbers)
    lying = [tile(f, p, f.numbered) for f, p in zip(held, numbers, strict=True)]
    camera = camera_over(grid.plan_to_photo, (pixels.shape[1], pixels.shape[0]))
    return View(
        scaling(garden.region.photo.scale, *garden.region.origin_xy) @ grid.plan_to_photo,
        garden.corners_xy,
        [tile(f, garden.numbers[k], sights[k], looks.get(k)) for k, f in enumerate(faces)],
        [lying[k : k + HAND_SIZE] for k in range(0, len(lying), HAND_SIZE)],
        [f for f in garden.figures if not any(cover.lies_over(f.foot_xy) for cover in covers)],
        np.asarray(sights[len(CELLS) :] * np.cos(_tilts(camera, STANDING_XY)), np.float32),
        hidden,
        covers,
        float(np.degrees(_tilts(camera, STANDING_XY.mean(0)))),
        garden.layout.mirrored,
        complaint,
    )


def _tilts(camera: Floats, places_xy: Points) -> Floats:
    return np.asarray(np.arctan2(np.linalg.norm(places_xy - camera[:2], axis=-1), camera[2]))
