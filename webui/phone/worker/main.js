// The worker: it runs the companion's Flask app, and answers the shell's requests one at a time.

import { Folder } from "./folder.js";
import { withPhotos } from "./photos.js";
import { lendRuntimes, startPython } from "./python.js";
import { Storage, StorageFault } from "./storage.js";

const ROOT = new URL("..", import.meta.url);
const DATA = "/data";
const BODY = "/tmp/body";
/** Of the time that starting takes; importing the companion is the rest. */
const PYTHON_SHARE = 0.5;
/** The home page needs no runtimes, so they load once it is shown. Every other request waits for them. */
const HOME = /^\/(words\/.*)?$/;
const HOME_SHOWN_MS = 800;

async function start() {
  const pyodide = await startPython((done) => postMessage({ progress: done * PYTHON_SHARE }));
  const storage = new Storage(`topiary ${ROOT.pathname}`, new Folder(pyodide.FS, DATA));
  const { open_companion } = pyodide.pyimport("topiary_phone.gateway");
  const call = await storage.keep(() => open_companion(DATA, ROOT.href));
  let loading;
  const runtimes = () => (loading ??= lendRuntimes(pyodide));
  setTimeout(() => runtimes().catch(console.error), HOME_SHOWN_MS);
  return { pyodide, storage, call, runtimes };
}

async function filesIn({ headers, body }) {
  if (!headers["content-type"]?.startsWith("multipart/form-data")) return [];
  const form = await new Response(body, { headers }).formData().catch(() => new FormData());
  return [...form.values()].filter((value) => value instanceof Blob);
}

async function answer({ pyodide, storage, call, runtimes }, request) {
  const { body, ...head } = request;
  if (!HOME.test(head.path)) await runtimes();
  const files = await filesIn(request);
  // As a file, a large upload stays out of Python's memory, which never shrinks.
  pyodide.FS.writeFile(BODY, new Uint8Array(await body.arrayBuffer()), { canOwn: true });
  let answered;
  function work() {
    const parts = [];
    const { status, headers } = JSON.parse(call(JSON.stringify(head), BODY, (bytes) => void parts.push(bytes)));
    answered = { status, headers, body: new Blob(parts) };
  }
  try {
    await withPhotos(files, () => storage.keep(work));
  } catch (error) {
    // On a full phone the games can still be seen and backed up, though any tidying is not saved.
    if (error.reason !== "full" || head.method !== "GET" || !answered) throw error;
  } finally {
    pyodide.FS.unlink(BODY);
  }
  return answered;
}

function failure(error) {
  console.error(error);
  return { fault: error instanceof StorageFault ? error.reason : "stopped" };
}

const started = start();
let turn = started.then(() => postMessage({ ready: true }), (error) => postMessage(failure(error)));

onmessage = ({ data: request, ports: [port] }) => {
  turn = turn.then(async () => port.postMessage(await answer(await started, request))).catch((error) => port.postMessage(failure(error)));
};
