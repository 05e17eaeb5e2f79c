"""QR codes that take a phone to Topiary."""

from __future__ import annotations

import segno

_MODULE_PX = 6


def qr_code(url: str) -> segno.QRCode:
    """Many scan with LINE, whose own browser can save no file. This tells it to use the phone's."""
    return segno.make_qr(f"{url}{'&' if '?' in url else '?'}openExternalBrowser=1")


def qr_picture(url: str) -> str:
    """For an image's `src`."""
    return qr_code(url).png_data_uri(scale=_MODULE_PX)
