"""The one loader: any photo, as people have them, to upright RGB pixels of a handy size."""

from __future__ import annotations

import io
import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from topiary_vision.photo.formats import FORMATS, SIGNATURE_BYTES, has_photo_signature
from topiary_vision.reading import Photo, Pixels, Unreadable

Source = str | os.PathLike[str] | bytes

LARGEST_BYTES = 256_000_000
MOST_PIXELS = 210_000_000
MOST_PIXELS_BY_FORMAT = {"WEBP": 64_000_000, "AVIF": 64_000_000}
"""These decoders hold several copies of the whole picture."""
SHORTEST_SIDE_PX = 32
WORKING_SIDE_PX = (1500, 2100)
"""A larger photo is brought down until its long side is in this range."""

_STRIP_ROWS = 128
"""Rows of the reduced picture made at a time, so that a huge one is never copied whole."""
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_HUGE_PIXELS = 30_000_000
"""Pictures that decode to more than this take turns, so that two never share the memory."""
_huge_turn = threading.Lock()

# Pillow's own cap would refuse a 200-megapixel original; ours is checked before decoding.
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MOST_PIXELS)
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Jpeg)ImagePlugin")


def load_photo(source: Source) -> Photo:
    """Decode a file or its bytes, whatever it is called; raise `Unreadable` with the cause."""
    with _opened(source) as image:
        full_side, full_pixels = max(image.size), image.width * image.height
        least, most = WORKING_SIDE_PX
        if image.format in ("JPEG", "MPO"):
            image.draft(None, (_scaled(image.width, least / full_side), 1))
        # A progressive JPEG is held whole, however small it is decoded.
        held = full_pixels if image.info.get("progressive") else image.width * image.height
        with _huge_turn if held > _HUGE_PIXELS else nullcontext():
            decode = _reduced_heic if image.format == "HEIF" else _reduced
            small = decode(image, max(1, max(image.size) // least))
            # Only now: a PNG's EXIF may follow its pixels, and decoding turns a TIFF upright.
            turn = _UPRIGHT.get(_orientation(image))
            pixels = shrink(np.array(small if turn is None else small.transpose(turn)), most)
            image.close()
    return Photo(pixels, full_side / max(pixels.shape[:2]))


def capture_date(source: Source) -> datetime | None:
    """When the photo was taken, by the camera's own clock; None if it does not say."""
    with suppress(Unreadable), _opened(source) as image:
        exif = image.getexif()
        details = exif.get_ifd(ExifTags.IFD.Exif)
        for stamp in details.get(ExifTags.Base.DateTimeOriginal), exif.get(ExifTags.Base.DateTime):
            with suppress(ValueError):
                return datetime.strptime(str(stamp)[:19].replace("-", ":"), "%Y:%m:%d %H:%M:%S")
    return None


def to_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    """Encode pixels alone, so that a stored copy has no location or other metadata."""
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()


def shrink(pixels: Pixels, long_side_px: int) -> Pixels:
    """Bring the long side down to `long_side_px`; a smaller picture is left as it is."""
    height, width = pixels.shape[:2]
    ratio = long_side_px / max(height, width)
    if ratio >= 1:
        return pixels
    # Averaging over areas is slow, and only needed where pixels would be skipped.
    method = cv2.INTER_LINEAR if ratio > 2 / 3 else cv2.INTER_AREA
    size = _scaled(width, ratio), _scaled(height, ratio)
    return np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)


def _scaled(length: int, ratio: float) -> int:
    return max(1, round(length * ratio))


@contextmanager
def _opened(source: Source) -> Iterator[Image.Image]:
    """The image, within the limits and not yet decoded. Any failure in it is `Unreadable`."""
    with _stream(source) as stream:
        size = stream.seek(0, os.SEEK_END)
        if size == 0:
            raise Unreadable("The file is empty. Copy the photo again.")
        if size > LARGEST_BYTES:
            raise Unreadable(
                f"The file is too large: {size / 1e6:.0f} MB, and the limit is "
                f"{LARGEST_BYTES / 1e6:.0f} MB. Save it as a JPEG."
            )
        try:
            with _identify(stream) as image:
                _check_size(image)
                yield image
        except Unreadable:
            raise
        except Image.DecompressionBombError:
            raise _too_many_pixels(MOST_PIXELS) from None
        except MemoryError:
            raise Unreadable("The photo is too large for memory. Save a smaller copy.") from None
        except Exception as error:  # each decoder has its own ways of saying that data is bad
            raise _undecodable(stream, error) from error


def _stream(source: Source) -> BinaryIO:
    if isinstance(source, bytes):
        return io.BytesIO(source)
    path = Path(source)
    try:
        if path.exists() and not path.is_file():
            raise Unreadable("This is not a file. Name a photo.")
        return path.open("rb")
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror}.") from None


def _identify(stream: BinaryIO) -> Image.Image:
    # The rarer decoders are slow to import, so they wait until the common ones have refused.
    with suppress(UnidentifiedImageError):
        return Image.open(stream, formats=("JPEG", "PNG"))
    from pillow_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(stream, formats=("WEBP", "TIFF", "AVIF", "HEIF", "BMP", "GIF"))


def _undecodable(stream: BinaryIO, error: Exception) -> Unreadable:
    stream.seek(0)
    began_well = has_photo_signature(stream.read(SIGNATURE_BYTES))
    if isinstance(error, UnidentifiedImageError) and not began_well:
        return Unreadable(f"The file is not an image that can be read. Use {FORMATS}.")
    return Unreadable("The image is truncated or damaged. Copy the photo again.")


def _check_size(image: Image.Image) -> None:
    limit = MOST_PIXELS_BY_FORMAT.get(image.format or "", MOST_PIXELS)
    if image.width * image.height > limit:
        raise _too_many_pixels(limit)
    if min(image.size) < SHORTEST_SIDE_PX * max(1, max(image.size) / WORKING_SIDE_PX[0]):
        raise Unreadable(
            f"The image is too small or narrow to read: {image.width}×{image.height} pixels. "
            "Use the original photo."
        )


def _too_many_pixels(limit: int) -> Unreadable:
    return Unreadable(
        f"The image is too large: the limit for its format is {limit / 1e6:.0f} megapixels. "
        "Save a smaller copy."
    )


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # broken metadata must not cost a good picture
        return 1


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """The image in RGB, with each `factor` × `factor` block of pixels averaged."""
    image.load()
    if image.mode == "RGB":
        return image if factor == 1 else image.reduce(factor)
    result = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)))
    step = _STRIP_ROWS * factor
    for top in range(0, image.height, step):
        strip = image.crop((0, top, image.width, min(top + step, image.height)))
        result.paste(_to_rgb(strip).reduce(factor), (0, top // factor))
    return result


def _reduced_heic(image: Image.Image, factor: int) -> Image.Image:
    """Straight from the decoder's own buffer: with Pillow's copy, 200 megapixels exceed 2 GB."""
    from pillow_heif import open_heif

    whole = np.asarray(open_heif(getattr(image, "fp", None)))
    size = image.width // factor, image.height // factor
    return _to_rgb(Image.fromarray(cv2.resize(whole, size, interpolation=cv2.INTER_AREA)))


def _to_rgb(image: Image.Image) -> Image.Image:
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
