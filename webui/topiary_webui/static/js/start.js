// Starting one game and going to its page.

import { button } from "./dom.js";
import { showError, uploadWithProgress } from "./messages.js";
import { prefers } from "./preferences.js";
import { once } from "./taps.js";
import { say } from "./words.js";

/** @typedef {Error & {status?: number, body?: {page?: string}}} Refusal */

/** A file, with its own date for a photo that has no other. @param {File} file */
export const fileFields = (file) => ({ file, modified: Math.round(file.lastModified / 1000) });

/** The totals wait for the count, unless this device's owner has said otherwise. */
export const suspense = () => ({ hide_totals: prefers("just-scores") ? null : "on" });

/** Whether the fault was the network's or the computer's, and not the file's. @param {Refusal} error */
export const mayPass = (error) => !error.status || error.status >= 500;

/** @type {(fields: object, label?: string) => Promise<void>} */
export const startGame = once(async (/** @type {object} */ fields, /** @type {string=} */ label) => {
  try {
    location.assign((await uploadWithProgress("/api/games", fields, label)).page);
  } catch (thrown) {
    const error = /** @type {Refusal} */ (thrown);
    // A photo whose garden was not found is kept, and its page offers the ways on.
    if (error.body?.page) return location.assign(error.body.page);
    // A photo from the camera is nowhere else, and the table may have been cleared.
    const again = button({ onclick: () => startGame(fields, label) }, say("Try again"));
    const byHand = button({ onclick: startByHand }, say("Enter by hand"));
    showError(error.message, /** @type {any} */ (mayPass(error) ? again : byHand));
  }
});

/** A game file has had its count. @param {File} file */
export const startFrom = (file) =>
  startGame({ ...fileFields(file), ...(/\.json$/i.test(file.name) ? {} : suspense()) });

export const startByHand = () => startGame({ start: "empty", ...suspense() }, say("Laying out the garden…"));
