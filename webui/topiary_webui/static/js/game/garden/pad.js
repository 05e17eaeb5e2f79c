// The pad on which a tile is given: its number, and its species.

import { button, el } from "../../dom.js";
import { say } from "../../words.js";
import { NUMBERS } from "../hands/deck.js";
import { face, tileWords } from "../showing.js";
import { view } from "../store.js";

/**
 * @typedef {Partial<import("../types.js").Tile>} Draft
 * @param {Draft} draft
 * @param {(draft: Draft | null) => void} change is given null for a tile that is face down
 */
export function tilePad(draft, change) {
  /** @type {(key: string, label: string, pressed: boolean, next: Draft | null, content: unknown) => HTMLElement} */
  const choice = (key, label, pressed, next, content) =>
    el(
      "button",
      {
        type: "button",
        class: "choice",
        "data-key": key,
        "aria-label": label,
        "aria-pressed": pressed,
        onclick: () => change(next),
      },
      content,
    );
  /** @param {number} number */
  const numberKey = (number) =>
    button(
      {
        "data-key": `number ${number}`,
        "aria-pressed": draft.number === number,
        onclick: () => change({ ...draft, number }),
      },
      number,
    );
  /** @param {{name: string}} species */
  const speciesKey = ({ name: species }) =>
    choice(
      `species ${species}`,
      tileWords({ species }),
      draft.species === species,
      { ...draft, species },
      face({ species }),
    );
  const fresh = view.new_species;
  return el(
    "div",
    { class: "pad", "data-repeats": true },
    el("div", { class: "numbers" }, NUMBERS.map(numberKey)),
    el(
      "div",
      { class: "kinds" },
      view.species.map(speciesKey),
      fresh &&
        choice(
          "new species",
          say("New species"),
          draft.species === fresh,
          { ...draft, species: fresh },
          el("span", { class: "face" }, "+"),
        ),
      choice("face down", say("Face down"), false, null, face(null)),
    ),
  );
}
