// Picking the tiles of a hand by their pictures.

import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { say } from "../../words.js";
import { face, tileText, tileWords } from "../showing.js";
import { edit, post, send, view } from "../store.js";

/** @typedef {import("../types.js").Tile} Tile */

export const NUMBERS = [1, 2, 3, 4, 5];

/** The server tells apart the `other` tiles of one number as `other-2` and so on. @param {Tile} tile */
const plainText = (tile) => tileText(tile).replace(/^other-\d+/, "other");

/** @type {(colour: string, tile: Tile) => boolean} */
const holds = (colour, tile) => view.hands[colour].tiles.some((each) => plainText(each) === plainText(tile));

/** @type {(tile: Tile, attributes: object) => HTMLElement} */
const tileButton = (tile, attributes) =>
  el(
    "button",
    { type: "button", class: "choice", "data-key": tileText(tile), "aria-label": tileWords(tile), ...attributes },
    face(tile),
  );

/** Puts a tile in a hand, or takes it out. @type {(colour: string, tile: Tile) => HTMLElement} */
export function tileToggle(colour, tile) {
  const pressed = holds(colour, tile);
  const toggled = () => {
    const others = view.hands[colour].tiles.filter((each) => plainText(each) !== plainText(tile));
    return post({ type: "hand", colour, tiles: [...others, ...(pressed ? [] : [tile])].map(tileText), more: true });
  };
  return tileButton(tile, { "aria-pressed": pressed, onclick: () => send({ type: "hand", colour }, toggled) });
}

/** Says that the tiles picked are all. They are read when its turn comes, after any tap still on its way. @param {string} colour */
export const finishHand = (colour) =>
  send({ type: "hand", colour }, () => post({ type: "hand", colour, tiles: view.hands[colour].tiles.map(tileText) }));

/** Every tile that is not face up in the garden, a row for each species. @param {(tile: Tile) => HTMLElement} draw */
export function deck(draw) {
  const laid = Object.values(view.garden).map(tileText);
  const tiles = [...view.species.map(({ name }) => name), "other"].flatMap((species) =>
    NUMBERS.map((number) => ({ species, number })),
  );
  return [
    el(
      "div",
      { class: "deck", role: "group", "aria-label": say("Any tile") },
      tiles.map((tile) => (laid.includes(tileText(tile)) ? el("span") : draw(tile))),
    ),
    el("p", { class: "muted small" }, say("The last row is for a species that is not face up in the garden.")),
  ];
}

/** @type {(colour: string, index: number) => void} */
export function pickHandTile(colour, index) {
  /** @param {Tile} tile */
  const choose = async (tile) =>
    (await edit({ type: "hand tile", colour, index, tile: tileText(tile) })) && dialog.close();
  const tiles = deck((tile) => tileButton(tile, { onclick: () => choose(tile) }));
  const dialog = openDialog(say("Which tile is it?"), tiles);
}
