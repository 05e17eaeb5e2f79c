"""Draw on a picture, with Pillow and a font of our own, so that Chinese shows on any system."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from topiary_vision.arrays import Pixels, Points

_FONT = Path(__file__).with_name("fonts") / "noto-sans-tc.woff2"


class Canvas:
    """A copy of `pixels` to draw on. Colours are named as in CSS."""

    def __init__(self, pixels: Pixels, line_px: int, text_px: float) -> None:
        self._image = Image.fromarray(pixels)
        self._draw = ImageDraw.Draw(self._image)
        self._line_px = line_px
        with _FONT.open("rb") as font:
            self._font = ImageFont.truetype(font, text_px)

    @property
    def pixels(self) -> Pixels:
        return np.asarray(self._image)

    def outline(self, corners_xy: Points, colour: str) -> None:
        ring = [*corners_xy.tolist(), *corners_xy[:2].tolist()]
        self._draw.line(ring, colour, self._line_px, joint="curve")

    def shape(self, corners_xy: Points, fill: str, edge: str) -> None:
        self._draw.polygon(corners_xy.ravel().tolist(), fill, edge, max(1, self._line_px // 2))

    def tag(self, centre_xy: Points, text: str, ink: str, paper: str) -> None:
        """Text on a label of its own, moved in from the picture's edge if need be."""
        left, top, right, bottom = self._font.getbbox(text, anchor="mm")
        pad = self._line_px
        x = np.clip(centre_xy[0], pad - left, self._image.width - right - pad).item()
        y = np.clip(centre_xy[1], pad - top, self._image.height - bottom - pad).item()
        label = x + left - pad, y + top - pad, x + right + pad, y + bottom + pad
        self._draw.rounded_rectangle(label, pad, paper)
        self._draw.text((x, y), text, ink, self._font, anchor="mm")


def is_colour(name: str) -> bool:
    return name in ImageColor.colormap
