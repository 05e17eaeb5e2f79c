"""Find what lies between the camera and the garden: an arm, a phone, a cup, a patch of glare.

Nothing here knows what those look like. A cover is a patch, thicker than a figure or a drawing,
whose colour the rest of the garden's tiles or the rest of the table do not have. Shade and odd
prints make such patches too, so one counts only where the tiles under it are not made out.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_scorer.garden import CELLS, SIZE
from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.grid.finding import SURE
from topiary_vision.grid.fitting import Grid
from topiary_vision.maths.geometry import inverse, project, rectify, scaling
from topiary_vision.maths.plan import STANDING_XY
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import STRANGER
from topiary_vision.visitors.figures import Figure

Mask = NDArray[np.bool_]

_PITCH_PX, _MARGIN = 14, 2
"""The map is the table from above, to so many pitches beyond the outermost tiles' centres."""
_SIDE_PX = _PITCH_PX * (SIZE - 1 + 2 * _MARGIN)
_TO_PLAN = scaling(1 / _PITCH_PX, -_MARGIN, -_MARGIN)
_PLACES_XY = (np.moveaxis(np.indices((_SIDE_PX,) * 2)[::-1], 0, -1) + 0.5) / _PITCH_PX - _MARGIN
_MIDDLE = (SIZE - 1) / 2
_BESIDE = np.abs(_PLACES_XY - _MIDDLE).max(2) > SIZE / 2
_SECTORS = 16

_SAME_ON_TILES, _SAME_ON_TABLE = (0.4, 0.11, 0.16), (0.65, 0.11, 0.16)
"""The most by which one colour varies, in log units of brightness, redness and blueness."""
_SOME_OF_IT = 0.1
"""The share of a tile, or of a stretch of table, from which it vouches for a colour."""
_ELSEWHERE, _WITNESSES = 1.9, 2
"""So many places, so many pitches away, make a colour usual."""
_THICK_ON_TILES, _THICK_ON_TABLE, _FINGER = 0.45, 0.65, 0.7
"""In pitches: the least width of a cover, and how far its thin parts are followed."""
_SEAM = 0.15
"""Half the width of a gap that does not part a cover, in pitches."""
_FOUND, _READ = 0.4, 0.8
"""The finder's heat and the reader's certainty for a tile that is made out."""
_PLAIN_FIGURE, _FIGURE_REACH = 0.5, 0.3
_MUCH, _NEARLY_ALL = 0.4, 0.8
"""Shares of a tile."""
_OVERHANG = 0.6
"""Pitches beyond a covered tile that count as covered: a sleeve may have the table's colour."""
_EDGE = 14
"""Of 255, between neighbouring pixels of the map."""
_GLARING = 215
"""Of 255, in a patch's darkest channel."""


@dataclass(frozen=True, slots=True)
class Cover:
    kind: str
    """`covered`, `glare` or `cut_off`, as a `Flaw` has it."""
    outlines_xy: Sequence[Points]
    """On the garden's plan. What is cut off has none."""
    shares: Floats
    """How much of each of `PLACES` it hides."""

    def lies_over(self, place_xy: Points) -> bool:
        point = float(place_xy[0]), float(place_xy[1])
        return any(cv2.pointPolygonTest(each, point, False) > 0 for each in self.outlines_xy)


def find_covers(
    pixels: Pixels, grid: Grid, faces: Sequence[Face], figures: Sequence[Figure]
) -> list[Cover]:
    to_photo = grid.plan_to_photo @ _TO_PLAN
    picture = np.asarray(cv2.medianBlur(rectify(pixels, to_photo, (_SIDE_PX,) * 2), 3), np.uint8)
    in_photo = project(grid.plan_to_photo, _PLACES_XY)
    beyond = np.asarray(((in_photo < 0) | (in_photo > pixels.shape[1::-1])).any(2))
    framed = ~_grown(beyond, 0.1)
    whole_tiles = _painted(project(inverse(to_photo), grid.outlines_xy))
    tiles = np.where(framed, whole_tiles, -1)
    loose = grid.around.hotter_than(SURE).moved(inverse(to_photo))
    feet = [figure.foot_xy for figure in figures if figure.heat > _PLAIN_FIGURE]
    table = _BESIDE & framed & (tiles < 0) & (_painted(loose.outlines_xy) < 0)

    found = grid.heats > _FOUND
    read = np.array([face.classes[:STRANGER].max() > _READ for face in faces])
    beside = _thick(_odd_on_table(picture, table) & ~_near(feet).any(0), _THICK_ON_TABLE)
    beside = _with_edges(beside, picture, table)
    over = _over_tiles(_odd_on_tiles(picture, tiles, found & read), tiles, found, read, beside)
    # What has the tiles' own colours shows only by there being no tile.
    over |= np.isin(tiles, np.flatnonzero((grid.heats == 0) & ~read))

    standing = _near(STANDING_XY)

    def shares(of_tiles: Mask, of_table: Mask) -> Floats:
        spots = (standing & of_table).sum((1, 2)) / standing.sum((1, 2))
        return np.asarray(np.r_[_shares(of_tiles, whole_tiles), spots], np.float32)

    covers = [Cover("cut_off", (), shares(beyond, beyond))]
    for patch in _patches(_closed(over | beside)):
        glaring = np.median(picture[patch].min(1)) > _GLARING
        reach = patch if glaring else patch | _grown(patch & over, _OVERHANG)
        kind = "glare" if glaring else "covered"
        covers.append(Cover(kind, [_outline(patch)], shares(patch, reach)))
    return [cover for cover in covers if cover.shares.any()]


def _with_edges(patches: Mask, picture: Pixels, table: Mask) -> Mask:
    """Without the patches that fade into the table, as a lamp's sheen does."""
    steps = cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).max(2)
    open_table, edged = ~_grown(~table, _SEAM), np.zeros_like(patches)
    for patch in _patches(patches):
        rim = _grown(patch, _SEAM) & _grown(~patch, _SEAM) & open_table
        if not rim.any() or np.percentile(steps[rim], 70) > _EDGE:
            edged |= patch
    return edged


def _over_tiles(odd: Mask, tiles: NDArray[np.int_], found: Mask, read: Mask, beside: Mask) -> Mask:
    """The odd patches that hide a tile, or reach in from a cover `beside` the garden."""
    # A tile that is all of an odd colour, within its own edges, is only an odd tile.
    odd = odd & ~np.isin(tiles, np.flatnonzero(found & (_shares(odd, tiles) > _NEARLY_ALL)))
    bridged = odd | (_closed(odd) & (tiles < 0))
    over = np.zeros_like(odd)
    for patch in _patches(_thick(bridged, _THICK_ON_TILES)):
        shares = _shares(patch, tiles)
        spills = shares.sum() - shares.max() > _MUCH
        lost = (shares > _MUCH) & (~found | (~read & spills))
        if lost.any() or (_grown(patch, _SEAM) & beside).any():
            over |= _grown(patch, _FINGER) & bridged
    return over


def _odd_on_tiles(picture: Pixels, tiles: NDArray[np.int_], clear: Mask) -> Mask:
    """A tile next to one that is not clear may be partly covered, so its word is not taken."""
    centres = np.array([(cell.column, cell.row) for cell in CELLS], np.float32)
    apart = np.linalg.norm(centres[:, None] - centres[~clear], axis=2).min(1, initial=SIZE)
    trusted = apart >= min(2, np.median(apart[clear])) if clear.any() else clear
    return _unusual(picture, tiles, centres, trusted, _SAME_ON_TILES)


def _odd_on_table(picture: Pixels, table: Mask) -> Mask:
    bearings = np.angle((_PLACES_XY - _MIDDLE) @ (1, 1j)) / (2 * np.pi)
    sectors = np.where(table, np.floor(bearings * _SECTORS).astype(int) % _SECTORS, -1)
    middles = np.exp(2j * np.pi * (np.arange(_SECTORS) + 0.5) / _SECTORS) * (_MIDDLE + 1.2)
    centres = np.c_[middles.real, middles.imag] + _MIDDLE
    return _unusual(picture, sectors, centres, np.ones(_SECTORS, bool), _SAME_ON_TABLE)


def _unusual(
    picture: Pixels,
    parts: NDArray[np.int_],
    centres_xy: Points,
    trusted: Mask,
    same: tuple[float, float, float],
) -> Mask:
    """Which pixels of the numbered `parts` have a colour that few `trusted` parts elsewhere do."""
    own, odd = parts[parts >= 0], np.zeros(parts.shape, bool)
    red, green, blue = np.log(picture[parts >= 0] + 20.0).T
    colours = np.c_[(red + green + blue) / 3, red - green, blue - (red + green) / 2]
    steps = np.round(colours / same * 2).astype(int)
    _, firsts, kinds = np.unique(steps @ (1, 1 << 8, 1 << 16), True, True)
    palette = steps[firsts].astype(np.float32)
    alike = sum((axis[:, None] - axis) ** 2 for axis in palette.T) <= 4
    counts = np.bincount(own * len(palette) + kinds, minlength=len(trusted) * len(palette))
    counts = counts.reshape(len(trusted), len(palette)).astype(np.float32)
    shown = np.einsum("pk,kl->pl", counts, np.asarray(alike, np.float32))
    vouch = shown > counts.sum(1, keepdims=True) * _SOME_OF_IT
    asked = trusted & (np.linalg.norm(centres_xy[:, None] - centres_xy, axis=2) > _ELSEWHERE)
    usual = asked.astype(int) @ vouch >= np.minimum(asked.sum(1, keepdims=True), _WITNESSES)
    odd[parts >= 0] = ~usual[own, kinds]
    return odd


def _painted(outlines_xy: Points) -> NDArray[np.int_]:
    """The index of the outline that each pixel of the map is in, or -1."""
    labels = np.zeros((_SIDE_PX, _SIDE_PX), np.uint8)
    inner = outlines_xy * 0.92 + outlines_xy.mean(1, keepdims=True) * 0.08
    for k, outline in enumerate(inner.clip(-_SIDE_PX, 2 * _SIDE_PX)):
        cv2.fillConvexPoly(labels, outline.astype(np.int32), (k + 1,))
    return np.asarray(labels.astype(int) - 1)


def _shares(mask: Mask, tiles: NDArray[np.int_]) -> Floats:
    part, whole = (
        np.bincount(t + 1, minlength=len(CELLS) + 1) for t in (tiles[mask], tiles.ravel())
    )
    return np.asarray(part / np.maximum(whole, 1), np.float32)[1:]


def _near(places_xy: Sequence[Points] | Points) -> Mask:
    """(N, side, side): the table that a figure at each place takes up."""
    steps = _PLACES_XY[0, :, 0]
    x, y = (np.abs(steps - at[:, None]) < _FIGURE_REACH for at in np.reshape(places_xy, (-1, 2)).T)
    return np.asarray(y[:, :, None] & x[:, None])


def _disc(radius: float) -> NDArray[np.uint8]:
    side = 2 * round(radius * _PITCH_PX) + 1
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side)), np.uint8)


def _grown(mask: Mask, pitches: float) -> Mask:
    return np.asarray(cv2.dilate(mask.astype(np.uint8), _disc(pitches)), bool)


def _closed(mask: Mask) -> Mask:
    return ~_grown(~_grown(mask, _SEAM), _SEAM)


def _thick(mask: Mask, width: float) -> Mask:
    """Without the parts that are thinner, once pinholes and seams are filled."""
    filled = cv2.medianBlur(mask.astype(np.uint8), 3)
    return np.asarray(cv2.morphologyEx(filled, cv2.MORPH_OPEN, _disc(width / 2)), bool)


def _patches(mask: Mask) -> Iterator[Mask]:
    count, labels = cv2.connectedComponents(mask.astype(np.uint8))
    return (labels == k for k in range(1, count))


def _outline(patch: Mask) -> Points:
    (contour, *_), _ = cv2.findContours(
        _grown(patch, 0.1).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    return project(_TO_PLAN, cv2.approxPolyDP(contour, 1, True).reshape(-1, 2) + 0.5)
