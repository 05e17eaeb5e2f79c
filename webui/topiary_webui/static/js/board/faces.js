// A species or a tile as people know it: by its whole picture, its drawing or its name.

import { el, icon } from "../dom.js";
import { say, sayIn, speciesName } from "../words.js";

/**
 * @typedef {{species: string, number: number}} Tile
 * @typedef {{species: string, number?: number}} Kind A tile, or with no number its whole species.
 * @typedef {{name: string, slot: number, picture?: string | null, cells?: string[]}} Look
 */

/** The published species, each of which has a drawing. */
export const DRAWN = ["t-rex", "whale", "swan", "elephant", "spiral", "pyramid", "sphere", "polyhedron"];

/** @param {string} species */
export const isNamed = (species) => !/^(hedge-[a-z]{1,2}|other(-\d+)?)$/.test(species);

/** @type {(species: string, looks: Look[]) => Look | undefined} */
const lookOf = (species, looks) => looks.find(({ name }) => name === species);

/**
 * For those who can't see its picture, a species with no name goes by a place where it lies.
 * @param {Kind | null | undefined} tile
 * @param {Look[]} looks
 * @returns {string}
 */
export function wordsFor(tile, looks) {
  if (!tile) return say("face down");
  const { species, number } = tile;
  if (isNamed(species)) {
    return number
      ? sayIn("tile", "{species} {number}", { species: speciesName(species), number })
      : speciesName(species);
  }
  const cell = lookOf(species, looks)?.cells?.[0];
  if (!cell) return number ? say("a {number} of another species", { number }) : say("another species");
  return number ? say("a {number} of the species at {cell}", { number, cell }) : say("the species at {cell}", { cell });
}

/**
 * A square face. Its holder gives the words.
 * @param {Kind | null | undefined} tile
 * @param {Look[]} looks
 * @returns {HTMLElement}
 */
export function faceOf(tile, looks) {
  if (!tile) return el("span", { class: "face back", "aria-hidden": true });
  const { species, number } = tile;
  const look = lookOf(species, looks);
  const name =
    species.startsWith("hedge-") && !isNamed(species) ? species.slice(6).toUpperCase() : speciesName(species);
  const picture = DRAWN.includes(species)
    ? icon(species)
    : look?.picture
      ? el("img", { src: look.picture, alt: "" })
      : el("span", { class: "name" }, species.startsWith("other") && !isNamed(species) ? "?" : name);
  const slot = look?.slot ?? (DRAWN.includes(species) ? DRAWN.indexOf(species) : "none");
  return el(
    "span",
    { class: "face", "data-species": slot, "aria-hidden": true },
    picture,
    number && el("b", {}, number),
  );
}
