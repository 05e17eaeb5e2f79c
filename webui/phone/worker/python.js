// Starting Python, with the packages that stand in for what it cannot have in a browser.

import { unzipSync } from "../packages/fflate.js";
import loadOnnx from "../packages/onnx.js";
import loadOpenCv from "../packages/opencv.js";
import { loadPyodide } from "../packages/pyodide/pyodide.mjs";
import { codecs } from "./codecs.js";
import { address, fetched } from "./files.js";
import { networks } from "./networks.js";
import { opencv } from "./opencv.js";
import { photos } from "./photos.js";

const SITE = "/app";
const MODELS = "/models";
const ARCHIVES = ["packages/libraries.zip", "topiary.zip"];

const wasm = (name) => address(`packages/${name}.wasm`);

/** Python's own `zipfile` takes several times as long. */
const unzipped = async (path) => Object.entries(unzipSync(new Uint8Array(await (await fetched(path)).arrayBuffer())));

function install(fs, files) {
  for (const [name, content] of files) {
    const path = `${SITE}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, content, { canOwn: true });
  }
}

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

/** What Python imports as `_browser`. */
const lent = {};

/** Resolve to Pyodide, with `topiary_phone` ready to import. It has no pictures or networks yet. */
export async function startPython(onProgress) {
  let done = 0;
  const steps = [loadPyodide({ indexURL: address("packages/pyodide/"), env: { PYTHONPATH: SITE } }), ...ARCHIVES.map(unzipped)];
  const [pyodide, ...archives] = await Promise.all(steps.map((step) => step.finally(() => onProgress(++done / steps.length))));
  install(pyodide.FS, archives.flat());
  pyodide.pyimport("importlib").invalidate_caches();
  pyodide.registerJsModule("_browser", lent);
  return pyodide;
}

/** Lend Python all that it reads pictures with. */
export async function lendRuntimes(pyodide) {
  const [onnx, blobs, cv, coders] = await Promise.all([
    loadOnnx({ numThreads: 1, locateFile: () => wasm("onnx") }).then(networks),
    models(),
    loadOpenCv({ instantiateWasm: instantiateOpenCv }),
    codecs(wasm),
  ]);
  const memory = () => pyodide._module.HEAPU8;
  // Python names an array by its place. That holds until Python runs again, and may move its memory.
  const inPlace = ({ address, length, ...others }) => ({ ...others, bytes: memory().subarray(address, address + length) });
  const onPicture = (work) => (picture, ...others) => work(inPlace(picture), ...others);
  Object.assign(lent, {
    model: mountModels(pyodide.FS, blobs),
    networks: { ...onnx, run: (session, arrays) => onnx.run(session, arrays.map(inPlace)) },
    opencv: opencv(cv, memory),
    codecs: { ...coders, toJpeg: onPicture(coders.toJpeg), toPng: onPicture(coders.toPng) },
    photos: { ...photos, reduce: onPicture(photos.reduce) },
  });
}
