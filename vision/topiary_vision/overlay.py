"""Draw what was read on the photo that it was read from."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from topiary_scorer.garden import SIZE, Cell, Tile
from topiary_scorer.places import HandOf
from topiary_scorer.words import Colour, say, text_of
from topiary_vision.arrays import Pixels, Points
from topiary_vision.doors.drawing import Canvas, is_colour
from topiary_vision.maths.geometry import side_lengths
from topiary_vision.maths.plan import to_photo
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import FigureReading, Reading, TableHand

_SPECIES_COLOURS = (
    "#56b4e9", "#e69f00", "#2fd6a0", "#f0e442", "#cc79a7", "#b3a2ff", "#ff8f6b", "#b5e853",
)  # fmt: skip
_FACE_DOWN, _DOUBTED, _INK, _PAPER = "#d0d0d0", "#ff00c8", "#101010", "#ffffff"
_LONGEST_NAME = 14
_LINES_A_TILE, _LETTERS_A_TILE = 45, 7.5
"""A tile's pitch over the width of a line, and over the height of the text."""
_ARROW = np.array(
    [(0, 0.03), (0.32, 0.03), (0.32, 0.1), (0.5, 0), (0.32, -0.1), (0.32, -0.03), (0, -0.03)]
)
"""As (along, across) from a figure's foot, in tiles."""


def draw_overlay(photo: Photo, reading: Reading) -> Pixels:
    """Name each tile, give each visitor its arrow and each hand its `@N`. Doubts get a `?`."""
    overlay = _Overlay(photo, reading)
    for cell, read in reading.cells.items():
        overlay.cell(cell, read.outline_xy)
    for figure in reading.figures:
        overlay.visitor(figure)
    for number, hand in enumerate(reading.table_hands, 1):
        overlay.hand(number, hand)
    return overlay.canvas.pixels


class _Overlay:
    """Takes positions in full-size pixels, and draws in sizes that follow the garden's own."""

    def __init__(self, photo: Photo, reading: Reading) -> None:
        self.reading, self.scale = reading, photo.scale
        self.doubted = {doubt.place for doubt in reading.doubts}
        self.tile_px = float(side_lengths(reading.corners_xy).mean()) / SIZE / photo.scale
        line_px = max(2, round(self.tile_px / _LINES_A_TILE))
        self.canvas = Canvas(photo.pixels, line_px, max(10, self.tile_px / _LETTERS_A_TILE))

    def cell(self, cell: Cell, outline_xy: Points) -> None:
        if tile := self.reading.game.garden.get(cell):
            self._tile(outline_xy, _name(tile), self._colour(tile), cell in self.doubted)
        else:
            label = str(say("{cell} down", cell=cell))
            self._tile(outline_xy, label, _FACE_DOWN, cell in self.doubted)

    def visitor(self, figure: FigureReading) -> None:
        spot, colour = figure.visitor.spot, figure.visitor.colour
        path = [spot.threshold_xy, (spot.at.column, spot.at.row)]
        threshold, centre = to_photo(path, self.reading.corners_xy)
        ahead = (centre - threshold) / max(float(np.linalg.norm(centre - threshold)), 1e-6)
        axes = np.array([ahead, (-ahead[1], ahead[0])]) * self.tile_px
        foot_xy, doubted = figure.foot_xy / self.scale, spot in self.doubted
        edge = _DOUBTED if doubted else _PAPER if colour == "black" else _INK
        self.canvas.shape(foot_xy + _ARROW @ axes, colour if is_colour(colour) else _PAPER, edge)
        label = _marked(str(Colour(colour)), doubted)
        self.canvas.tag(foot_xy - 0.3 * axes[0], label, _INK, _DOUBTED if doubted else _PAPER)

    def hand(self, number: int, hand: TableHand) -> None:
        owner = next((c for c, own in self.reading.game.hands.items() if own == hand.tiles), None)
        doubted = owner is not None and HandOf(owner) in self.doubted
        for tile, outline_xy in zip(hand.tiles, hand.outlines_xy, strict=False):
            self._tile(outline_xy, _name(tile), self._colour(tile), doubted=False)
        label = _marked(f"@{number} {Colour(owner)}" if owner else f"@{number}", doubted)
        above_xy = np.array([hand.at_xy[0], hand.outlines_xy[..., 1].min()]) / self.scale
        self.canvas.tag(above_xy, label, _INK, _DOUBTED if doubted else _PAPER)

    def _tile(self, outline_xy: Points, label: str, colour: str, doubted: bool) -> None:
        outline_xy = outline_xy / self.scale
        self.canvas.outline(outline_xy, _DOUBTED if doubted else colour)
        low_xy = 0.7 * outline_xy[2:].mean(axis=0) + 0.3 * outline_xy.mean(axis=0)
        self.canvas.tag(low_xy, _marked(label, doubted), _INK, colour)

    def _colour(self, tile: Tile) -> str:
        species = self.reading.game.species
        if tile.species not in species:
            return _PAPER
        return _SPECIES_COLOURS[species.index(tile.species) % len(_SPECIES_COLOURS)]


def _name(tile: Tile) -> str:
    return text_of(replace(tile, species=tile.species[:_LONGEST_NAME]))


def _marked(label: str, doubted: bool) -> str:
    return f"{label} ?" if doubted else label
