"""What every drawing of the garden needs to know. Places are in tiles, with A1's centre at 0."""

from topiary.plays.shot import SPAN_TILES
from topiary_scorer.colours import COLOURS, PUBLISHED_COLOURS
from topiary_scorer.garden import CELLS, SPOTS

GEOMETRY = {
    "cells": {str(cell): (cell.column, cell.row) for cell in CELLS},
    "spots": {
        str(spot): {
            "xy": spot.threshold_xy,
            "step": spot.facing.value[::-1],
            "twin": spot.twin and str(spot.twin),
        }
        for spot in SPOTS
    },
    "span": SPAN_TILES,
    "colours": COLOURS,
    "publishedColours": PUBLISHED_COLOURS,
}
