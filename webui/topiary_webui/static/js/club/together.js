// Dating several games, or giving them their players, at once.

import { request } from "../api.js";
import { form, openDialog } from "../dialog.js";
import { button, el } from "../dom.js";
import { reporting } from "../messages.js";
import { swatch } from "../players.js";
import { dateText, say } from "../words.js";
import { suggestNames } from "./names.js";
import { nameField } from "./totals.js";

/** @typedef {{id: string, source: string, played: string, players: {colour: string}[]}} Game */

/** @param {Game} game */
const choice = ({ id, source, played }) =>
  el(
    "label",
    { class: "check small" },
    el("input", { type: "checkbox", name: "ids", value: id }),
    el("span", {}, `${dateText(played)} · ${source}`),
  );

/** @type {(games: Game[], done: () => void) => void} */
export function openTogether(games, done) {
  const colours = [...new Set(games.flatMap(({ players }) => players.map(({ colour }) => colour)))].sort();
  const save = reporting(async (/** @type {FormData} */ fields) => {
    const [ids, night] = [fields.getAll("ids"), fields.get("night")];
    const named = colours
      .map((colour) => [colour, `${fields.get(`name ${colour}`)}`.trim()])
      .filter(([, name]) => name);
    if (!ids.length) throw new Error(say("Tick the games to change."));
    if (named.length) await request("POST", "/api/games/together", { ids, names: Object.fromEntries(named) });
    if (night) await request("POST", "/api/games/together", { ids, night });
    dialog.close();
    done();
  });
  const seats = colours.map((colour) => el("li", { class: "seat" }, swatch(colour), el("div", {}, nameField(colour))));
  const dialog = openDialog(
    say("Change several games"),
    form(
      { class: "stack" },
      save,
      el("div", {}, games.map(choice)),
      el("p", { class: "muted small" }, say("What you leave empty stays as it is.")),
      el("label", { class: "field" }, say("Played on"), el("input", { type: "date", name: "night" })),
      el("ul", { class: "plain stack" }, seats),
      button({ type: "submit", class: "primary" }, say("Save")),
    ),
  );
  dialog.querySelectorAll("[name^=name]").forEach(suggestNames);
}
