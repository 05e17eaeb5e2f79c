"""Running pip, npm and Node.js, as they are configured."""

from __future__ import annotations

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path


class BuildError(Exception):
    """The message says what to do."""


def run(program: str, *arguments: object, cwd: Path | None = None) -> str:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} was not found. Install Node.js 20 or later, which has it.")
    command = [found, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{done.stderr.strip()}\n\nThis failed: {' '.join(command)}")
    return done.stdout


def pip(*arguments: object) -> None:
    """An environment made by uv has no pip, but Python carries a copy."""
    if find_spec("pip"):
        run(sys.executable, "-m", "pip", *arguments)
    else:
        import ensurepip

        wheel = next(Path(ensurepip.__file__).with_name("_bundled").glob("pip-*.whl"))
        run(sys.executable, wheel / "pip", *arguments)
