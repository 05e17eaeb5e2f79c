"""Stored lessons of plain coloured tiles, for tests that need a set but no reader."""

from datetime import datetime

from PIL import Image

from tests.games import tiles
from tests.photo_kinds import saved
from topiary.boxes.sets import StoredLesson


def lesson(names, source="sheet.jpg"):
    pngs = {
        tile: saved(Image.new("RGB", (32, 32), (40 * tile.number, len(tile.species), 0)), "PNG")
        for tile in tiles(names)
    }
    return StoredLesson(source, datetime(2025, 3, 14, 21, 5), pngs)
