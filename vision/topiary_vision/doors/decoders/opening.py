"""Open a file with the decoder that its content calls for."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from typing import BinaryIO

from PIL import Image
from PIL.ImageFile import ImageFile

from topiary_vision.doors.install import BrokenInstall
from topiary_vision.photo import refusals
from topiary_vision.photo.formats import SIGNATURE_BYTES, format_of
from topiary_vision.unreadable import Unreadable

# Not `Image.open`: its cap, a global setting, would refuse a phone's 200-megapixel original, and
# HEIC would have to be registered for the whole process. Each is imported only when needed.
_OPENERS = {
    "AVIF": ("PIL.AvifImagePlugin", "AvifImageFile"),
    "BMP": ("PIL.BmpImagePlugin", "BmpImageFile"),
    "GIF": ("PIL.GifImagePlugin", "GifImageFile"),
    "HEIF": ("pillow_heif", "HeifImageFile"),
    "JPEG": ("PIL.JpegImagePlugin", "JpegImageFile"),
    "PNG": ("PIL.PngImagePlugin", "PngImageFile"),
    "TIFF": ("PIL.TiffImagePlugin", "TiffImageFile"),
    "WEBP": ("PIL.WebPImagePlugin", "WebPImageFile"),
}


class DamagedJpeg(Unreadable):
    """It may lack nothing but its end marker."""


@contextmanager
def opened(stream: BinaryIO) -> Iterator[ImageFile]:
    """The image, not yet decoded. Any failure in it is `Unreadable`."""
    stream.seek(0)
    kind = format_of(stream.read(SIGNATURE_BYTES))
    if kind is None:
        raise refusals.no_image()
    module, opener = _OPENERS[kind]
    stream.seek(0)
    try:
        with closing(getattr(import_module(module), opener)(_Lent(stream))) as image:
            yield image
    except (Unreadable, BrokenInstall):
        raise
    except ImportError as error:
        raise BrokenInstall.lacking("pillow-heif" if kind == "HEIF" else "pillow", error) from error
    except Image.DecompressionBombError:
        raise refusals.too_many_pixels(kind) from None
    except MemoryError:
        raise refusals.too_large_for_memory() from None
    except Exception as error:  # each decoder has its own ways of saying that data is bad
        refusal = refusals.damaged()
        raise (DamagedJpeg(refusal.said) if kind == "JPEG" else refusal) from error


class _Lent:
    """A stream that stays open when the image is closed, which is what frees its pixels."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def close(self) -> None:
        pass
