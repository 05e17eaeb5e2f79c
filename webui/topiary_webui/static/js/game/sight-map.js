// A sight line on a small map of the garden, for those who would not look up "E4, up and left".

import { svg } from "../dom.js";
import { cells, degreesOf, markerAt, spots } from "./places.js";

const ARROW = "M0 0H1.5m-.45-.45L1.5 0l-.45.45";

function isOnLine(spot, [x, y]) {
  const [[firstX, firstY], [stepX, stepY]] = [cells[spot.split(" ")[0]], spots[spot].step];
  return (x - firstX) * stepY === (y - firstY) * stepX;
}

export function sightMap(spot, colour) {
  const tile = ([x, y]) => svg("rect", { class: isOnLine(spot, [x, y]) ? "lit" : "", x: x - 0.42, y: y - 0.42, width: 0.84, height: 0.84, rx: 0.15 });
  return svg("svg", { class: "sight-map", viewBox: "-1.4 -1.4 6.8 6.8", "data-colour": colour, "aria-hidden": true },
    Object.values(cells).map(tile),
    svg("g", { transform: `translate(${markerAt(spot)}) rotate(${degreesOf(spot)})` }, svg("path", { d: ARROW }), svg("circle", { r: 0.5 })));
}
