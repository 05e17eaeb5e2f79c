// Starting one game and going to its page.

import { byId } from "./dom.js";
import { reporting, uploadWithProgress } from "./messages.js";

/** The id of the game whose players are to be seated again, if that is ticked. */
export function company() {
  const box = byId("same-players");
  return box?.checked ? box.value : null;
}

export const startGame = reporting(async (fields, label) => {
  try {
    location.assign((await uploadWithProgress("/api/games", { ...fields, players: company(), hide_totals: byId("hide-totals")?.checked ? "on" : null }, label)).page);
  } catch (error) {
    // A photo whose garden was not found is kept, so that its corners can be marked.
    if (!error.body?.page) throw error;
    location.assign(error.body.page);
  }
});
