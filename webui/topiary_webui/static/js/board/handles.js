// Unseen buttons over what a board draws.

import { el } from "../dom.js";
import { say } from "../words.js";
import { placeIn } from "./board.js";
import { CELLS, placed } from "./geometry.js";

/** @type {Record<string, (cell: string) => string>} */
const LOOKING = {
  N: (cell) => say("{cell}, looking up", { cell }),
  NE: (cell) => say("{cell}, looking up and right", { cell }),
  E: (cell) => say("{cell}, looking right", { cell }),
  SE: (cell) => say("{cell}, looking down and right", { cell }),
  S: (cell) => say("{cell}, looking down", { cell }),
  SW: (cell) => say("{cell}, looking down and left", { cell }),
  W: (cell) => say("{cell}, looking left", { cell }),
  NW: (cell) => say("{cell}, looking up and left", { cell }),
};

/** @param {string} spot */
export const spotWords = (spot) => LOOKING[spot.slice(3)](spot.slice(0, 2));

/**
 * @param {import("./board.js").Scene} scene
 * @param {string} place a cell or a spot
 * @param {string} what is there
 * @param {boolean} pressed
 * @param {() => unknown} onclick
 */
export function handle(scene, place, what, pressed, onclick) {
  const isCell = CELLS.includes(place);
  return el("button", {
    type: "button",
    class: isCell ? "tile-handle" : "spot-handle",
    "data-key": place,
    "aria-label": say("{place}: {what}", { place: isCell ? place : spotWords(place), what }),
    "aria-pressed": pressed,
    style: placed(placeIn(place, scene)),
    onclick,
  });
}
