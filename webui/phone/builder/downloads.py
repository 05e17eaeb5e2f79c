"""Fetching the pinned packages from npm and PyPI."""

from __future__ import annotations

import json
from pathlib import Path

from builder.places import CHECKOUT, PHONE
from builder.tools import pip, run

PINS = (PHONE / "package.json", PHONE / "requirements.txt", CHECKOUT / "constraints.txt")

_NUMPY = "numpy==2.6.0rc1"
"""The first release with a wheel for the browser."""
_IN_THE_BROWSER = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")


def fetch_npm(folder: Path) -> None:
    """Each package into `folder/NAME`. What they depend on is only for running under Node.js."""
    pins = json.loads((PHONE / "package.json").read_text(encoding="utf-8"))["dependencies"]
    folder.mkdir()
    for name, version in pins.items():
        packed = (
            folder / run("npm", "pack", "--silent", f"{name}@{version}", cwd=folder).split()[-1]
        )
        (folder / name).mkdir(parents=True)
        run("tar", "-xzf", packed.name, "-C", name, "--strip-components=1", cwd=folder)
        packed.unlink()


def fetch_wheels(folder: Path) -> None:
    options = "install", "--quiet", "--no-compile", "--only-binary=:all:", "--target", folder
    pip(*options, "-r", PHONE / "requirements.txt", "-c", CHECKOUT / "constraints.txt")
    # MarkupSafe has no pure wheel, but works without its extension.
    for extension in (*folder.rglob("*.so"), *folder.rglob("*.pyd")):
        extension.unlink()
    pip(*options, "--no-deps", "--ignore-requires-python", *_IN_THE_BROWSER, _NUMPY)


def fetch_tools(folder: Path) -> None:
    """What building needs, and the app does not."""
    pip("install", "--quiet", "--target", folder, "-c", CHECKOUT / "constraints.txt", "babel")
