// The worker that runs Python, and the requests that the service worker passes on to it.

import { saveAttachment } from "./downloads.js";
import { APP, frame } from "./frame.js";
import { watchdog } from "./patience.js";
import { Fault, fail, showProgress, wordsOf } from "./screen.js";
import { forgetFirst } from "./waiting.js";

const STALLED_MS = 90_000;
const STATUSES = { full: 507, refused: 507, stopped: 500 };

/** Resolve to the worker, once the companion is ready in it. */
export function startPython(cache) {
  showProgress("starting", 0);
  const worker = new Worker("worker/main.js", { type: "module", name: cache });
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Fault("stopped"));
    const watch = watchdog(STALLED_MS, worker.onerror);
    worker.onmessage = ({ data }) => {
      (data.ready ? watch.stop : watch.alive)();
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
  if (!worker) return { status: 503, headers: [], body: "" };
  const { pathname, search } = new URL(url);
  // A service worker sees neither of these.
  const more = { cookie: document.cookie, "accept-language": navigator.languages.join(",") };
  const prefix = APP.pathname.slice(0, -1);
  const request = { prefix, path: pathname.slice(prefix.length), query: search.slice(1), method, headers: { ...headers, ...more }, body };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  const answered = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  port1.close();
  if (answered.fault) return refusal(answered.fault, isPage);
  if (method === "POST" && request.path === "/api/games" && answered.status < 500) await forgetFirst().catch(() => {});
  return isPage && saveAttachment(new Headers(answered.headers), answered.body) ? { status: 204, headers: [] } : answered;
}

/** Requests that come before `started` has given the worker wait for it. It gives none if the page is about to go. */
export function answerRequests(started) {
  navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) => {
    if (data.request) port.postMessage(await answer(await started, data.request));
    else if (data.whoShows === frame.contentWindow.location.href.split("#")[0]) port.postMessage(true);
  };
}
