// Naming species, and merging two that are one.

import { agree, form, openDialog } from "../dialog.js";
import { button, el, fill } from "../dom.js";
import { joined, say, speciesName } from "../words.js";
import { edit, view } from "./store.js";
import { face, isNamed, speciesWords } from "./tiles.js";

const tidy = (name) => name.normalize("NFKC").toLowerCase().trim().split(/\s+/).join(" ");

const inGarden = () => view.species.filter(({ cells }) => cells.length);

const mayMerge = (group) => agree(say("Make them one species?"), [
  el("div", { class: "choices" }, group.map(({ name }) => face({ species: name }))),
  el("p", {}, say("The tiles at {cells} would all be of one species. That can change bonuses and hands.", { cells: joined(group.flatMap(({ cells }) => cells)) })),
], say("Merge the species"), say("Go back"));

/** The groups of species that would share a name, in the game's own words or the page's. */
function mergedBy(names) {
  const label = ({ name }) => tidy(speciesName(tidy(names[name] ?? name)));
  const groups = [...new Set(inGarden().map(label))].map((each) => inGarden().filter((species) => label(species) === each));
  return groups.filter((group) => group.length > 1);
}

export function openSpecies() {
  let seen = view;
  const list = el("ul", { class: "plain stack" });
  const drafts = new Map();

  async function rename(names) {
    for (const group of mergedBy(names)) if (!(await mayMerge(group))) return false;
    const saved = await edit({ type: "species", names }, seen);
    seen = view;
    draw();
    return saved;
  }
  const mergeButton = (name, into) => el("button", {
    type: "button", class: "choice", "data-key": `merge ${name} ${into}`, onclick: () => rename({ [name]: into }),
    "aria-label": say("Merge {species} into {other}", { species: speciesWords(name), other: speciesWords(into) }),
  }, face({ species: into }));
  const row = ({ name, cells }) => el("li", { class: "kind" }, face({ species: name }),
    el("input", {
      "aria-label": say("Name for the species at {cell}", { cell: cells[0] }), placeholder: say("No name"), maxlength: 40,
      value: drafts.get(name) ?? (isNamed(name) ? speciesName(name) : ""), oninput: ({ target }) => drafts.set(name, target.value),
    }),
    el("details", {}, el("summary", { class: "small" }, say("At {cells}. Merge with…", { cells: joined(cells) })),
      el("div", { class: "choices" }, inGarden().filter((other) => other.name !== name).map((other) => mergeButton(name, other.name)))));
  const draw = () => fill(list, inGarden().map(row));

  const typed = () => Object.fromEntries([...drafts].filter(([was, name]) => name.trim() && inGarden().some((each) => each.name === was)));
  const save = async () => (await rename(typed())) && dialog.close();
  draw();
  const dialog = openDialog(say("Species"), form({ class: "stack" }, save,
    el("p", { class: "muted small" }, say("Names don't change the score. To split a species, tap the odd tile in the garden and choose New species.")),
    list, button({ type: "submit", class: "primary" }, say("Save"))));
}
