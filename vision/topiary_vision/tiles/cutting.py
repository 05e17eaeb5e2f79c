"""Cut tiles out of a photo and read them, cutting again where an outline may be wrong."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from topiary_vision.maths.geometry import UNIT_SQUARE, between, project
from topiary_vision.reading import Pixels, Points
from topiary_vision.tiles.faces import Face, faces_within
from topiary_vision.tiles.inputs import BACK

_PLAIN_BACK = 0.9
_CLEAR, _LIKELY = 0.98, 0.85
_OFF_CENTRE, _AT_THE_EDGE, _WIDENING = 0.25, 0.445, 0.14
"""In tiles. No numeral is printed with its centre at the edge."""
_FIRST_CUT_SHARE = 0.015


def read_faces(pixels: Pixels, outlines_xy: Points, spare_xy: Points | None = None) -> list[Face]:
    """A tile that is hard to read is cut again: by its spare outline, if any, and then wider."""
    faces = faces_within(pixels, list(outlines_xy))
    if spare_xy is not None:
        outlines_xy = outlines_xy.copy()
        again = [k for k, face in enumerate(faces) if _may_be_cut_short(face)]
        for k, second in zip(again, faces_within(pixels, list(spare_xy[again])), strict=True):
            if _is_plainer(second, faces[k]):
                faces[k], outlines_xy[k] = _recut(faces[k], second), spare_xy[k]
    return _widened(pixels, outlines_xy, faces)


def _widened(pixels: Pixels, outlines_xy: Points, faces: list[Face]) -> list[Face]:
    """A dark band or frame can pass for a tile's edge, and cut off the side with the numeral."""
    if not (places := [face.numeral_xy for face in faces if face.numbered > 0.5]):
        return faces
    usual = np.median(places, axis=0)
    outward = np.sign(usual) * (np.abs(usual) > _OFF_CENTRE)
    wider = UNIT_SQUARE + outward * _WIDENING * ((UNIT_SQUARE - 0.5) * outward > 0)
    again = [k for k, face in enumerate(faces) if _may_be_cut_short(face)]
    upright = [between(UNIT_SQUARE, np.roll(outlines_xy[k], -faces[k].turned, 0)) for k in again]
    seconds = faces_within(pixels, [project(each, wider) for each in upright])
    for k, second in zip(again, seconds, strict=True):
        first = faces[k]
        better = second.clarity > first.clarity or _at_the_edge(first)
        # A neighbour's numeral may have come into view, but it would be another way up.
        if better and not second.turned and second.numbered > 0.5:
            faces[k] = _recut(first, second)
    return faces


def _is_plainer(second: Face, first: Face) -> bool:
    """A numeral that is clear at the very edge still beats one that was cut off."""
    if _may_be_cut_short(second):
        return second.clarity > _LIKELY > first.clarity
    return second.clarity > _CLEAR


def _recut(first: Face, second: Face) -> Face:
    classes = second.classes + (first.classes - second.classes) * _FIRST_CUT_SHARE
    return replace(second, classes=classes)


def _may_be_cut_short(face: Face) -> bool:
    return bool(face.classes[BACK] < _PLAIN_BACK and (face.clarity < _CLEAR or _at_the_edge(face)))


def _at_the_edge(face: Face) -> bool:
    return bool(np.abs(face.numeral_xy).max() > _AT_THE_EDGE)
