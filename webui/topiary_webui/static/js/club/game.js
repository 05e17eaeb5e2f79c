// A game's place in the book, changed from its own page or from History.

import { address } from "../address.js";
import { request } from "../api.js";
import { agree, form, openDialog } from "../dialog.js";
import { button, el } from "../dom.js";
import { reporting } from "../messages.js";
import { say } from "../words.js";

export const setSeparate = ({ id }, separate) => request("POST", `/api/games/${id}/counting`, { separate });

/** Ask first. Resolves to whether the game was deleted. */
export async function deleteGame({ id }) {
  const loss = say("It leaves the standings. For some weeks you can bring it back from Deleted, in History.");
  if (!(await agree(say("Delete this game?"), loss, say("Delete the game")))) return false;
  await request("DELETE", `/api/games/${id}`);
  return true;
}

/** Resolves to whether the date was changed. */
export function changeDate({ id, played }) {
  const value = played.slice(0, "2025-03-14T21:05".length);
  const save = reporting(async (fields) => {
    const changed = fields.get("played") !== value;
    if (changed) await request("POST", `/api/games/${id}/date`, { played: fields.get("played") });
    dialog.close(changed ? "changed" : "");
  });
  const dialog = openDialog(say("Change the date"), form({ class: "stack" }, save,
    el("label", { class: "field" }, say("Played on"), el("input", { type: "datetime-local", name: "played", value, required: true })),
    el("p", { class: "muted small" }, say("A game after midnight belongs to its evening.")),
    button({ type: "submit", class: "primary" }, say("Save the date"))));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "changed")));
}

/** What is said of a game that repeats an earlier one, and the label of the way to disagree. */
export const twinWords = ({ separate }) => (separate
  ? [say("This looks like an earlier game, and counts as well."), say("Same game: count it once")]
  : [say("History already has this game, so it counts once."), say("Another game: count both")]);

function twinNote(view, reload) {
  const [told, disagree] = twinWords(view);
  const toggle = reporting(() => setSeparate(view, !view.separate).then(reload));
  return el("div", { class: view.separate ? "notice" : "notice warn", id: "twin" },
    el("p", {}, told),
    el("div", { class: "row even" },
      el("a", { class: "button", href: address(`/games/${view.duplicate_of}`) }, say("Open the earlier game")),
      button({ "data-key": "twin", onclick: toggle }, disagree)));
}

const nextLink = ({ id }) =>
  el("a", { class: "button", href: address(`/history/next?after=${id}`) }, say("Next game with questions"));

/** For the top of a game's page; null if there is nothing to say. */
export function bookNotes(view, reload) {
  const checking = new URLSearchParams(location.search).has("checking");
  const notes = [view.duplicate_of && twinNote(view, reload), checking && nextLink(view)].filter(Boolean);
  return notes.length ? el("div", { class: "stack" }, notes) : null;
}
