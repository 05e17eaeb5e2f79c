// Starting one game and going to its page.

import { button, byId } from "./dom.js";
import { showError, uploadWithProgress } from "./messages.js";
import { once } from "./taps.js";
import { say } from "./words.js";

/** The id of the game whose players are to be seated again, if that is ticked. */
export function company() {
  const box = byId("same-players");
  return box?.checked ? box.value : null;
}

/** The fields for what the group has chosen on this page. */
export const choices = () => ({ players: company(), hide_totals: byId("hide-totals")?.checked ? "on" : null });

/** Whether the fault was the network's or the computer's, and not the file's. */
export const mayPass = (error) => !error.status || error.status >= 500;

export const startGame = once(async (fields, label) => {
  try {
    location.assign((await uploadWithProgress("/api/games", { ...fields, ...choices() }, label)).page);
  } catch (error) {
    // A photo whose garden was not found is kept, and its page offers the ways on.
    if (error.body?.page) return location.assign(error.body.page);
    // A photo from the camera is nowhere else, and the table may have been cleared.
    const again = button({ onclick: () => startGame(fields, label) }, say("Try again"));
    const byHand = button({ onclick: startByHand }, say("Enter by hand"));
    showError(error.message, mayPass(error) ? again : byHand);
  }
});

export const startByHand = () => startGame({ start: "empty" }, say("Laying out the garden…"));
