// What if: a copy of the table to play with. The server scores each change, and keeps none.

import { request } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, el, fill, icon } from "../dom.js";
import { cells } from "../game/places.js";
import { view } from "../game/store.js";
import { face, tileWords } from "../game/tiles.js";
import { nameOf, playerOf, spotWords, tileText } from "../game/words.js";
import { reporting } from "../messages.js";
import { once } from "../taps.js";
import { allOf, say, sayN } from "../words.js";
import { centreOf, ownPlace, standOf } from "./layout.js";
import { emblem, makeScene, placed } from "./scene.js";

const typed = (tile) => (tile ? tileText(tile) : "-");
const named = (colour) => nameOf(playerOf(view, colour));

function totals(table, real) {
  return el("ul", { class: "trial-totals plain" }, real.players.map(({ colour, total: before }) => {
    const { total } = playerOf(table, colour);
    return el("li", { class: table.winners.includes(colour) ? "won" : null, "data-trial": colour },
      el("span", { class: "name" }, named(colour)), emblem(colour), el("b", {}, total),
      total !== before && el("span", { class: total > before ? "shift" : "shift fall" }, total > before ? `+${total - before}` : `−${before - total}`));
  }));
}

function verdict(table, real) {
  const names = allOf(table.winners.map(named));
  if (table === real) return say("Tap a visitor to move it, or a tile to swap it.");
  if (table.winners.length > 1) return say("{names} would be level.", { names });
  return `${table.winners}` === `${real.winners}` ? say("{name} would still win.", { name: names }) : say("{name} would win!", { name: names });
}

/** The tiles off the garden that could lie at `cell`: those in hands, and those nobody has seen. */
function tray(table, cell, change) {
  const choice = (tile) => el("button", { type: "button", "aria-label": tileWords(tile), onclick: () => change({ cell, tile: typed(tile) }) },
    tile ? face(tile) : el("span", { class: "face back" }));
  const group = (title, tiles) => tiles.length > 0 && el("div", {}, el("p", { class: "muted small" }, title), el("div", { class: "tray" }, tiles.map(choice)));
  return [
    table.garden[cell] && group(say("Face down"), [null]),
    table.players.map(({ colour, held }) => group(say("{name}'s hand", { name: named(colour) }), held.map(({ tile }) => tile))),
    group(say("Tiles not seen"), table.spare),
  ];
}

/** Unseen buttons over what the scene draws. `picked` is {visitor}, {cell} or {}. */
function handles(table, picked, pick, change) {
  const handle = (kind, key, xy, label, pressed, onclick) =>
    el("button", { type: "button", class: kind, "data-key": `trial ${key}`, "aria-label": label, "aria-pressed": pressed, style: placed(xy), onclick });
  const tapTile = (cell) => {
    const [faceUp] = [cell, picked.cell].filter((each) => table.garden[each]);
    if (!picked.cell || picked.cell === cell || !faceUp) return pick(picked.cell === cell ? {} : { cell });
    change({ cell: faceUp === cell ? picked.cell : cell, tile: typed(table.garden[faceUp]) });
  };
  const visitorLabel = ({ colour, spot, points }) =>
    sayN("{name} at {spot}: {count} point", "{name} at {spot}: {count} points", points, { name: named(colour), spot: spotWords(spot) });
  return [
    Object.keys(cells).map((cell) => handle("tile-handle", cell, centreOf(cell),
      say("{cell}: {tile}", { cell, tile: tileWords(table.garden[cell]) }), picked.cell === cell, () => tapTile(cell))),
    table.visitors.map((visitor) => handle("spot-handle", visitor.spot, standOf(visitor.spot, table.visitors), visitorLabel(visitor),
      picked.visitor === visitor, () => pick(picked.visitor === visitor ? {} : { visitor }))),
    picked.visitor && Object.keys(table.free).map((spot) => handle("spot-handle", spot, ownPlace(spot),
      say("Move to {spot}", { spot: spotWords(spot) }), null, () => change({ from: picked.visitor.spot, to: spot }))),
  ];
}

/** `first` is a change to begin with. */
export function openWhatIf(real, first) {
  /** Each copy so far, with the spot that its change moved a visitor to. */
  const copies = [{ table: real }];
  const scene = makeScene();
  const [standing, buttons, choices, tools] = ["", "handles", "trays", "row even"].map((kind) => el("div", { class: kind }));
  const prompt = el("p", { class: "prompt", role: "status" });

  const change = reporting(once(async (made) => {
    const { game, hand_scores } = copies.at(-1).table;
    copies.push({ table: await request("POST", "/api/what-if", { game, hand_scores, change: made }), to: made.to });
    draw();
    scene.element.scrollIntoView({ block: "nearest" });
  }));

  function goBack(count) {
    copies.length = Math.max(1, copies.length - count);
    draw();
  }

  function draw(picked = {}) {
    const { table, to } = copies.at(-1);
    const lit = picked.cell ? [] : table.visitors.filter(({ spot }) => spot === (picked.visitor?.spot ?? to));
    scene.draw(table, {
      lit,
      bright: picked.visitor?.seen,
      rings: picked.cell ? [picked.cell] : lit.flatMap(({ seen }) => seen),
      label: (visitor) => (lit.includes(visitor) ? visitor.points : null),
      free: picked.visitor && table.free,
      left: picked.visitor ? [] : real.visitors.map(({ spot }) => spot).filter((spot) => spot in table.free),
      changed: Object.keys(cells).filter((cell) => typed(table.garden[cell]) !== typed(real.garden[cell])),
    });
    fill(standing, totals(table, real));
    fill(buttons, handles(table, picked, draw, change));
    fill(prompt, picked.visitor ? say("Tap a free spot. Each shows what it is worth.")
      : picked.cell ? say("Tap another tile to swap them, or choose one below.") : verdict(table, real));
    fill(choices, picked.cell && tray(table, picked.cell, change));
    fill(tools, button({ "data-key": "trial undo", "data-repeats": true, disabled: table === real, onclick: () => goBack(1) }, icon("undo"), say("Undo")),
      button({ disabled: table === real, onclick: () => goBack(Infinity) }, say("Back to the real game")));
  }

  draw();
  const partial = real.players.some(({ whole_hand }) => !whole_hand);
  openDialog(say("What if…"), el("div", { class: "trial" },
    standing, el("div", { class: "stage" }, scene.element, buttons),
    el("div", { class: "stack" }, prompt, choices, tools,
      el("p", { class: "muted small" }, say("This is a copy. The saved game stays as it is.")),
      partial && el("p", { class: "muted small" }, say("Hand tiles that were not entered can't be counted here."))),
  )).classList.add("what-if");
  if (first) change(first);
}
