// The game as the server last told it, and the one way to change it.

import { request } from "../api.js";
import { agree } from "../dialog.js";
import { byId } from "../dom.js";
import { clearError, showError } from "../messages.js";
import { say } from "../words.js";
import { footingOf } from "./footing.js";

const POLL_MS = 2000;
const listeners = new Set();
let queue = Promise.resolve();
let waiting = 0;
let refusals = 0;
/** How many of the latest changes were this page's own. Earlier ones are not known to be others'. */
let ownChanges = Infinity;

export let view = JSON.parse(byId("view").textContent);
export const url = `/api/games/${view.id}`;

/** Call `listener` now and on every new view. Returns the function that ends that. */
export function subscribe(listener) {
  listeners.add(listener);
  listener();
  return () => listeners.delete(listener);
}

/** Keep what is in an open dialog up to date. */
export const whileOpen = (dialog, draw) => dialog.addEventListener("close", subscribe(draw));

function show(next) {
  view = next;
  listeners.forEach((listener) => listener());
}

function showOthers(next) {
  if (next.revision !== view.revision) ownChanges = 0;
  show(next);
}

const markBusy = (busy) => (busy ? document.body.setAttribute("aria-busy", true) : document.body.removeAttribute("aria-busy"));

async function mayOverrule({ told }) {
  if (!told) throw new Error(say("That was just changed on another screen, so your change was not made. Here is the game as it is now."));
  markBusy(false);
  return agree(say("Changed on another screen"), told(view), say("Use mine"), say("Keep theirs"));
}

/** Call again on each newer game, for as long as what the change stands on is as it was `seen`. */
async function reapplied(call, footing, seen) {
  const stand = (game) => JSON.stringify(footing.on(game));
  for (let agreed = stand(seen); ; ) {
    if (stand(view) !== agreed) {
      agreed = stand(view);
      if (!(await mayOverrule(footing))) return null;
      markBusy(true);
    }
    try {
      return await call();
    } catch (error) {
      if (error.status !== 409) throw error;
      showOthers(error.body.current);
    }
  }
}

/** Run `work()` after all earlier changes, and show the game that it gives. Resolves to success. */
function inTurn(work) {
  const refusalsBefore = refusals;
  waiting += 1;
  markBusy(true);
  queue = queue.then(async () => {
    try {
      // Taps made before a refusal was seen were aimed at a game that is no longer there.
      const next = refusals === refusalsBefore && (await work());
      if (!next) return false;
      ownChanges += Number(next.revision > view.revision);
      show(next);
      clearError();
      return true;
    } catch (error) {
      refusals += 1;
      showError(error.message);
      return false;
    } finally {
      waiting -= 1;
      markBusy(waiting);
    }
  });
  return queue;
}

/** Make a change by `call()`, which sends `view.revision`. `kind` is what `footingOf` takes. */
export const send = (kind, call, seen) => inTurn(() => reapplied(call, footingOf(kind), seen ?? view));

/**
 * `change` is an edit, or a function that makes one (or null) from the game as it then is.
 * A form gives the view that it was filled in from as `seen`.
 */
export const edit = (change, seen) => inTurn(() => {
  const make = typeof change === "function" ? change : () => change;
  const post = (made) => (made ? request("POST", `${url}/edits`, { revision: view.revision, ...made }) : view);
  return make() ? reapplied(() => post(make()), footingOf(make()), seen ?? view) : view;
});

export const reload = () => inTurn(() => request("GET", url));

export async function undo() {
  const theirs = ownChanges < 1;
  const seen = view;
  const loss = say("The last change was made on another screen.");
  if (theirs && !(await agree(say("Undo somebody else's change?"), loss, say("Undo it")))) return;
  // Less the undo itself, and the change that it took back.
  if (await edit({ type: "undo" }, theirs ? seen : undefined)) ownChanges = Math.max(0, ownChanges - 2);
}

/** Follow other screens' changes. A game that one of them has deleted gives way to the page that says so. */
export async function follow() {
  if (!waiting && !document.hidden) {
    const latest = await request("GET", url).catch((error) => (error.status === 404 ? location.reload() : null));
    const news = latest?.revision >= view.revision && JSON.stringify(latest) !== JSON.stringify(view);
    if (news && !waiting) showOthers(latest);
  }
  setTimeout(follow, POLL_MS);
}
