// Logging a table that nobody photographed, by its totals alone.

import { request } from "../api.js";
import { form, openDialog } from "../dialog.js";
import { button, el } from "../dom.js";
import { reporting } from "../messages.js";
import { colourLabel, swatch } from "../players.js";
import { colourName, say } from "../words.js";
import { suggestNames } from "./names.js";

const COLOURS = ["red", "yellow", "green", "blue"];

/** @param {string} colour */
export const nameField = (colour) =>
  el("input", {
    name: `name ${colour}`,
    "aria-label": say("Name for {colour}", { colour: colourName(colour) }),
    placeholder: say("Name"),
    maxlength: 40,
    autocomplete: "off",
  });

/** @param {string} colour */
function seat(colour) {
  const label = say("Total for {colour}", { colour: colourName(colour) });
  const total = el("input", {
    name: `total ${colour}`,
    "aria-label": label,
    placeholder: say("Total"),
    inputmode: "numeric",
  });
  return el("li", { class: "seat" }, swatch(colour), el("div", {}, nameField(colour)), total);
}

/** @param {() => void} done */
export function openTotals(done) {
  const save = reporting(async (/** @type {FormData} */ fields) => {
    /** An input method gives full-width digits. @param {string} name */
    const typed = (name) => `${fields.get(name)}`.normalize("NFKC").trim();
    const players = COLOURS.filter((colour) => typed(`name ${colour}`) || typed(`total ${colour}`)).map((colour) => ({
      colour,
      name: fields.get(`name ${colour}`),
      total: /^\d+$/.test(typed(`total ${colour}`)) ? Number(typed(`total ${colour}`)) : -1,
      won: fields.get("won") === colour,
    }));
    await request("POST", "/api/totals", { players, played: fields.get("played") });
    dialog.close();
    done();
  });
  const winners = ["", ...COLOURS].map((colour) => el("option", { value: colour }, colour ? colourLabel(colour) : "–"));
  const dialog = openDialog(
    say("Log totals only"),
    form(
      { class: "stack" },
      save,
      el("ul", { class: "plain stack" }, COLOURS.map(seat)),
      el("label", { class: "field" }, say("If it was a tie, who won?"), el("select", { name: "won" }, winners)),
      el(
        "label",
        { class: "field" },
        say("Played on, if not just now"),
        el("input", { type: "datetime-local", name: "played" }),
      ),
      button({ type: "submit", class: "primary" }, say("Save")),
    ),
  );
  dialog.querySelectorAll("[name^=name]").forEach(suggestNames);
}
