"""Openly licensed typefaces, drawings and photographs, from the Debian packages listed beside us.

One typeface package and one drawing in eight are held out: training never sees them.
"""

from __future__ import annotations

import pickle
import re
import string
import subprocess
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from models.training.scenes.paint import Array, resize

DRAWING_PX = 128
_GLYPH_PX = 64
_CHARACTERS = string.digits + string.ascii_letters
_NOT_TEXT = re.compile(r"Initials|_[IK]\.otf|math|EBGaramond-?Init|D050|Symbols", re.IGNORECASE)
_SHOWS_A_NUMBER = re.compile(r"numeric|number|format|calendar|keyboard|[-_][0-9]|cards|domino")
_ANIMAL_CODES = {*range(0x1F400, 0x1F42D), *range(0x1F980, 0x1F9AF)}
_CLIPART = "animals|buildings|food|people|plants|recreation|tools|transportation"

Typeface = dict[str, Array]
"""A mask for each character, cut to its width, all on one baseline and of one height."""


@dataclass(frozen=True)
class Drawing:
    """Byte images, cut to the drawing's box."""

    mask: Array
    shade: Array
    """128 is the plain colour, less is darker."""
    colours: Array | None = None
    animal: bool = False


@dataclass(frozen=True)
class Assets:
    families: list[list[Typeface]]
    icons: list[Drawing]
    pictures: list[Drawing]
    photographs: list[Array]
    held_out: bool

    @cached_property
    def animals(self) -> list[Drawing]:
        return [drawing for drawing in (*self.icons, *self.pictures) if drawing.animal]


def is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % 8 == 0


def load_assets(work: Path, held_out: bool = False) -> Assets:
    cache = work / f"assets-{'held-out' if held_out else 'training'}.pickle"
    if not cache.exists():
        work.mkdir(parents=True, exist_ok=True)
        cache.write_bytes(pickle.dumps(_gather(held_out)))
    assets: Assets = pickle.loads(cache.read_bytes())
    return assets


def cut_drawing(mask: Array, shade: Array | None = None, colours: Array | None = None) -> Drawing:
    x, y, width, height = cv2.boundingRect((mask > 60).astype(np.uint8))
    scale = DRAWING_PX / max(width, height)

    def cut(image: Array) -> Array:
        return resize(image[y : y + height, x : x + width], width * scale, height * scale)

    shade = np.full_like(mask, 128) if shade is None else shade
    return Drawing(cut(mask), cut(shade), None if colours is None else cut(colours))


def _files(package: str, pattern: str) -> list[str]:
    listing = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=False)
    if listing.returncode:
        raise SystemExit(f"The Debian package {package} is missing. See docs/models.md.")
    paths = sorted(listing.stdout.splitlines())
    return [path for path in paths if re.search(pattern, path) and not Path(path).is_symlink()]


def _gather(held_out: bool) -> Assets:
    packages = (Path(__file__).parents[1] / "typefaces.txt").read_text().split()
    families = [_family(package) for package in packages if is_held_out(package) == held_out]
    drawings = [d for d in (*_glyph_drawings(held_out), *_file_drawings(held_out)) if _solid(d)]
    photographs = []
    for path in _files("mate-backgrounds", r"nature/.*\.jpg$"):
        with Image.open(path) as image:
            image.thumbnail((1024, 1024))
            photographs.append(np.array(image.convert("RGB")))
    icons = [drawing for drawing in drawings if drawing.colours is None]
    pictures = [drawing for drawing in drawings if drawing.colours is not None]
    return Assets([family for family in families if family], icons, pictures, photographs, held_out)


def _family(package: str) -> list[Typeface]:
    paths = [path for path in _files(package, r"\.[ot]tf$") if not _NOT_TEXT.search(path)]
    chosen = paths[:: len(paths) // 24 + 1]
    wanted = {*map(ord, _CHARACTERS)}
    typefaces = [_typeface(p) for p in chosen if wanted <= {*(TTFont(p).getBestCmap() or ())}]
    return [each for each in typefaces if all(each[digit].any() for digit in string.digits)]


def _typeface(path: str) -> Typeface:
    font = ImageFont.truetype(path, _GLYPH_PX)
    glyphs = {}
    for character in _CHARACTERS:
        image = Image.new("L", (_GLYPH_PX * 2, _GLYPH_PX * 2))
        ImageDraw.Draw(image).text((_GLYPH_PX / 2, _GLYPH_PX * 1.3), character, 255, font, "ls")
        left, _, right, _ = image.getbbox() or (0, 0, 8, 8)
        glyphs[character] = np.array(image)[_GLYPH_PX // 4 : _GLYPH_PX * 7 // 4, left:right].copy()
    return glyphs


def _glyph_drawings(held_out: bool) -> Iterator[Drawing]:
    pictographs = (*range(0x1F300, 0x1F4A0), *range(0x1F680, 0x1F700), *range(0x1F940, 0x1FAE0))
    private_use = range(0xE000, 0xF900)
    for package, codes in (
        ("fonts-font-awesome", private_use),
        ("fonts-materialdesignicons-webfont", private_use),
        ("fonts-symbola", pictographs),
        ("fonts-noto-color-emoji", pictographs),
    ):
        path = _files(package, r"\.ttf$")[0]
        font, names = ImageFont.truetype(path, 109), TTFont(path).getBestCmap()
        for code in codes:
            if code not in names or is_held_out(str(code)) != held_out:
                continue
            if _SHOWS_A_NUMBER.search(names[code]):
                continue
            image = Image.new("RGBA", (180, 180))
            ImageDraw.Draw(image).text((10, 10), chr(code), "white", font, embedded_color=True)
            rgba = np.array(image)
            if rgba[..., 3].max() > 200:
                drawing = _coloured(rgba) if "color" in package else _plain(rgba, package)
                yield replace(drawing, animal=code in _ANIMAL_CODES)


def _file_drawings(held_out: bool) -> Iterator[Drawing]:
    paths = _files("openclipart-png", rf"/png/({_CLIPART})/.*\.png$")
    paths += _files("tuxpaint-stamps-default", r"/stamps/(?!symbols).*(?<!_mirror)\.png$")
    for path in paths:
        if is_held_out(Path(path).stem) != held_out or _SHOWS_A_NUMBER.search(
            str(Path(path).parent)
        ):
            continue
        if Path(path).stat().st_size > 150_000:
            continue
        with Image.open(path) as image:
            if max(image.size) > 1500:
                continue
            small = image.convert("RGBA")
        small.thumbnail((160, 160), Image.Resampling.BOX)
        rgba = np.array(small)
        if rgba[..., 3].max() > 200:
            yield replace(_coloured(rgba), animal="/animals/" in path)


def _plain(rgba: Array, package: str) -> Drawing:
    """Symbola draws in lines, which become the shading of a solid shape."""
    ink = rgba[..., 3].copy()
    if "symbola" not in package:
        return cut_drawing(ink)
    closed = cv2.morphologyEx((ink > 60).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3)))
    outlines, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cut_drawing(cv2.drawContours(ink.copy(), outlines, -1, 255, cv2.FILLED), 140 - ink // 4)


def _coloured(rgba: Array) -> Drawing:
    mask, colours = rgba[..., 3].copy(), rgba[..., :3].copy()
    grey = cv2.cvtColor(colours, cv2.COLOR_RGB2GRAY).astype(np.float32)
    inside = grey[mask > 60]
    shade = np.clip(128 + (grey - inside.mean()) * 45 / (inside.std() + 15), 0, 255)
    return cut_drawing(mask, np.where(mask > 60, shade, 128).astype(np.uint8), colours)


def _solid(drawing: Drawing) -> bool:
    """Hairlines, slivers and plain rectangles make no hedge."""
    return min(drawing.mask.shape) > DRAWING_PX * 0.4 and 0.22 < drawing.mask.mean() / 255 < 0.88
