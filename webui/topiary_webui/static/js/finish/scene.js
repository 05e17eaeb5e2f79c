// The garden as a stage: its photo, with sight lines and tiles lit on it. It knows no rules.

import { el, fill, svg } from "../dom.js";
import { cells, degreesOf, span } from "../game/places.js";
import { view } from "../game/store.js";
import { face } from "../game/tiles.js";
import { initials } from "../game/words.js";
import { beamOf, centreOf, ownPlace, PIN, standOf } from "./layout.js";

/** Browsers round a font's size, so the drawing is in hundredths of a tile. */
const UNIT = 100;
const TILE = 92;
const [FIRST, SIDE] = [span[0] * UNIT, (span[1] - span[0]) * UNIT];

const scaled = (xy) => xy.map((at) => at * UNIT);
const moveTo = (xy) => `translate(${scaled(xy)})`;
const square = ([x, y]) => `M${x * UNIT - TILE / 2} ${y * UNIT - TILE / 2}h${TILE}v${TILE}h${-TILE}z`;

export const initialOf = (colour) => initials(colour, view.players.map((player) => player.colour));

/** A player's colour, with the letter that their visitors carry on the stage. */
export const emblem = (colour) => el("span", { class: "emblem", "data-colour": colour, "aria-hidden": true }, initialOf(colour));

/** The style that puts an HTML element at a place on the stage. */
export function placed(xy) {
  const [left, top] = scaled(xy).map((at) => `${((at - FIRST) / SIDE) * 100}%`);
  return { left, top };
}

function beam(visitor, visitors) {
  const points = beamOf(visitor, visitors).map(scaled).join(" ");
  return svg("g", { class: "beam", "data-colour": visitor.colour },
    ["glow", "casing", "core"].map((kind) => svg("polyline", { class: kind, points, pathLength: 1 })));
}

const pin = (spot, xy, label, attributes) => svg("g", { ...attributes, transform: moveTo(xy) },
  svg("path", { d: PIN, transform: `rotate(${degreesOf(spot)})` }), svg("text", {}, label));

function chip([cell, label], order) {
  return svg("g", { transform: moveTo(centreOf(cell)) }, svg("g", { class: "chip", style: { "--order": order } },
    svg("rect", { x: -44, y: -44, width: 62, height: 42, rx: 21 }), svg("text", { x: -13, y: -23 }, label)));
}

/** A drawn tile, where there is no photo or the photo shows another. */
const drawnTile = (cell, tile) =>
  el("span", { class: tile ? "laid" : "laid back", style: placed(centreOf(cell)) }, tile && face(tile));

/**
 * `draw(table, options)` shows `table` in `element`. The options:
 * `lit` visitors, whose lines shine; `bright` cells, out of the shade; `rings` round cells;
 * `chips` as [cell, label]; `visitors` to mark, with `label(visitor)`; `left`, spots to show as
 * vacated; `free`, spots to offer, with their points; `changed` cells, no longer as in the photo.
 */
export function makeScene() {
  const photo = view.photo?.garden;
  const [tiles, marks] = [el("div"), svg("svg", { viewBox: [FIRST, FIRST, SIDE, SIDE].join(" ") })];
  const element = el("div", { class: "scene", "aria-hidden": true, style: { "--across": SIDE / UNIT } },
    photo && el("img", { src: photo, alt: "" }), tiles, marks);
  let laid = null;

  function draw(table, { lit = [], bright, rings = [], chips = [], visitors = table.visitors, label, left = [], free = {}, changed = [] } = {}) {
    if (laid !== table) fill(tiles, (photo ? changed : Object.keys(cells)).map((cell) => drawnTile(cell, table.garden[cell])));
    laid = table;
    const isLit = ({ spot }) => lit.some((each) => each.spot === spot);
    const visitorPin = (visitor) => pin(visitor.spot, standOf(visitor.spot, visitors), label?.(visitor) ?? initialOf(visitor.colour),
      { class: `pin ${isLit(visitor) ? "lit" : bright ? "shaded" : ""}`, "data-colour": visitor.colour });
    fill(marks,
      bright && svg("path", { class: "shade", d: `M${FIRST} ${FIRST}h${SIDE}v${SIDE}h${-SIDE}z${[...new Set(bright)].map(centreOf).map(square).join("")}` }),
      left.map((spot) => pin(spot, standOf(spot, []), "", { class: "pin left" })),
      lit.map((visitor) => beam(visitor, visitors)),
      rings.map((cell) => svg("path", { class: "ring", d: square(centreOf(cell)) })),
      Object.entries(free).map(([spot, points]) => pin(spot, ownPlace(spot), points, { class: "pin free" })),
      visitors.map(visitorPin),
      chips.map(chip));
  }
  return { element, draw };
}
