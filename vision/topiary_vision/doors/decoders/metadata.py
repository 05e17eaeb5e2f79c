"""What a file says about its picture. Broken metadata never costs a good picture."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime

from PIL import ExifTags, Image

from topiary_vision.photo import dates

UPRIGHT = 1


def orientation(image: Image.Image) -> int:
    """As EXIF numbers them, 1 to 8."""
    with suppress(Exception):
        if (number := int(image.getexif()[ExifTags.Base.Orientation])) in range(1, 9):
            return number
    return UPRIGHT


def taken(image: Image.Image) -> datetime | None:
    """By the camera's own clock; None if it does not say."""
    with suppress(Exception):
        exif = image.getexif()
        details = exif.get_ifd(ExifTags.IFD.Exif)
        for stamp in details.get(ExifTags.Base.DateTimeOriginal), exif.get(ExifTags.Base.DateTime):
            if moment := dates.from_exif(str(stamp)):
                return moment
    return None
