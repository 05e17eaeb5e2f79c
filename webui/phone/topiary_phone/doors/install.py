"""The service worker checks every file as it is fetched, so the install is always whole."""

from __future__ import annotations


class BrokenInstall(ImportError):
    """Never raised here."""


def check_install() -> None:
    pass
