// Starting Python, with the packages that stand in for what it cannot have in a browser.

import loadOnnx from "../packages/onnx.js";
import loadOpenCv from "../packages/opencv.js";
import { loadPyodide } from "../packages/pyodide/pyodide.mjs";
import { codecs } from "./codecs.js";
import { networks } from "./networks.js";
import { opencv } from "./opencv.js";
import { photos } from "./photos.js";

const SITE = "/app";
const MODELS = "/models";

const address = (path) => new URL(`../${path}`, import.meta.url).href;
const wasm = (name) => address(`packages/${name}.wasm`);

async function fetched(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path} is missing.`);
  return response;
}

const bytesOf = async (path) => (await fetched(path)).arrayBuffer();

async function models() {
  const names = await (await fetched("models/index.json")).json();
  return Promise.all(names.map(async (name) => ({ name, data: await (await fetched(`models/${name}`)).blob() })));
}

/** The networks are files of `topiary_models`, as on a laptop, but stay on disk until they are read. */
function mountModels(fs, blobs) {
  fs.mkdir(MODELS);
  fs.mount(fs.filesystems.WORKERFS, { blobs }, MODELS);
  for (const { name } of blobs) fs.symlink(`${MODELS}/${name}`, `${SITE}/topiary_models/${name}`);
  return (name) => fs.readFile(`${MODELS}/${name}.onnx`);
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
  const [pyodide, archives, onnx, blobs, cv, coders] = await Promise.all(counted);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: SITE });
  pyodide.pyimport("importlib").invalidate_caches();
  const memory = () => pyodide._module.HEAPU8;
  // Python names an array by its place. That holds until Python runs again, and may move its memory.
  const inPlace = ({ address, length, ...others }) => ({ ...others, bytes: memory().subarray(address, address + length) });
  const onPicture = (work) => (picture, ...others) => work(inPlace(picture), ...others);
  pyodide.registerJsModule("_browser", {
    model: mountModels(pyodide.FS, blobs),
    networks: { ...onnx, run: (session, arrays) => onnx.run(session, arrays.map(inPlace)) },
    opencv: opencv(cv, memory),
    codecs: { ...coders, toJpeg: onPicture(coders.toJpeg), toPng: onPicture(coders.toPng) },
    photos: { ...photos, reduce: onPicture(photos.reduce) },
  });
  return pyodide;
}
