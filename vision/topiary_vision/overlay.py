"""Draw what was read on the photo that it was read from."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from topiary_scorer.garden import SIZE, Cell, Tile
from topiary_vision.maths.plan import to_photo
from topiary_vision.reading import FigureReading, Photo, Pixels, Points, Reading

_SPECIES_COLOURS = (
    "#56b4e9", "#e69f00", "#2fd6a0", "#f0e442", "#cc79a7", "#b3a2ff", "#ff8f6b", "#b5e853",
)  # fmt: skip
_FACE_DOWN, _DOUBTED, _INK, _PAPER = "#d0d0d0", "#ff00c8", "#101010", "#ffffff"
_LONGEST_LABEL = 14


def draw_overlay(photo: Photo, reading: Reading) -> Pixels:
    """Outline and name each tile, and give each visitor its arrow. Doubted places get a `?`."""
    canvas = Image.fromarray(photo.pixels)
    pen = _Pen(canvas, reading.corners_xy / photo.scale)
    doubted = {doubt.about for doubt in reading.doubts}
    species = reading.game.species
    for cell, read in reading.cells.items():
        tile = reading.game.garden.get(cell)
        index = species.index(tile.species) if tile else 0
        colour = _SPECIES_COLOURS[index % len(_SPECIES_COLOURS)] if tile else _FACE_DOWN
        pen.tile(read.outline_xy / photo.scale, _label(cell, tile, doubted), colour)
    for figure in reading.figures:
        pen.visitor(figure, figure.foot_xy / photo.scale, str(figure.visitor.spot) in doubted)
    return np.asarray(canvas)


def _label(cell: Cell, tile: Tile | None, doubted: Collection[str]) -> str:
    text = f"{tile.species[:_LONGEST_LABEL]} {tile.number}" if tile else f"{cell} down"
    return f"{text} ?" if str(cell) in doubted else text


class _Pen:
    """Draws in sizes that follow the garden's own."""

    def __init__(self, canvas: Image.Image, corners_xy: Points) -> None:
        self.draw = ImageDraw.Draw(canvas)
        sides = np.linalg.norm(corners_xy - np.roll(corners_xy, 1, axis=0), axis=1)
        self.tile_px = float(sides.mean()) / SIZE
        self.line_px = max(2, round(self.tile_px / 45))
        self.font = ImageFont.load_default(max(10, self.tile_px / 7.5))
        self.corners_xy = corners_xy

    def tile(self, outline_xy: Points, label: str, colour: str) -> None:
        ring = [*outline_xy.tolist(), *outline_xy[:2].tolist()]
        edge = _DOUBTED if label.endswith("?") else colour
        self.draw.line(ring, edge, self.line_px, joint="curve")
        self._tag(0.7 * outline_xy[2:].mean(axis=0) + 0.3 * outline_xy.mean(axis=0), label, colour)

    def visitor(self, figure: FigureReading, foot_xy: Points, doubted: bool) -> None:
        spot, name = figure.visitor.spot, figure.visitor.colour
        path = [spot.threshold_xy, (spot.at.column, spot.at.row)]
        threshold, centre = to_photo(path, self.corners_xy)
        ahead = (centre - threshold) / max(float(np.linalg.norm(centre - threshold)), 1e-6)
        aside = np.array([-ahead[1], ahead[0]])
        # An arrow as (along, across) from the figure's foot, in tiles.
        half = [(0.0, 0.03), (0.32, 0.03), (0.32, 0.1)]
        arrow = [*half, (0.5, 0.0), *((along, -across) for along, across in reversed(half))]
        points = [tuple(foot_xy + (a * ahead + b * aside) * self.tile_px) for a, b in arrow]
        edge = _DOUBTED if doubted else _PAPER if name == "black" else _INK
        fill = name if name in ImageColor.colormap else _PAPER
        self.draw.polygon(points, fill, edge, max(1, self.line_px // 2))
        label = f"{name} ?" if doubted else name
        self._tag(foot_xy - ahead * self.tile_px * 0.3, label, _DOUBTED if doubted else _PAPER)

    def _tag(self, centre_xy: Points, text: str, colour: str) -> None:
        x, y = centre_xy.tolist()
        left, top, right, bottom = self.draw.textbbox((x, y), text, self.font, anchor="mm")
        pad = self.line_px
        self.draw.rounded_rectangle((left - pad, top - pad, right + pad, bottom + pad), pad, colour)
        self.draw.text((x, y), text, _INK, self.font, anchor="mm")
