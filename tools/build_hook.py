"""Hatch runs this as it builds a wheel, to compile the catalogues."""

from __future__ import annotations

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

WORDS = "topiary_scorer/words"


class CompileCatalogues(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            # A checkout compiles each catalogue when it has changed.
            build_data["dependencies"].append("babel")
            return
        words = Path(self.root, "scorer", WORDS)
        compiled = runpy.run_path(str(words / "compiling.py"))["compiled"]
        for source in words.glob("catalogues/*.po"):
            target = Path(self._scratch.name, f"{source.stem}.mo")
            target.write_bytes(compiled(source.read_bytes()))
            build_data["force_include"][str(target)] = f"{WORDS}/catalogues/{target.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
