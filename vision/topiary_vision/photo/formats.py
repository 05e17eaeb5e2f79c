"""How to tell a photo without decoding it, and so without loading a decoder."""

from __future__ import annotations

FORMATS = "JPEG, HEIC, AVIF, WebP, TIFF or PNG"
SUFFIXES = (
    ".jpg", ".jpeg", ".jpe", ".jfif", ".heic", ".heif", ".hif", ".avif", ".webp",
    ".tif", ".tiff", ".png", ".bmp", ".gif",
)  # fmt: skip
SIGNATURE_BYTES = 12

_STARTS = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*")
_BRANDS = (b"WEBP", b"heic", b"heix", b"mif1", b"avif")


def has_photo_signature(head: bytes) -> bool:
    return head.startswith(_STARTS) or head[8:SIGNATURE_BYTES] in _BRANDS
