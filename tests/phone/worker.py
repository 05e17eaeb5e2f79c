"""A worker like the app's, in which a test may run any Python."""

import base64
import json

_SCRIPT = """
import { Folder } from "ROOT/worker/folder.js";
import { withPhotos } from "ROOT/worker/photos.js";
import { lendRuntimes, startPython } from "ROOT/worker/python.js";
import { Storage } from "ROOT/worker/storage.js";

const started = startPython(() => {}).then(async (pyodide) => {
  await lendRuntimes(pyodide);
  pyodide.runPython("import json, topiary_phone.gateway; topiary_phone.gateway.put_stand_ins()");
  return [pyodide, new Storage("test", new Folder(pyodide.FS, "/data"))];
});

onmessage = async ({ data: [code, upload] }) => {
  try {
    const [pyodide, storage] = await started;
    const content = Uint8Array.from(atob(upload), (letter) => letter.charCodeAt());
    pyodide.FS.writeFile("/tmp/upload", content);
    const work = () => storage.keep(() => pyodide.runPython(code));
    postMessage({ json: await withPhotos([new Blob([content])], work) });
  } catch (error) {
    postMessage({ error: error.message });
  }
};
"""
_START = """(script) => void (window.worker = new Worker(
  URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" }))"""
_RUN = """(job) => new Promise((done) => {
  worker.onmessage = ({ data }) => done(data);
  worker.postMessage(job);
})"""
_FACTS = """async (bytes) => (await import(new URL("worker/photos.js", location).href))
  .factsOf(Uint8Array.from(bytes).buffer)"""


class Worker:
    def __init__(self, browser, root):
        self._page = browser.new_page()
        self._page.goto(f"{root}licences.html")
        self._page.evaluate(_START, _SCRIPT.replace("ROOT/", root))

    def run(self, code, result="None", upload=b""):
        """The value of `result` after `code`. The `upload` is the file /tmp/upload."""
        job = [f"{code}\njson.dumps({result})", base64.b64encode(upload).decode()]
        answer = self._page.evaluate(_RUN, job)
        assert "json" in answer, answer["error"]
        return json.loads(answer["json"])

    def facts_of(self, photo):
        """What the app reads of a photo's tags, even if this browser cannot decode it."""
        return self._page.evaluate(_FACTS, list(photo))
