// The worker that runs Python, and the requests that the service worker passes on to it.

import { saveAttachment } from "./downloads.js";
import { APP, frame } from "./frame.js";
import { Fault, fail, showProgress, wordsOf } from "./screen.js";

const STATUSES = { full: 507, refused: 507, stopped: 500 };

/** Resolve to the worker, once the companion is ready in it. */
export function startPython() {
  showProgress("starting", 0);
  const worker = new Worker("worker/main.js", { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Fault("stopped"));
    worker.onmessage = ({ data }) => {
      if (data.fault) reject(new Fault(data.fault));
      else if (data.ready) resolve(worker);
      else showProgress("starting", data.progress);
    };
  });
}

/** In the form that the companion's own refusals have. */
function refusal(reason, isPage) {
  if (reason === "stopped" || isPage) fail(reason);
  const body = JSON.stringify({ error: wordsOf(reason) });
  return { status: STATUSES[reason], headers: [["Content-Type", "application/json"]], body };
}

async function answer(worker, { url, method, headers, body, isPage }) {
  const { pathname, search } = new URL(url);
  // A service worker sees neither of these.
  const more = { cookie: document.cookie, "accept-language": navigator.languages.join(",") };
  const prefix = APP.pathname.slice(0, -1);
  const request = { prefix, path: pathname.slice(prefix.length), query: search.slice(1), method, headers: { ...headers, ...more }, body };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2, body]);
  const answered = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  port1.close();
  if (answered.fault) return refusal(answered.fault, isPage);
  return isPage && saveAttachment(new Headers(answered.headers), answered.body) ? { status: 204, headers: [] } : answered;
}

/** Requests that come before `started` has given the worker wait for it. */
export function answerRequests(started) {
  navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) => {
    if (data.request) port.postMessage(await answer(await started, data.request));
    else if (data.whoShows === frame.contentWindow.location.href.split("#")[0]) port.postMessage(true);
  };
}
