// Naming species, and merging two that are one.

import { form, openDialog } from "../dialog.js";
import { button, el, fill } from "../dom.js";
import { edit, view } from "./store.js";
import { face } from "./tiles.js";

export function openSpecies() {
  const list = el("ul", { class: "plain stack" });
  const shown = () => view.species.filter(({ cells }) => cells.length);
  const drafts = new Map();
  const typed = () => Object.fromEntries([...drafts].filter(([was, name]) => name.trim() && shown().some((each) => each.name === was)));

  const merge = async (name, into) => (await edit({ type: "species", names: { [name]: into } })) && draw();
  const row = ({ name, cells }) => el("li", { class: "kind" }, face({ species: name }),
    el("input", { "aria-label": `Name for ${name}`, value: drafts.get(name) ?? name, maxlength: 40, oninput: ({ target }) => drafts.set(name, target.value) }),
    el("details", {}, el("summary", { class: "small" }, `At ${cells.join(", ")}. Merge with…`),
      el("div", { class: "choices" }, shown().filter((other) => other.name !== name).map((other) =>
        el("button", { type: "button", class: "choice", "aria-label": `Merge ${name} into ${other.name}`, onclick: () => merge(name, other.name) },
          face({ species: other.name }))))));
  const draw = () => fill(list, shown().map(row));

  const save = async () => (await edit({ type: "species", names: typed() })) && dialog.close();
  draw();
  const dialog = openDialog("Species", form({ class: "stack" }, save,
    el("p", { class: "muted small" }, "Names don't change the score. To split a species, tap the odd tile in the garden and choose New species."),
    list, button({ type: "submit", class: "primary" }, "Save")));
}
