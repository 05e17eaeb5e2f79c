// The garden, drawn or as its photo, with visitors and sight lines on it. It knows no rules and no page.

import { el, fill, svg } from "../dom.js";
import { initials } from "../players.js";
import { faceOf } from "./faces.js";
import { ACROSS, beamOf, CELLS, centreOf, degreesOf, ownPlace, placed, SPAN, standOf } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {{colour: string, spot: string, seen?: string[], label?: string | number}} Figure
 *
 * @typedef {object} Photo
 * @property {string | null} garden The address of the garden, seen from above.
 * @property {Record<string, Point>} [centres] Where each tile lies in it.
 * @property {Record<string, Point>} [feet] Where each figure stands in it, by spot.
 *
 * @typedef {object} Scene
 * @property {Record<string, import("./faces.js").Tile | null>} garden
 * @property {Figure[]} visitors
 * @property {import("./faces.js").Look[]} [looks] The species' pictures and tints.
 * @property {Photo | null} [photo] Shown in place of the drawn tiles.
 * @property {string[]} [changed] Cells that are drawn even over the photo.
 * @property {boolean} [calm] On a photo, only ring the figures, so that nothing is covered.
 * @property {boolean} [spread] Give every spot a place of its own.
 * @property {boolean} [lettered]
 * @property {Figure[]} [lit] Visitors whose lines shine.
 * @property {string[]} [bright] Cells out of the shade; those that `lit` see, unless given.
 * @property {string[]} [rings] Cells and spots to ring.
 * @property {string[]} [conflicts] Cells and spots to ring in red.
 * @property {Record<string, string>} [chips] A label for each of some cells.
 * @property {string[][]} [pairs] Cells to link, as earning a bonus together.
 * @property {{spot: string}[]} [ghosts] Spots to show as left.
 * @property {Record<string, string | number>} [free] Spots on offer, each with its label.
 */

/** Browsers round a font's size, so the drawing is in hundredths of a tile. */
const UNIT = 100;
const TILE = 92;
const [FIRST, SIDE] = [SPAN[0] * UNIT, ACROSS * UNIT];
const LETTERS_AT = -1.38;
const ARC_BULGE = 0.45;
/** A marker with its point to the right. */
export const PIN = "M36 0 17 17A24 24 0 1 1 17-17z";
const HALO_ARROW = "M54 0 38 11V-11z";

/** @param {Point} xy */
const scaled = (xy) => xy.map((at) => at * UNIT);
/** @param {Point} xy */
const moveTo = (xy) => `translate(${scaled(xy)})`;
/** @param {Point} xy */
const square = ([x, y]) => `M${x * UNIT - TILE / 2} ${y * UNIT - TILE / 2}h${TILE}v${TILE}h${-TILE}z`;

/** @param {Scene} scene */
const isCalm = ({ calm, photo, spread }) => Boolean(calm && photo?.garden && !spread);

/**
 * Where a scene shows a cell or a spot.
 * @param {string} place
 * @param {Scene} scene
 * @returns {Point}
 */
export function placeIn(place, scene) {
  if (CELLS.includes(place)) return scene.photo?.centres?.[place] ?? centreOf(place);
  if (scene.spread) return ownPlace(place);
  return (isCalm(scene) && scene.photo?.feet?.[place]) || standOf(place, scene.visitors);
}

/** @type {(spot: string, xy: Point, label: unknown, attributes: object) => SVGElement} */
const pin = (spot, xy, label, attributes) =>
  svg(
    "g",
    { ...attributes, transform: moveTo(xy) },
    svg("path", { d: PIN, transform: `rotate(${degreesOf(spot)})` }),
    svg("text", {}, label),
  );

/** @type {(visitor: Figure, xy: Point, kind: string) => SVGElement} */
const halo = ({ colour, spot }, xy, kind) =>
  svg(
    "g",
    { class: `halo ${kind}`, "data-colour": colour, transform: `${moveTo(xy)} rotate(${degreesOf(spot)})` },
    svg("circle", { class: "casing", r: 36 }),
    svg("circle", { r: 36 }),
    svg("path", { d: HALO_ARROW }),
  );

/** @type {(visitor: Figure, from: Point) => SVGElement} */
function beam({ colour, spot }, from) {
  const points = beamOf(spot, from).map(scaled).join(" ");
  const strokes = ["glow", "casing", "core"].map((kind) => svg("polyline", { class: kind, points, pathLength: 1 }));
  return svg("g", { class: "beam", "data-colour": colour }, strokes);
}

/** On the tile's upper edge, where it hides no numeral. @type {(xy: Point, label: string, order: number) => SVGElement} */
const chip = (xy, label, order) =>
  svg(
    "g",
    { transform: moveTo(xy) },
    svg(
      "g",
      { class: "chip", style: { "--order": order } },
      svg("rect", { x: -27, y: -68, width: 54, height: 38, rx: 19 }),
      svg("text", { y: -49 }, label),
    ),
  );

/** @param {Point[]} points */
function link(points) {
  const arcs = points.slice(1).map(([x, y], k) => {
    const [x0, y0] = points[k];
    const bulge = (ARC_BULGE * 2) / Math.hypot(x - x0, y - y0);
    return `M${scaled([x0, y0])}Q${scaled([(x + x0) / 2 - (y - y0) * bulge, (y + y0) / 2 + (x - x0) * bulge])} ${scaled([x, y])}`;
  });
  const dots = points.map((xy) => svg("circle", { r: 9, transform: moveTo(xy) }));
  return svg(
    "g",
    { class: "pair" },
    svg("path", { class: "casing", d: arcs.join("") }),
    svg("path", { d: arcs.join("") }),
    dots,
  );
}

const letters = () =>
  [..."ABCDE"].flatMap((letter, k) => [
    svg("text", { class: "letter", transform: moveTo([k, LETTERS_AT]) }, letter),
    svg("text", { class: "letter", transform: moveTo([LETTERS_AT, k]) }, k + 1),
  ]);

/** @param {Scene} scene */
function marksOf(scene) {
  const { visitors, lit = [], rings = [], conflicts = [], chips = {}, pairs = [], ghosts = [], free = {} } = scene;
  /** @param {string} place */
  const at = (place) => placeIn(place, scene);
  const bright = scene.bright ?? (lit.some(({ seen }) => seen) ? lit.flatMap(({ seen }) => seen ?? []) : null);
  const colours = visitors.map(({ colour }) => colour);
  /** @param {Figure} visitor */
  const figure = (visitor) => {
    const { colour, spot, label } = visitor;
    const kind = lit.some((each) => each.spot === spot) ? "lit" : bright ? "shaded" : "";
    if (isCalm(scene)) return halo(visitor, at(spot), kind);
    return pin(spot, at(spot), label ?? initials(colour, colours), { class: `pin ${kind}`, "data-colour": colour });
  };
  /** @type {(kind: string) => (place: string) => SVGElement} */
  const ring = (kind) => (place) =>
    CELLS.includes(place)
      ? svg("path", { class: kind, d: square(at(place)) })
      : svg("circle", { class: kind, r: 42, transform: moveTo(at(place)) });
  const holes = [...new Set(bright)].map(at).map(square).join("");
  return [
    bright && svg("path", { class: "shade", d: `M${FIRST} ${FIRST}h${SIDE}v${SIDE}h${-SIDE}z${holes}` }),
    scene.lettered && !scene.spread && letters(),
    ghosts.map(({ spot }) => pin(spot, at(spot), "", { class: "pin left" })),
    lit.map((visitor) => beam(visitor, at(visitor.spot))),
    conflicts.map(ring("ring conflict")),
    rings.map(ring("ring")),
    pairs.map((cells) => link(cells.map(at))),
    Object.entries(free).map(([spot, label]) => pin(spot, ownPlace(spot), label, { class: "pin free" })),
    visitors.map(figure),
    Object.entries(chips).map(([cell, label], order) => chip(at(cell), label, order)),
  ];
}

/** @param {Scene} scene */
function groundOf(scene) {
  const { garden, looks = [], photo, changed = [] } = scene;
  return [
    photo?.garden && el("img", { src: photo.garden, alt: "" }),
    (photo?.garden ? changed : CELLS).map((cell) =>
      el("span", { class: "laid", style: placed(placeIn(cell, scene)) }, faceOf(garden[cell], looks)),
    ),
  ];
}

/** A board that fills the width that it is given. Its holder gives the words. Needs css/board.css. */
export function makeBoard() {
  const [ground, marks] = [el("div"), svg("svg", { viewBox: [FIRST, FIRST, SIDE, SIDE].join(" ") })];
  /** @type {HTMLElement} */
  const element = el("div", { class: "scene", "aria-hidden": true, style: { "--across": ACROSS } }, ground, marks);
  let laid = "";

  /** @param {Scene} scene */
  function draw(scene) {
    const lying = JSON.stringify([scene.garden, scene.looks, scene.photo?.garden, scene.changed]);
    if (lying !== laid) fill(ground, groundOf(scene));
    laid = lying;
    element.classList.toggle("photographed", Boolean(scene.photo?.garden));
    fill(marks, marksOf(scene));
  }
  return { element, draw };
}

/** A board that is drawn once. @param {Scene} scene */
export function boardOf(scene) {
  const board = makeBoard();
  board.draw(scene);
  return board.element;
}
