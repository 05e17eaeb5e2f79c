// Starting Python, with the packages that stand in for what it cannot have in a browser.

import loadOnnx from "../packages/onnx.js";
import loadOpenCv from "../packages/opencv.js";
import { loadPyodide } from "../packages/pyodide/pyodide.mjs";
import { codecs } from "./codecs.js";
import { networks } from "./networks.js";
import { opencv } from "./opencv.js";
import { photos } from "./photos.js";

const SITE = "/app";

const address = (path) => new URL(`../${path}`, import.meta.url).href;
const wasm = (name) => address(`packages/${name}.wasm`);

async function fetched(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path} is missing.`);
  return response;
}

const bytesOf = async (path) => (await fetched(path)).arrayBuffer();

/** Each network stays on disk until it is first run. */
async function models() {
  const names = await (await fetched("models/index.json")).json();
  const blobs = new Map(await Promise.all(names.map(async (name) => [name, await (await fetched(`models/${name}.onnx`)).blob()])));
  return (name) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blobs.get(name)));
}

async function instantiateOpenCv(imports, done) {
  done((await WebAssembly.instantiateStreaming(fetched("packages/opencv.wasm"), imports)).instance);
}

/** Resolve to Pyodide, with `topiary_phone` ready to import. */
export async function startPython(onProgress) {
  let done = 0;
  const steps = [
    loadPyodide({ indexURL: address("packages/pyodide/"), env: { PYTHONPATH: SITE } }),
    Promise.all(["packages/libraries.zip", "topiary.zip"].map(bytesOf)),
    loadOnnx({ numThreads: 1, locateFile: () => wasm("onnx") }).then(networks),
    models(),
    loadOpenCv({ instantiateWasm: instantiateOpenCv }),
    codecs(wasm),
  ];
  const counted = steps.map((step) => step.finally(() => onProgress(++done / steps.length)));
  const [pyodide, archives, onnx, model, cv, coders] = await Promise.all(counted);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: SITE });
  pyodide.pyimport("importlib").invalidate_caches();
  const lent = { networks: onnx, model, opencv: opencv(cv, () => pyodide._module.HEAPU8), codecs: coders, photos };
  pyodide.registerJsModule("_browser", lent);
  return pyodide;
}
