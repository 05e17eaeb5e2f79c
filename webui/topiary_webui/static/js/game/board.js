// The picture of the garden: the photo seen from above, with the reading laid on it as buttons.

import { byId, el, fill, svg } from "../dom.js";
import { say } from "../words.js";
import { control, troubles, visitorControls } from "./markers.js";
import { cells, degreesOf, markerAt, percent, span, spots } from "./places.js";
import { currentDoubt } from "./questions.js";
import { rove } from "./roving.js";
import { isCalm, pick, picked, sameVisitor } from "./selection.js";
import { view } from "./store.js";
import { face, tag, tileWords } from "./tiles.js";

const LABELS_AT = -1.43; // tiles: beyond the markers
const RING = { cell: 0.62, spot: 0.42 }; // radii, in tiles

const board = byId("board");
const markTabStop = rove(board);

function tileButton(cell, lit) {
  const tile = view.garden[cell];
  const step = lit?.line.find((each) => each.cell === cell);
  const light = !lit ? "" : !step ? "dim" : step.points ? "seen" : "unseen-tile";
  const { label, flag } = troubles(cell, say("{cell}: {tile}", { cell, tile: tileWords(tile) }));
  return control(view.photo?.centres[cell] ?? cells[cell], {
    class: `tile ${tile ? "up" : "down"} ${light} ${currentDoubt()?.about === cell ? "asked-about" : ""}`,
    "data-key": cell,
    "aria-label": label,
    "aria-pressed": picked.cell === cell,
    disabled: isCalm(),
    onclick: () => pick(picked.cell === cell ? {} : { cell }),
  }, tile && (view.photo?.garden ? !isCalm() && tag(tile) : face(tile)), flag,
  step?.tile && el("span", { class: "points spoiler" }, step.points ? `+${step.points}` : say("hidden")));
}

function lettering() {
  const label = (text, [x, y]) => el("span", { class: "letter", "aria-hidden": true, style: { left: percent(x), top: percent(y) } }, text);
  return Object.entries(cells).filter(([, [x, y]]) => x === y).map(([[letter, number], [at]]) =>
    [label(letter, [at, LABELS_AT]), label(number, [LABELS_AT, at])]);
}

function sightArrow(visitor, lit) {
  const { xy, step } = spots[visitor.spot];
  const chosen = sameVisitor(visitor, lit);
  const length = chosen ? (visitor.line.length - 0.15) * Math.hypot(...step) : 0.3;
  const turn = `translate(${xy}) rotate(${degreesOf(visitor.spot)})`;
  const stem = (kind) => [
    svg("path", { class: kind, d: `M${markerAt(visitor.spot)}L${xy}` }),
    svg("path", { class: kind, transform: turn, d: `M0 0H${length}m-.12-.1l.14.1-.14.1z` }),
  ];
  return svg("g", { "data-colour": visitor.colour, class: lit && !chosen ? "dim" : "" }, stem("casing"), stem("arrow"));
}

/** Round the tile or the figure that is being asked about. */
function ring() {
  const { cell, spot, xy } = currentDoubt()?.place ?? {};
  if (!cell && !spot) return null;
  const [cx, cy] = xy ?? (cell ? cells[cell] : markerAt(spot));
  const r = cell ? RING.cell : RING.spot;
  return svg("g", { class: "ring", "data-about": cell ?? spot }, svg("circle", { cx, cy, r }), svg("circle", { cx, cy, r }));
}

export function drawBoard() {
  const lit = view.visitors.find((visitor) => sameVisitor(visitor, picked.visitor));
  const side = span[1] - span[0];
  board.classList.toggle("photographed", Boolean(view.photo?.garden));
  board.style.setProperty("--across", side);
  fill(board,
    view.photo?.garden && el("img", { src: view.photo.garden, alt: say("The photo of the garden, as seen from above") }),
    lettering(),
    Object.keys(cells).map((cell) => tileButton(cell, lit)),
    svg("svg", { class: "arrows", viewBox: [span[0], span[0], side, side].join(" "), "aria-hidden": true },
      view.visitors.map((visitor) => sightArrow(visitor, lit)), ring()),
    visitorControls(lit));
  markTabStop();
}
