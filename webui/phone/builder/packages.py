"""Other people's code, made ready for the browser: the app's `packages` folder."""

from __future__ import annotations

import hashlib
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from builder import archives, downloads
from builder.places import KEPT, PHONE
from builder.tools import BuildError, run

_STEPS = "downloads.py", "packages.py", "archives.py", "compile.js"
_EXIFR = "exifr/dist/lite.esm.js"
_JPEG = "@cornerstonejs/codec-libjpeg-turbo-8bit/dist/libjpegturbowasm"
_ONNX = "onnxruntime-web/dist/ort-wasm-simd-threaded"
_PNG = "@jsquash/png/codec/pkg/squoosh_png"
_COPIES = {
    "fflate.js": "fflate/esm/browser.js",
    "jpeg.wasm": f"{_JPEG}.wasm",
    "onnx.wasm": f"{_ONNX}.wasm",
    "png.js": f"{_PNG}.js",
    "png.wasm": f"{_PNG}_bg.wasm",
    **{
        f"pyodide/{name}": f"pyodide/{name}"
        for name in ("pyodide.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    },
}
_IOS_GUARD = "if(isIOS){return 0}"
"""It keeps Pyodide off wasm-gc, which crashes the tab on iOS 18."""
_IPAD_GUARD = 'if(isIOS||globalThis.navigator?.platform==="MacIntel"){return 0}'
"""An iPad calls itself a Mac, and a worker cannot see the touch screen that Pyodide tells it by."""
_EMBEDDED_WASM = r"return binaryDecode\(('\0asm.*')\)(?=\}function getBinarySync)"
_WRITE_STRING = """
const [literal, target] = process.argv.slice(1), fs = require("fs");
const text = require("vm").runInNewContext(fs.readFileSync(literal, "utf8"));
const byteOf = (code) => (code > 255 ? 0 : code);
fs.writeFileSync(target, Uint8Array.from(text, (letter) => byteOf(letter.charCodeAt())));
"""


def prepared() -> Path:
    """A folder: `npm`, `wheels` and `tools` as downloaded, and `packages` as the app has them."""
    recipe = (*downloads.PINS, *(PHONE / "builder" / name for name in _STEPS))
    key = hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()[:12]
    folder = KEPT / key
    if not folder.exists():
        print("Fetching and compiling the packages. Only the first build does.", file=sys.stderr)
        shutil.rmtree(KEPT, ignore_errors=True)
        draft = KEPT / "draft"
        draft.mkdir(parents=True)
        downloads.fetch_npm(draft / "npm")
        downloads.fetch_wheels(draft / "wheels")
        downloads.fetch_tools(draft / "tools")
        _assemble(draft / "npm", draft / "wheels", draft / "packages")
        draft.rename(folder)
    return folder


def _assemble(npm: Path, wheels: Path, packages: Path) -> None:
    (packages / "pyodide").mkdir(parents=True)
    for name, source in _COPIES.items():
        shutil.copyfile(npm / source, packages / name)
    pyodide = npm / "pyodide/pyodide.asm.mjs"
    _write(packages / "pyodide" / pyodide.name, _changed(pyodide, _IOS_GUARD, _IPAD_GUARD))
    _write(packages / "jpeg.js", _read(npm / f"{_JPEG}.js") + "export default libjpegturbowasm;\n")
    # The list of brands in an iPhone's HDR photo is longer than the 50 bytes that it expects.
    _write(packages / "exifr.js", _changed(npm / _EXIFR, ">50)return!1", ">500)return!1"))
    # iPhones refuse to set aside the 4 GB that it asks for; this is 1 GB.
    _write(packages / "onnx.js", _changed(npm / f"{_ONNX}.mjs", "maximum:65536", "maximum:16384"))
    _split_opencv(npm / "@techstark/opencv-js/dist/opencv.js", packages)
    archives.pack(wheels.iterdir(), packages / "libraries.zip", npm / "pyodide")
    with TemporaryDirectory() as stdlib:
        shutil.unpack_archive(npm / "pyodide/python_stdlib.zip", stdlib)
        target = packages / "pyodide/python_stdlib.zip"
        archives.pack(Path(stdlib).iterdir(), target, npm / "pyodide")


def _split_opencv(source: Path, packages: Path) -> None:
    """Its binary comes as a string in the script, which would be held in memory three times."""
    script = _read(source)
    embedded = _found(_EMBEDDED_WASM, script, source)
    with TemporaryDirectory() as scratch:
        _write(literal := Path(scratch, "literal"), embedded[1])
        run("node", "-e", _WRITE_STRING, literal, packages / "opencv.wasm")
    factory = _found(r"var cv=\(\(\)=>.*return moduleRtn\}\}\)\(\);", script, source)[0]
    _write(packages / "opencv.js", f"{factory.replace(embedded[0], '')}\nexport default cv;\n")


def _changed(source: Path, old: str, new: str) -> str:
    script = _read(source)
    return script.replace(_found(re.escape(old), script, source)[0], new)


def _found(pattern: str, script: str, source: Path) -> re.Match[str]:
    if match := re.search(pattern, script, re.DOTALL):
        return match
    raise BuildError(f"{source.name} is not as expected. Bring {__file__} up to its version.")


def _read(path: Path) -> str:
    return path.read_bytes().decode()


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())
