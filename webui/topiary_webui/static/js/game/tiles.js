// Showing a species or a tile: by its picture from the photo, and always by a mark of its own.

import { el, icon } from "../dom.js";
import { capital, fromParts, say, sayIn, speciesName } from "../words.js";
import { view } from "./store.js";
import { spotWords, swatch } from "./words.js";

const DRAWN = ["t-rex", "whale", "swan", "elephant", "spiral", "pyramid", "sphere", "polyhedron"];
const MARKS = [
  sayIn("mark", "circle"), sayIn("mark", "triangle"), sayIn("mark", "square"), sayIn("mark", "diamond"),
  sayIn("mark", "star"), sayIn("mark", "cross"), sayIn("mark", "heart"), sayIn("mark", "moon"),
];

export const isNamed = (species) => !/^(hedge-[a-z]{1,2}|other(-\d+)?)$/.test(species);

function lookOf(name) {
  const { slot, picture } = view.species.find((species) => species.name === name) ?? {};
  const mark = DRAWN.includes(name) ? name : slot == null ? "plus" : `mark-${slot}`;
  return { picture, mark, slot };
}

/** For those who can't see its picture, an unnamed species goes by its mark. */
export const speciesWords = (name) => (isNamed(name) ? speciesName(name) : MARKS[lookOf(name).slot] ?? say("another species"));

export const tileWords = (tile) =>
  (tile ? sayIn("tile", "{species} {number}", { species: speciesWords(tile.species), number: tile.number }) : say("face down"));

/** The small label that lies on a tile of the board. */
export function tag(tile) {
  const { mark, slot } = lookOf(tile.species);
  return el("span", { class: "tag", "data-species": slot }, icon(mark), tile.number);
}

/** A square face. With no number it stands for the whole species. Its holder gives the words. */
export function face({ species, number }) {
  const { picture, mark, slot } = lookOf(species);
  return el("span", { class: `face ${picture ? "cut" : "drawn"}`, "data-species": slot, "aria-hidden": true },
    picture && el("img", { src: picture, alt: "" }), icon(mark), number && el("b", {}, number));
}

/** A tile or a species within a sentence: its name if it has one, and else its picture. */
export function tileInText(tile) {
  const words = tile.number ? tileWords(tile) : speciesWords(tile.species);
  return isNamed(tile.species) ? words : el("span", { class: "in-text", role: "img", "aria-label": words }, face(tile));
}

function cellInText(cell) {
  const picture = view.photo?.tiles[cell];
  return picture && el("span", { class: "in-text" }, el("img", { src: picture, alt: "" }), cell);
}

/** A message from the server. Given `withCells`, a cell shows its tile as it lies in the photo. */
export function worded(parts, { withCells = false } = {}) {
  const [first, ...rest] = [fromParts(parts, (part) => {
    if (part.species) return tileInText(part);
    if (part.spot) return spotWords(part.spot);
    return part.cell && withCells ? cellInText(part.cell) : null;
  })].flat().filter((piece) => piece !== "");
  return [typeof first === "string" ? capital(first) : first, rest];
}

/** The first colour that a message names, as a dot. */
export function swatchFor(parts) {
  const colour = parts.find((part) => part.colour)?.colour;
  return colour && swatch(colour);
}
