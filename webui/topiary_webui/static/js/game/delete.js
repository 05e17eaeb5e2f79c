// Deleting a game, from its own page or from the history.

import { request } from "../api.js";
import { agree } from "../dialog.js";

/** Ask first. Resolves to whether the game was deleted. */
export async function deleteGame({ id }) {
  if (!(await agree("Delete this game?", "It goes from the history for good, with its photo.", "Delete the game"))) return false;
  await request("DELETE", `/api/games/${id}`);
  return true;
}
