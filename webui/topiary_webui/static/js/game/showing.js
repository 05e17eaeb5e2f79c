// This game's tiles, players and garden, as every screen shows them.

import { boardOf } from "../board/board.js";
import { faceOf, wordsFor } from "../board/faces.js";
import { el, icon, svg } from "../dom.js";
import { onChosen } from "../photos.js";
import { nameOf } from "../players.js";
import { fromParts, say } from "../words.js";
import { view } from "./store.js";

/** @typedef {import("../board/faces.js").Kind} Kind */

/** @param {Kind | null | undefined} tile */
export const face = (tile) => faceOf(tile, view.species);

/** @param {Kind | null | undefined} tile */
export const tileWords = (tile) => wordsFor(tile, view.species);

/** As the server reads it, in any language. @param {import("./types.js").Tile} tile */
export const tileText = (tile) => `${tile.species} ${tile.number}`;

/** A sentence from the server, with each tile in it as its picture. @param {import("./types.js").Parts} parts */
export function worded(parts) {
  /** @param {Kind} part */
  const draw = (part) =>
    part.species ? el("span", { class: "named-tile", role: "img", "aria-label": tileWords(part) }, face(part)) : null;
  return fromParts(parts, /** @type {any} */ (draw));
}

/** In an order that no score changes, so that nothing moves under a finger, and none is given away. */
export function seated() {
  const colours = view.seating.length ? view.seating : view.players.map(({ colour }) => colour).sort();
  return colours.flatMap((colour) => view.players.filter((player) => player.colour === colour));
}

/** A player's name, or until there is one, that of whoever had the colour last time. @param {string} colour */
export const called = (colour) =>
  nameOf({ colour, name: view.players.find((each) => each.colour === colour)?.name ?? view.usual_names[colour] });

export const faultyCells = () => view.faults.flatMap(({ places }) => places.filter((place) => /^[A-E]\d/.test(place)));

/** @param {Partial<import("../board/board.js").Scene>} marks @returns {import("../board/board.js").Scene} */
export const sceneOf = (marks = {}) => ({
  garden: view.garden,
  visitors: view.visitors,
  looks: view.species,
  photo: view.photo,
  ...marks,
});

/** @param {Partial<import("../board/board.js").Scene>} [marks] */
export const calmBoard = (marks) => boardOf(sceneOf({ calm: true, ...marks }));

/** The whole photo, with `shapes` drawn on it in its own pixels. @param {import("./types.js").Photo} photo @param {unknown} [shapes] */
export function wholePhoto({ whole, size: [width, height] }, shapes) {
  return el(
    "div",
    { class: "whole", style: { "--shape": width / height } },
    el("img", { src: whole, alt: say("The whole photo"), width, height, draggable: "false" }),
    svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, shapes),
  );
}

/** Two file inputs: the camera's, and the picker's. @type {(label: string, kind: string, onFile: (file: File) => void) => HTMLElement} */
export function photoButtons(label, kind, onFile) {
  /** @param {string} [capture] */
  const input = (capture) => el("input", { class: "unseen", type: "file", accept: "image/*,.heic,.heif", capture });
  const buttons = el(
    "div",
    { class: "photo-pair" },
    el("label", { class: `button ${kind}` }, icon("camera"), label, input("environment")),
    el("label", { class: "button" }, icon("picture"), say("Choose photo"), input()),
  );
  onChosen(buttons, (/** @type {File[]} */ [file]) => onFile(file));
  return buttons;
}
