"""What the app bundles, and under which licence."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path

from builder.places import MODELS

_COMPILED_IN = {
    "pyodide": (
        "Source: github.com/pyodide/pyodide. It contains CPython (PSF-2.0, © Python Software "
        "Foundation), SQLite (public domain), Emscripten's runtime and musl (MIT), zlib (Zlib), "
        "bzip2 (bzip2-1.0.6), xz (0BSD), Zstandard (BSD-3-Clause), libffi (MIT), Expat (MIT) and "
        "mpdecimal (BSD-2-Clause). Changed here: its guard for iPhones covers iPads too."
    ),
    "onnxruntime-web": (
        "© Microsoft Corporation. Its own third-party notices are in ThirdPartyNotices.txt at "
        "github.com/microsoft/onnxruntime. Changed here: it asks for less memory."
    ),
    "@techstark/opencv-js": (
        "It is a build of OpenCV (Apache-2.0). Changed here: its binary is a file of its own."
    ),
    "@cornerstonejs/codec-libjpeg-turbo-8bit": (
        "It contains libjpeg-turbo (IJG, BSD-3-Clause and Zlib). This software is based in part "
        "on the work of the Independent JPEG Group."
    ),
}
"""What npm's metadata leaves out."""


@dataclass(frozen=True, slots=True)
class Bundled:
    name: str
    version: str
    licence: str
    notices: tuple[str, ...]


def bundled(npm: Path, wheels: Path) -> list[Bundled]:
    return sorted((*_from_npm(npm), *_from_wheels(wheels)), key=lambda each: each.name.lower())


def model_cards() -> dict[str, str]:
    """Each network's card credits what it was trained from."""
    return {card.stem: _text(card) for card in sorted(MODELS.glob("*.md"))}


def _from_npm(npm: Path) -> Iterator[Bundled]:
    for manifest in (*npm.glob("*/package.json"), *npm.glob("@*/*/package.json")):
        package = json.loads(_text(manifest))
        name = package["name"]
        note = [_COMPILED_IN[name]] if name in _COMPILED_IN else []
        texts = map(_text, sorted(manifest.parent.rglob("LICENSE*")))
        yield Bundled(name, package["version"], package["license"], (*note, *texts))


def _from_wheels(wheels: Path) -> Iterator[Bundled]:
    for folder in wheels.glob("*.dist-info"):
        about = Distribution.at(folder).metadata
        classifiers = about.get_all("Classifier", [])
        named = [each.rpartition(":: ")[2] for each in classifiers if each.startswith("License")]
        licence = ", ".join(about.get_all("License-Expression") or named)
        texts = (_text(path) for path in sorted(folder.rglob("LICENSE*")) if path.is_file())
        yield Bundled(about["Name"], about["Version"], licence, tuple(texts))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
