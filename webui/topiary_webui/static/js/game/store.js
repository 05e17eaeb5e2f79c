// The game as the server last told it, and the one way to change it.

import { request } from "../api.js";
import { byId } from "../dom.js";
import { clearError, showError } from "../messages.js";

const POLL_MS = 2000;
const listeners = [];
let queue = Promise.resolve();
let waiting = 0;
let refusals = 0;

export let view = JSON.parse(byId("view").textContent);
export const url = `/api/games/${view.id}`;

export function subscribe(listener) {
  listeners.push(listener);
  listener();
}

function show(next) {
  view = next;
  listeners.forEach((listener) => listener());
}

/** Run `call()` after all earlier ones and show the game that it gives. Resolves to success. */
export function send(call) {
  const refusalsBefore = refusals;
  waiting += 1;
  document.body.setAttribute("aria-busy", true);
  queue = queue.then(async () => {
    try {
      // Taps made before a refusal was seen were aimed at a game that is no longer there.
      if (refusals !== refusalsBefore) return false;
      show(await call());
      clearError();
      return true;
    } catch (error) {
      refusals += 1;
      if (error.body?.current) show(error.body.current);
      showError(error.message);
      return false;
    } finally {
      waiting -= 1;
      if (!waiting) document.body.removeAttribute("aria-busy");
    }
  });
  return queue;
}

/** `change` is an edit, or a function that makes one (or null) once earlier edits have landed. */
export const edit = (change) => send(() => {
  const made = typeof change === "function" ? change() : change;
  return made ? request("POST", `${url}/edits`, { revision: view.revision, ...made }) : view;
});

/** Follow other phones' changes, except under a form that was filled in from the game as it was. */
export async function follow() {
  const idle = () => !waiting && !document.hidden && !document.querySelector("dialog");
  if (idle()) {
    const latest = await request("GET", url).catch(() => view);
    if (idle() && latest.revision > view.revision) show(latest);
  }
  setTimeout(follow, POLL_MS);
}
