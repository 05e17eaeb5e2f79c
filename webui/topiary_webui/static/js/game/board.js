// The picture of the garden: the photo seen from above, with the reading laid on it as buttons.

import { byId, el, fill, icon, svg } from "../dom.js";
import { cells, degreesOf, markerAt, percent, span, spots, stands } from "./places.js";
import { rove } from "./roving.js";
import { pick, picked, sameVisitor } from "./selection.js";
import { edit, view } from "./store.js";
import { face, tag } from "./tiles.js";
import { fullNameOf, initials, playerOf, points, spotWords, tileText } from "./words.js";

const board = byId("board");
const markTabStop = rove(board);

/** Put `visitor` on another spot or in another colour, and keep it picked. */
export async function replaceVisitor({ colour, spot }, change) {
  const next = { colour, spot, ...change };
  if (await edit({ type: "visitor", remove: { colour, spot }, add: next })) pick({ visitor: next });
}

function control([x, y], attributes, ...children) {
  const style = { left: percent(x), top: percent(y), ...attributes.style };
  return el("button", { type: "button", ...attributes, style }, children);
}

function troubles(about) {
  const faulty = view.faults.some((fault) => fault.places.includes(about));
  const doubted = view.doubts.some((doubt) => doubt.about === about);
  if (faulty) return { words: ", in conflict", flag: el("span", { class: "flag bad" }, "!") };
  return doubted ? { words: ", in doubt", flag: el("span", { class: "flag" }, "?") } : { words: "" };
}

function tileButton(cell, lit) {
  const tile = view.garden[cell];
  const step = lit?.line.find((each) => each.cell === cell);
  const light = !lit ? "" : !step ? "dim" : step.points ? "seen" : "unseen-tile";
  const { words, flag } = troubles(cell);
  return control(view.photo?.centres?.[cell] ?? cells[cell], {
    class: `tile ${tile ? "up" : "down"} ${light}`,
    "data-key": cell,
    "aria-label": `${cell}: ${tileText(tile)}${words}`,
    "aria-pressed": picked.cell === cell,
    onclick: () => pick(picked.cell === cell ? {} : { cell }),
  }, tile && (view.photo?.garden ? tag(tile) : face(tile)), flag,
  step?.tile && el("span", { class: "points" }, step.points ? `+${step.points}` : "hidden"));
}

function visitorButton(visitor, lane, lit) {
  const { colour, spot } = visitor;
  const { words, flag } = troubles(spot);
  const chosen = sameVisitor(visitor, lit);
  return control(markerAt(spot, lane), {
    class: "marker visitor",
    "data-key": `${colour} ${spot}`,
    "data-colour": colour,
    "aria-label": `${fullNameOf(playerOf(view, colour))} at ${spotWords(spot)}: ${points(visitor.total)}${words}`,
    "aria-pressed": chosen,
    onclick: () => pick(chosen ? {} : { visitor: { colour, spot } }),
  }, initials(colour, view.players.map((player) => player.colour)), flag);
}

function flipButton(visitor) {
  const { twin } = spots[visitor.spot];
  return control(markerAt(visitor.spot, 1), {
    class: "marker flip",
    "data-key": `flip ${[visitor.spot, twin].sort()}`,
    "aria-label": `Flip ${visitor.colour} to ${spotWords(twin)}`,
    onclick: () => replaceVisitor(visitor, { spot: twin }),
  }, icon("flip"));
}

function standButtons(here, lit) {
  const standing = view.visitors.filter((visitor) => here.includes(visitor.spot));
  if (picked.moving) {
    const taken = standing.filter((visitor) => !sameVisitor(visitor, lit));
    const free = here.filter((spot) => !taken.some((visitor) => visitor.spot === spot));
    return [taken.map((visitor, lane) => visitorButton(visitor, lane, lit)), free.map((spot, lane) =>
      control(markerAt(spot, taken.length + lane), {
        class: "marker target",
        "data-key": `to ${spot}`,
        "aria-label": `Move to ${spotWords(spot)}`,
        style: { "--turn": `${degreesOf(spot) + 90}deg` },
        onclick: () => replaceVisitor(lit, { spot }),
      }, icon("up")))];
  }
  if (standing.length) {
    const canFlip = here.length > 1 && standing.length === 1;
    return [standing.map((visitor, lane) => visitorButton(visitor, lane, lit)), canFlip && flipButton(standing[0])];
  }
  return control(markerAt(here[0]), {
    class: "marker free",
    "data-key": `add ${here[0]}`,
    "aria-label": `Add a visitor at ${here.map(spotWords).join(" or ")}`,
    "aria-pressed": picked.spots?.[0] === here[0],
    onclick: () => pick({ spots: here }),
  });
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

export function drawBoard() {
  const lit = view.visitors.find((visitor) => sameVisitor(visitor, picked.visitor));
  const side = span[1] - span[0];
  board.classList.toggle("photographed", Boolean(view.photo?.garden));
  board.style.setProperty("--across", side);
  fill(board,
    view.photo?.garden && el("img", { src: view.photo.garden, alt: "The photo of the garden, as seen from above" }),
    Object.keys(cells).map((cell) => tileButton(cell, lit)),
    svg("svg", { class: "arrows", viewBox: [span[0], span[0], side, side].join(" "), "aria-hidden": true },
      view.visitors.map((visitor) => sightArrow(visitor, lit))),
    stands.map((here) => standButtons(here, lit)));
  markTabStop();
}
