"""Python packages as zips of bytecode, so that a phone compiles nothing as it starts."""

from __future__ import annotations

import shutil
from collections.abc import Iterable
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from builder.places import PHONE
from builder.tools import run

_NEVER_USED = (
    "*__pycache__/*", "*.pyi", "*/py.typed", "*.dist-info/*", "bin/*",
    # The standard library.
    "_pyrepl/*", "_pydecimal.py", "_pydatetime.py", "pydoc*", "unittest/*", "doctest.py", "pdb.py",
    "xml/*", "xmlrpc/*", "dbm/*", "venv/*", "encodings/cp???.py", "encodings/mac_*",
    # NumPy.
    "*/tests/*", "*_tests.*", "numpy/f2py/*", "numpy/testing/*", "numpy/random/*",
    "numpy/_core/include/*", "numpy/_core/_simd.*", "*/lapack_lite.*", "*.a", "*.pxd", "*.c",
    # Topiary: what the service worker serves, and what only a laptop needs.
    "topiary_webui/static/*", "topiary_models/[!_]*", "topiary_vision/doors/[!_]*", "*.po",
)  # fmt: skip
_STILL_USED = ("encodings/cp437.py", "xml/__init__.py", "xml/sax/*")
"""For names in zips, and for Segno."""


def pack(sources: Iterable[Path], target: Path, pyodide: Path, docstrings: bool = False) -> None:
    """Zip each source under its own name. The same files always give the same bytes."""
    with TemporaryDirectory() as scratch:
        stage = Path(scratch)
        for source in sources:
            for path in (source, *source.rglob("*")):
                name = path.relative_to(source.parent).as_posix()
                if path.is_file() and _is_used(name):
                    (stage / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, stage / name)
        run("node", PHONE / "builder" / "compile.js", pyodide, stage, 0 if docstrings else 2)
        with ZipFile(target, "w") as archive:
            for path in sorted(stage.rglob("*")):
                if path.is_file() and path.suffix != ".py":
                    entry = ZipInfo(path.relative_to(stage).as_posix())
                    archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED, 9)


def _is_used(name: str) -> bool:
    is_named = partial(fnmatch, name)
    return any(map(is_named, _STILL_USED)) or not any(map(is_named, _NEVER_USED))
