// Drawing a species or a tile: by its picture from the photo, and always by a mark of its own.

import { el, icon } from "../dom.js";
import { view } from "./store.js";

const DRAWN = ["t-rex", "whale", "swan", "elephant", "spiral", "pyramid", "sphere", "polyhedron"];

function lookOf(name) {
  const { slot, picture } = view.species.find((species) => species.name === name) ?? {};
  const mark = DRAWN.includes(name) ? name : slot == null ? "plus" : `mark-${slot % DRAWN.length}`;
  return { picture, mark: icon(mark), slot: slot == null ? null : slot % DRAWN.length };
}

/** The small label that lies on a tile of the board. */
export function tag(tile) {
  const { mark, slot } = lookOf(tile.species);
  return el("span", { class: "tag", "data-species": slot }, mark, tile.number);
}

/** A square face. With no number it stands for the whole species. Its holder gives the words. */
export function face({ species, number }) {
  const { picture, mark, slot } = lookOf(species);
  return el("span", { class: `face ${picture ? "cut" : "drawn"}`, "data-species": slot, "aria-hidden": true },
    picture && el("img", { src: picture, alt: "" }), mark, number && el("b", {}, number));
}
