// Trios and towers, drawn from the triangles that the server works out in millimetres.

import { el, svg } from "../dom.js";
import { capital, colourName, joined, say, sayIn } from "../words.js";
import { facts } from "./parts.js";

const TRIO_BOX = [124, 66];
const TOWER_WIDTH = 30;
const LEAST_TOWER_HEIGHT = 46;
const PIP_GAP = 2.8;

function pyramid({ points, pips, colour }, trioColour) {
  const [[ax, ay], [bx, by], [tipX, tipY]] = points;
  const base = Math.hypot(bx - ax, by - ay);
  const dots = Array.from({ length: pips }, (_, index) => {
    const along = 0.5 + ((index - (pips - 1) / 2) * PIP_GAP) / base;
    const [x, y] = [ax + (bx - ax) * along, ay + (by - ay) * along];
    return svg("circle", { cx: x + (tipX - x) * 0.09, cy: y + (tipY - y) * 0.09, r: 0.9 });
  });
  return svg("g", { "data-colour": colour ?? trioColour }, svg("polygon", { points: points.join(" ") }), dots);
}

const furthest = (pieces, axis) => Math.max(0, ...pieces.flatMap(({ points }) => points.map((point) => point[axis])));

function drawing(pieces, [width, height], label, colour, kind) {
  const left = (furthest(pieces, 0) - width) / 2;
  const viewBox = `${left} ${-height} ${width} ${height + 1}`;
  return svg("svg", { class: `drawing ${kind}`, viewBox, role: "img", "aria-label": label },
    svg("line", { x1: left, x2: left + width }),
    svg("g", { transform: "scale(1 -1)" }, pieces.map((piece) => pyramid(piece, colour))));
}

export function drawTrio(pattern, colour) {
  const { pieces, words } = facts.trios[pattern];
  return drawing(pieces, [TRIO_BOX[0], Math.max(TRIO_BOX[1], furthest(pieces, 1) + 1)], words, colour, "trio");
}

export const towerText = (pieces) =>
  joined(pieces.map(({ colour, size }) => sayIn("pyramid", "{colour} {size}", { colour: colourName(colour), size: facts.sizes[size].letter })));

export function drawTower({ pieces }) {
  const height = Math.max(LEAST_TOWER_HEIGHT, furthest(pieces, 1) + 1);
  return drawing(pieces, [TOWER_WIDTH, height], towerText(pieces) || say("no pieces yet"), null, "tower");
}

export const written = (pattern) => el("code", {}, facts.trios[pattern].label);

export const named = (colour) => [el("span", { class: "swatch", "data-colour": colour }), " ", capital(colourName(colour))];
