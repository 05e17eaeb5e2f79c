// node compile.js PYODIDE FOLDER OPTIMISE: put a .pyc beside each .py, for the browser's Python.

import { pathToFileURL } from "node:url";

const [home, folder, optimise] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", folder);
process.exitCode = pyodide.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode

int(not compile_dir(
    "/source", stripdir="/source", legacy=True, quiet=1, optimize=${optimise},
    invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
))`);
