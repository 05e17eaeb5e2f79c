// Saying which species is the whale, the swan and so on. The box then keeps the names.

import { DRAWN, isNamed } from "../../board/faces.js";
import { openDialog } from "../../dialog.js";
import { button, el, fill, icon } from "../../dom.js";
import { notice } from "../../notice.js";
import { prefers, remember } from "../../preferences.js";
import { say, speciesName } from "../../words.js";
import { teachQuietly } from "../lesson.js";
import { face, tileWords } from "../showing.js";
import { edit, view } from "../store.js";

const nameless = () => view.species.filter(({ name, picture }) => picture && !isNamed(name));

export function openNaming() {
  const [seen, asking] = [view, el("div", { class: "stack" })];

  /** @type {(wanted: string[], names: Record<string, string>) => Promise<void>} */
  async function ask([species, ...later], names) {
    const left = nameless().filter(({ name }) => !(name in names));
    if (!species || !left.length) {
      if (await edit({ type: "species", names }, seen)) teachQuietly();
      return dialog.close();
    }
    /** @param {{name: string}} each */
    const choice = ({ name }) => {
      const onclick = () => ask(later, { ...names, [name]: species });
      const attributes = { type: "button", class: "choice", "aria-label": tileWords({ species: name }), onclick };
      return el("button", attributes, face({ species: name }));
    };
    fill(
      asking,
      el("h3", { class: "row" }, icon(species), say("Which is the {species}?", { species: speciesName(species) })),
      el("div", { class: "choices" }, left.map(choice)),
      button({ onclick: () => ask(later, names) }, say("None of these")),
    );
  }

  const dialog = openDialog(say("Name the species"), asking);
  ask(
    DRAWN.filter((each) => !view.species.some(({ name }) => name === each)),
    {},
  );
}

/** Made once on each device. @param {() => void} redraw */
export function namingOffer(redraw) {
  if (prefers("offered-names") || !view.can_teach || !nameless().length) return null;
  /** @param {boolean} wanted */
  const answer = (wanted) => {
    remember("offered-names", true);
    redraw();
    if (wanted) openNaming();
  };
  return notice(
    "",
    say("Which is the whale?"),
    say("Say so once, and the species have names from then on."),
    button({ "data-key": "name species", onclick: () => answer(true) }, say("Name them")),
    button({ class: "quiet", "aria-label": say("No, thanks"), onclick: () => answer(false) }, icon("close")),
  );
}
