// The game as the server last told it, and the one way to change it.

import { request } from "../api.js";
import { agree } from "../dialog.js";
import { clearError, showError } from "../messages.js";
import { say } from "../words.js";
import { footingOf, mayOverrule } from "./footing.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {{type: string} & Record<string, any>} Edit
 * @typedef {Error & {status?: number, body: {current: View}}} Refusal
 */

const POLL_MS = 2000;

/** @type {View} */
export let view = JSON.parse(document.getElementById("view")?.textContent ?? "");
export const url = `/api/games/${view.id}`;

/** @type {Set<(before: View) => void>} */
const listeners = new Set();
let queue = Promise.resolve(true);
let waiting = 0;
let refusals = 0;
/** How many of the latest changes were this page's own. Earlier ones are not known to be others'. */
let ownChanges = Number.POSITIVE_INFINITY;

/** Call `listener` on every new view. Returns the function that ends that. @param {(before: View) => void} listener */
export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Draw what is in an open dialog, and keep it up to date. @type {(dialog: HTMLDialogElement, draw: () => void) => void} */
export function whileOpen(dialog, draw) {
  draw();
  dialog.addEventListener("close", subscribe(draw));
}

/** @param {View} next */
function show(next) {
  const before = view;
  view = next;
  for (const listener of [...listeners]) listener(before);
}

/** @param {View} next */
function showOthers(next) {
  if (next.revision !== view.revision) ownChanges = 0;
  show(next);
}

/** @param {boolean} busy */
const markBusy = (busy) => document.body.setAttribute("aria-busy", `${busy}`);

/** Whether to make a change although another screen has just changed the same thing. @param {Edit} change */
async function overrules(change) {
  if (!mayOverrule(change)) {
    throw new Error(
      say("That was just changed on another screen, so your change was not made. Here is the game as it is now."),
    );
  }
  markBusy(false);
  const told = say("Somebody has just changed the same thing.");
  return agree(say("Changed on another screen"), told, say("Use mine"), say("Keep theirs"));
}

/** Run `work` after all earlier changes, and show the game that it gives. @param {() => Promise<View | null>} work */
function inTurn(work) {
  const refusalsBefore = refusals;
  markBusy(++waiting > 0);
  queue = queue.then(async () => {
    try {
      // Taps made before a refusal was seen were aimed at a game that is no longer there.
      const next = refusals === refusalsBefore && (await work());
      if (!next) return false;
      ownChanges += Number(next.revision > view.revision);
      clearError();
      show(next);
      return true;
    } catch (error) {
      refusals += 1;
      showError(/** @type {Error} */ (error).message);
      return false;
    } finally {
      markBusy(--waiting > 0);
    }
  });
  return queue;
}

/**
 * Make a change by `call`, which sends `view.revision`. It is made again on a newer game, for as long as what
 * it stands on is as it was `seen`. Resolves to whether it was made.
 * @type {(change: Edit, call: () => Promise<View>, seen?: View) => Promise<boolean>}
 */
export const send = (change, call, seen) =>
  inTurn(async () => {
    for (let agreed = footingOf(change, seen ?? view); ; ) {
      if (footingOf(change, view) !== agreed) {
        agreed = footingOf(change, view);
        if (!(await overrules(change))) return null;
      }
      try {
        return await call();
      } catch (thrown) {
        const error = /** @type {Refusal} */ (thrown);
        if (error.status !== 409) throw error;
        showOthers(error.body.current);
      }
    }
  });

/** @param {Edit} change */
export const post = (change) => request("POST", `${url}/edits`, { revision: view.revision, ...change });

/** A form gives the view that it was filled in from as `seen`. @type {(change: Edit, seen?: View) => Promise<boolean>} */
export const edit = (change, seen) => send(change, () => post(change), seen);

export const reload = () => inTurn(() => request("GET", url));

export async function undo() {
  const [theirs, seen] = [ownChanges < 1, view];
  const loss = say("The last change was made on another screen.");
  if (theirs && !(await agree(say("Undo somebody else's change?"), loss, say("Undo it")))) return;
  // Less the undo itself, and the change that it took back.
  if (await edit({ type: "undo" }, theirs ? seen : undefined)) ownChanges = Math.max(0, ownChanges - 2);
}

/** Follow other screens' changes. A game that one of them has deleted gives way to the page that says so. */
export async function follow() {
  if (!waiting && !document.hidden) {
    /** @param {Refusal} error */
    const gone = (error) => (error.status === 404 ? location.reload() : null);
    const latest = await request("GET", url).catch(gone);
    const news = latest?.revision >= view.revision && JSON.stringify(latest) !== JSON.stringify(view);
    if (news && !waiting) showOthers(latest);
  }
  setTimeout(follow, POLL_MS);
}
