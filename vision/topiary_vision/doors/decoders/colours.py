"""Any image's colours as ordinary 8-bit RGB."""

from __future__ import annotations

import io
import re
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.ImageFile import ImageFile

from topiary_vision.arrays import Floats, Pixels

_PQ, _HLG = 16, 18
"""The two HDR curves, as ITU-T H.273 numbers them."""
_TO_SRGB_PRIMARIES = {
    9: [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]],
    12: [[1.2249, -0.2249, 0.0], [-0.0421, 1.0421, 0.0], [-0.0196, -0.0786, 1.0983]],
}
"""From linear BT.2020 and Display P3."""
_PAPER_WHITE_NITS = 203
"""Where HDR puts an ordinary photo's white (ITU-R BT.2408)."""
_UNCLIPPED_PERCENT = 98
"""A brighter picture is dimmed until this much of it is no brighter than white."""
_LEVELS = 4096
_HEADER_BYTES = 65_536
# The first in the file is the main picture's; a gain map's may follow.
_DECLARED = {
    "AVIF": re.compile(rb"colr(?:nclx\0(.)\0(.))?", re.DOTALL),
    "PNG": re.compile(rb"cICP(.)(.)|IDAT", re.DOTALL),
}
_DECLARED_IN_PROFILE = re.compile(rb"cicp\0\0\0\0(.)(.)", re.DOTALL)


class Light(NamedTuple):
    """How an image's numbers stand for light, in the codes of ITU-T H.273."""

    primaries: int
    curve: int


def to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # `convert` would clip 16-bit grey to white
        image = Image.fromarray((np.asarray(image).clip(0, 65535) >> 8).astype(np.uint8))
    elif image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            image = converted or image
    elif image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def high_dynamic_range(image: ImageFile) -> Light | None:
    """None for an ordinary picture. Ask before the image is decoded."""
    declared = [_found(_DECLARED_IN_PROFILE, image.info.get("icc_profile") or b"")]
    if nclx := image.info.get("nclx_profile"):
        declared.append(Light(nclx["color_primaries"], nclx["transfer_characteristics"]))
    if image.format in _DECLARED and image.fp:
        position = image.fp.tell()
        image.fp.seek(0)
        declared.append(_found(_DECLARED[image.format], image.fp.read(_HEADER_BYTES)))
        image.fp.seek(position)
    return next((light for light in declared if light and light.curve in (_PQ, _HLG)), None)


def to_standard_range(signal: NDArray[Any], light: Light) -> Pixels:
    """An HDR picture of 8 or 16 bits as its ordinary twin would be. Highlights keep their hue."""
    signal = np.atleast_3d(signal)
    signal = signal[..., :3] if signal.shape[2] >= 3 else signal[..., [0, 0, 0]]
    codes = np.linspace(0, 1, np.iinfo(signal.dtype).max + 1, dtype=np.float32)
    nits = _pq_nits(codes)[signal] if light.curve == _PQ else _hlg_nits(_hlg_scene(codes)[signal])
    if light.primaries in _TO_SRGB_PRIMARIES:
        nits = nits @ np.array(_TO_SRGB_PRIMARIES[light.primaries], np.float32).T
    brightest = np.maximum(np.maximum(nits[..., 0], nits[..., 1]), nits[..., 2])
    white = max(_PAPER_WHITE_NITS, float(np.percentile(brightest[::4, ::4], _UNCLIPPED_PERCENT)))
    linear = nits.clip(min=0) / np.maximum(brightest, white)[..., None]
    return np.asarray(_srgb_codes()[np.rint(linear * (_LEVELS - 1)).astype(np.uint16)], np.uint8)


def _found(pattern: re.Pattern[bytes], content: bytes) -> Light | None:
    match = pattern.search(content)
    return Light(match[1][0], match[2][0]) if match and match[1] else None


def _pq_nits(codes: Floats) -> Floats:
    """SMPTE ST 2084."""
    power = codes ** (1 / 78.84375)
    ratio = np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)
    return np.asarray(10_000 * ratio ** (1 / 0.1593017578125), np.float32)


def _hlg_scene(codes: Floats) -> Floats:
    """ITU-R BT.2100."""
    bright = (np.exp((codes - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return np.asarray(np.where(codes <= 0.5, codes**2 / 3, bright), np.float32)


def _hlg_nits(scene: Floats) -> Floats:
    """As the reference display of 1,000 nits shows it."""
    luminance = scene @ np.array([0.2627, 0.678, 0.0593], np.float32)
    return np.asarray(1000 * luminance[..., None] ** 0.2 * scene, np.float32)


def _srgb_codes() -> Pixels:
    linear = np.linspace(0, 1, _LEVELS)
    encoded = np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
    return np.asarray(np.rint(encoded * 255), np.uint8)
