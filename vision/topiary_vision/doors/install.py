"""Whether the libraries that read photos are whole, so that a photo is never blamed for them."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module

from topiary_scorer.words import Refusal, say

# For each package: a module of it, and a name which that module lacks if its files are gone.
_LIBRARIES = {
    "numpy": ("numpy", "ndarray"),
    "opencv-python-headless": ("cv2", "resize"),
    "pillow": ("PIL.Image", "open"),
    "onnxruntime": ("onnxruntime", "InferenceSession"),
}
_VISUAL_CPP = "https://aka.ms/vc14/vc_redist.{}.exe"


class BrokenInstall(Refusal, ImportError):
    """A part of the install is missing or damaged. The message gives the cure."""

    @classmethod
    def lacking(cls, package: str, cause: Exception) -> BrokenInstall:
        if sys.platform == "win32" and package == "onnxruntime" and "DLL load" in str(cause):
            return cls(
                say(
                    "Topiary needs Microsoft's Visual C++ runtime, which is missing or too old on "
                    "this computer. Install it from {url} and start Topiary again.",
                    url=_VISUAL_CPP.format("arm64" if "ARM64" in sys.version else "x64"),
                )
            )
        return cls(
            say(
                "Topiary's install is broken: {package} cannot be loaded ({cause}). "
                "To mend it, run: {command}",
                package=package,
                cause=str(cause),
                command=f'"{sys.executable}" -m pip install --force-reinstall {package}',
            )
        )

    @classmethod
    def lacking_network(cls, name: str) -> BrokenInstall:
        return cls(
            say(
                "Topiary's install is broken: its file {file} is missing or damaged. "
                "Install Topiary again.",
                file=f"{name}.onnx",
            )
        )


@cache
def check_install() -> None:
    """Raise `BrokenInstall`, as when removing a second build of OpenCV took the files of both."""
    for package, (module, name) in _LIBRARIES.items():
        try:
            getattr(import_module(module), name)
        except (ImportError, AttributeError, OSError) as error:
            raise BrokenInstall.lacking(package, error) from error
