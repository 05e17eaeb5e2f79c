"""One picture saved in every way that the loader promises to take."""

import io
from functools import partial

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image

STORED_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
"""What a camera did to the upright picture, by the EXIF orientation that undoes it."""
QUICK = {
    "JPEG": {"quality": 92},
    "MPO": {"quality": 92},
    "PNG": {"compress_level": 1},
    "WEBP": {"quality": 92, "method": 0},
    "AVIF": {"quality": 85, "speed": 10},
    "HEIF": {"quality": 60, "enc_params": {"preset": "ultrafast"}},
}


def saved(image, kind="JPEG", mode=None, **options):
    image, options = image.convert(mode), {**QUICK.get(kind, {}), **options}
    buffer = io.BytesIO()
    if kind == "HEIF":
        pillow_heif.from_pillow(image).save(buffer, **options)
    else:
        image.save(buffer, kind, **options)
    return buffer.getvalue()


def turned(image, orientation, kind="JPEG"):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    stored = image.transpose(STORED_TURNS[orientation]) if orientation > 1 else image
    return saved(stored, kind, exif=exif.tobytes())


def dated(image, stamp, kind="JPEG"):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = stamp
    return saved(image, kind, exif=exif.tobytes())


def sixteen_bit(image, suffix=".png"):
    deep = np.asarray(image).astype(np.uint16) * 257
    return cv2.imencode(suffix, deep[..., ::-1] if deep.ndim == 3 else deep)[1].tobytes()


def high_dynamic_range(image, curve="PQ", white_nits=203):
    """A 10-bit HEIC with BT.2020's primaries, by the formulas of ITU-R BT.2100."""
    coded = np.asarray(image) / 255
    linear = np.where(coded < 0.04045, coded / 12.92, ((coded + 0.055) / 1.055) ** 2.4)
    to_bt2020 = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]]
    nits = linear @ np.transpose(to_bt2020) * white_nits
    if curve == "PQ":
        power = (nits / 10_000) ** (2610 / 16384)
        signal = ((3424 + 77216 * power) / (4096 + 76544 * power)) ** (2523 / 32)
    else:
        scene = nits / 1000 * (nits @ [0.2627, 0.678, 0.0593] / 1000)[..., None] ** (-0.2 / 1.2)
        bright = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)
    heif = pillow_heif.from_bytes(
        "RGB;16", image.size, (signal * 65535).astype(np.uint16).tobytes()
    )
    light = {"color_primaries": 9, "transfer_characteristics": {"PQ": 16, "HLG": 18}[curve]}
    buffer = io.BytesIO()
    heif.save(buffer, **QUICK["HEIF"] | {"quality": 80}, **light, matrix_coefficients=9, chroma=444)
    return buffer.getvalue()


def with_second_image(image):
    return saved(image, "MPO", save_all=True, append_images=[Image.new("RGB", (64, 48))])


def with_movie(image):
    return saved(image) + b"MotionPhoto_Data\0\0\0\x18ftypmp42" + bytes(range(256)) * 40


KINDS = {
    "progressive JPEG": partial(saved, progressive=True),
    "CMYK JPEG": partial(saved, mode="CMYK"),
    "motion photo": with_movie,
    "JPEG with a second image": with_second_image,
    "HEIC": partial(saved, kind="HEIF"),
    "HDR HEIC, PQ": high_dynamic_range,
    "HDR HEIC, HLG": partial(high_dynamic_range, curve="HLG"),
    "JPEG with no end marker": lambda image: saved(image)[:-2],
    "AVIF": partial(saved, kind="AVIF"),
    "WebP": partial(saved, kind="WEBP"),
    "TIFF": partial(saved, kind="TIFF", compression="tiff_lzw"),
    "16-bit TIFF": partial(sixteen_bit, suffix=".tiff"),
    "PNG with alpha": partial(saved, kind="PNG", mode="RGBA"),
    "16-bit PNG": sixteen_bit,
}
