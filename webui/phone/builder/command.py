"""The command line of `webui/build-app`."""

from __future__ import annotations

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.site import SERVICE_WORKER, write_site
from builder.tools import BuildError

_MARKS_OF_A_BUILD = (SERVICE_WORKER, "topiary.zip")


def main() -> int:
    parser = argparse.ArgumentParser(description="Write the companion as a static app for phones.")
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier build")
    folder = parser.parse_args().folder.resolve()
    if not _may_write(folder):
        parser.error(f"{folder} is in use for something else. Name a new or empty folder.")
    try:
        with TemporaryDirectory() as draft:
            write_site(Path(draft))
            _publish(Path(draft), folder)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"The app is in {folder}. Put it on any static host that has https.", file=sys.stderr)
    return 0


def _may_write(folder: Path) -> bool:
    """Hidden files do not count, so that the folder may be a git checkout."""
    if not folder.is_dir():
        return not folder.exists()
    is_build = all((folder / name).exists() for name in _MARKS_OF_A_BUILD)
    return is_build or all(path.name.startswith(".") for path in folder.iterdir())


def _publish(draft: Path, folder: Path) -> None:
    """The service worker goes last, as it is what announces a new version."""
    folder.mkdir(parents=True, exist_ok=True)
    for part in sorted(draft.iterdir(), key=lambda part: part.name == SERVICE_WORKER):
        if part.is_dir():
            shutil.rmtree(folder / part.name, ignore_errors=True)
        shutil.move(part, folder / part.name)
