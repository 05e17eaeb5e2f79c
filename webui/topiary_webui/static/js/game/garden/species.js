// Typing names for species. Two that get one name are merged.

import { isNamed } from "../../board/faces.js";
import { agree, form, openDialog } from "../../dialog.js";
import { button, el } from "../../dom.js";
import { joined, say, speciesName } from "../../words.js";
import { teachQuietly } from "../lesson.js";
import { face } from "../showing.js";
import { edit, view } from "../store.js";

/** @typedef {import("../types.js").Species} Species */

/** @param {string} name */
const tidy = (name) => speciesName(name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " "));

/** @param {Species[]} group */
const mayMerge = (group) =>
  agree(
    say("Make them one species?"),
    [
      el(
        "div",
        { class: "choices" },
        group.map(({ name }) => face({ species: name })),
      ),
      say("The tiles at {cells} would all be of one species. That can change bonuses and hands.", {
        cells: joined(group.flatMap(({ cells }) => cells)),
      }),
    ],
    say("Merge the species"),
    say("Go back"),
  );

export function openSpecies() {
  const [seen, laid] = [view, view.species.filter(({ cells }) => cells.length)];
  /** @param {FormData} fields */
  const save = async (fields) => {
    const names = Object.fromEntries(laid.map(({ name }) => [name, `${fields.get(name)}`.trim() || name]));
    for (const label of new Set(Object.values(names).map(tidy))) {
      const group = laid.filter(({ name }) => tidy(names[name]) === label);
      if (group.length > 1 && !(await mayMerge(group))) return;
    }
    const changed = Object.entries(names).filter(([was, name]) => tidy(was) !== tidy(name));
    if (!(await edit({ type: "species", names: Object.fromEntries(changed) }, seen))) return;
    dialog.close();
    teachQuietly();
  };
  /** @param {Species} species */
  const row = ({ name, cells }) =>
    el(
      "li",
      {},
      face({ species: name }),
      el("input", {
        name,
        "aria-label": say("Name for the species at {cell}", { cell: cells[0] }),
        placeholder: say("No name"),
        maxlength: 40,
        value: isNamed(name) ? speciesName(name) : "",
      }),
    );
  const dialog = openDialog(
    say("Species"),
    form(
      { class: "stack" },
      save,
      el("p", { class: "muted small" }, say("Two that are given one name become one species.")),
      el("ul", { class: "plain roll" }, laid.map(row)),
      button({ type: "submit", class: "primary" }, say("Save")),
    ),
  );
}
