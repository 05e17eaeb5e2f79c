// The grid, the tiles and the visitors, drawn over the video in the frame's own pixels.

import { address } from "../address.js";
import { fill, svg } from "../dom.js";
import { initials } from "../players.js";

const between = ([x0, y0], [x1, y1], part) => [x0 + (x1 - x0) * part, y0 + (y1 - y0) * part];
const apart = ([x0, y0], [x1, y1]) => Math.hypot(x1 - x0, y1 - y0);

function tile({ cell, outline, number, slot, covered }) {
  const [[x, y], unit] = [between(outline[0], outline[2], 0.8), apart(outline[0], outline[1]) / 100];
  return svg("g", { "data-cell": cell },
    svg("polygon", { points: outline.join(" "), class: covered ? "covered" : null }),
    number && svg("g", { class: "label", "data-species": slot, transform: `translate(${x} ${y}) scale(${unit})` },
      svg("rect", { x: -34, y: -17, width: 58, height: 34, rx: 12 }),
      svg("use", { href: address(`/static/images/icons.svg#mark-${slot}`), x: -29, y: -11, width: 22, height: 22 }),
      svg("text", { x: 8 }, number)));
}

function visitor({ colour, spot, foot, step }, { tiles, players }) {
  const { outline } = tiles.find(({ cell }) => spot.startsWith(cell));
  // The first tile's own sides give the garden's directions, however the camera is turned.
  const ahead = [0, 1].map((axis) => step[0] * (outline[1][axis] - outline[0][axis]) + step[1] * (outline[3][axis] - outline[0][axis]));
  const degrees = (Math.atan2(ahead[1], ahead[0]) * 180) / Math.PI;
  return svg("g", { "data-colour": colour, transform: `translate(${foot}) scale(${apart(outline[0], outline[1]) / 100})` },
    svg("path", { d: "M12-12 48 0 12 12z", transform: `rotate(${degrees})` }),
    svg("circle", { r: 20 }),
    svg("text", {}, initials(colour, players.map((player) => player.colour))));
}

export function drawOverlay(overlay, table, size) {
  overlay.setAttribute("viewBox", [0, 0, ...size].join(" "));
  fill(overlay, table?.tiles.map(tile), table?.visitors.map((each) => visitor(each, table)));
}
