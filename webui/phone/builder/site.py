"""The folder of static files."""

from __future__ import annotations

import hashlib
import json
import shutil
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from builder import archives, packages
from builder.pages import write_pages
from builder.places import CHECKOUT, MODELS, PHONE, PRODUCT, WEBUI

SERVICE_WORKER = "service-worker.js"
UNTOUCHED = ".untouched"
"""Hosts and ad blockers add scripts to pages, so the service worker fetches a copy so named."""


def write_site(site: Path) -> None:
    kept = packages.prepared()
    # The downloaded libraries are pure Python, so they serve here too. NumPy is not imported.
    sys.path[:0] = map(str, (kept / "wheels", kept / "tools", CHECKOUT, CHECKOUT / "scorer"))
    sys.dont_write_bytecode = True
    shutil.copytree(kept / "packages", site / "packages")
    for part in ("shell", "worker"):
        shutil.copytree(PHONE / part, site / part)
    shutil.copytree(WEBUI / "static", site / "app" / "static")
    archives.pack(PRODUCT, site / "topiary.zip", kept / "npm" / "pyodide", docstrings=True)
    _add_catalogues(site / "topiary.zip")
    _copy_models(site / "models")
    write_pages(site, kept / "npm", kept / "wheels")
    seal(site)


def seal(site: Path) -> None:
    """Write the service worker, headed by each file's digest: any change is a new version."""
    for page in site.glob("*.html"):
        shutil.copyfile(page, f"{page}{UNTOUCHED}")
    files = {
        path.relative_to(site).as_posix(): _described(path.read_bytes())
        for path in sorted(site.rglob("*"))
        if path.is_file() and path != site / SERVICE_WORKER and path.suffix != UNTOUCHED
    }
    code = (PHONE / SERVICE_WORKER).read_text(encoding="utf-8")
    version = hashlib.sha256((json.dumps(files) + code).encode()).hexdigest()[:12]
    head = f'const VERSION = "{version}";\nconst FILES = {json.dumps(files)};\n\n'
    (site / SERVICE_WORKER).write_bytes((head + code).encode())


def _described(content: bytes) -> dict[str, object]:
    return {"size": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def _add_catalogues(product: Path) -> None:
    from topiary_scorer.words.compiling import compiled
    from topiary_scorer.words.languages import FOLDER

    with ZipFile(product, "a") as archive:
        for source in sorted(FOLDER.glob("*.po")):
            name = source.with_suffix(".mo").relative_to(CHECKOUT / "scorer").as_posix()
            archive.writestr(ZipInfo(name), compiled(source.read_bytes()), ZIP_DEFLATED, 9)


def _copy_models(folder: Path) -> None:
    folder.mkdir()
    models = sorted(MODELS.glob("*.onnx"))
    for model in models:
        shutil.copyfile(model, folder / model.name)
    (folder / "index.json").write_text(json.dumps([model.name for model in models]))
