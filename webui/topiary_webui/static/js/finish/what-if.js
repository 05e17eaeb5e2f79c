// What if: a copy of the table to play with. The server scores each change, and keeps none.

import { request } from "../api.js";
import { makeBoard } from "../board/board.js";
import { CELLS } from "../board/geometry.js";
import { handle } from "../board/handles.js";
import { openDialog } from "../dialog.js";
import { button, el, fill, icon } from "../dom.js";
import { face, sceneOf, tileText, tileWords } from "../game/showing.js";
import { view } from "../game/store.js";
import { reporting } from "../messages.js";
import { emblem, nameIn, points } from "../players.js";
import { once } from "../taps.js";
import { allOf, say } from "../words.js";
import { figures } from "./figures.js";

/**
 * @typedef {import("./figures.js").Trial} Trial
 * @typedef {import("../game/types.js").Tile} Tile
 * @typedef {{spot?: string, cell?: string}} Picked
 * @typedef {{from?: string | null, to?: string, cell?: string, tile?: string}} Change
 */

/** @param {Tile | null | undefined} tile */
const typed = (tile) => (tile ? tileText(tile) : "-");

/** @type {(table: Trial, real: Trial) => HTMLElement} */
function totals(table, real) {
  const items = real.players.map(({ colour, total: before }) => {
    const shift = (table.players.find((player) => player.colour === colour)?.total ?? 0) - before;
    return el(
      "li",
      { class: table.winners.includes(colour) && "won", "data-trial": colour },
      el("span", { class: "name" }, nameIn(view, colour)),
      emblem(colour, view.players),
      el("b", {}, before + shift),
      shift !== 0 && el("span", { class: shift > 0 ? "shift" : "shift fall" }, shift > 0 ? `+${shift}` : `−${-shift}`),
    );
  });
  return el("ul", { class: "trial-totals plain" }, items);
}

/** @type {(table: Trial, real: Trial, picked: Picked) => string} */
function promptFor(table, real, picked) {
  const names = allOf(table.winners.map((colour) => nameIn(view, colour)));
  if (picked.spot) return say("Tap a free spot. Each shows what it is worth.");
  if (picked.cell) return say("Tap another tile to swap them, or choose one below.");
  if (table === real) return say("Tap a visitor to move it, or a tile to swap it.");
  if (table.winners.length > 1) return say("{names} would be level.", { names });
  const same = `${table.winners}` === `${real.winners}`;
  return same ? say("{name} would still win.", { name: names }) : say("{name} would win!", { name: names });
}

/** The tiles off the garden that could lie at `cell`. @type {(table: Trial, cell: string, change: (made: Change) => void) => unknown} */
function trays(table, cell, change) {
  /** @param {Tile | null} tile */
  const choice = (tile) =>
    el(
      "button",
      { type: "button", "aria-label": tileWords(tile), onclick: () => change({ cell, tile: typed(tile) }) },
      face(tile),
    );
  /** @type {(title: string, tiles: (Tile | null)[]) => unknown} */
  const tray = (title, tiles) =>
    tiles.length > 0 &&
    el("div", {}, el("p", { class: "muted small" }, title), el("div", { class: "tray" }, tiles.map(choice)));
  return [
    table.garden[cell] && tray(say("Face down"), [null]),
    Object.entries(table.hands).map(([colour, { tiles }]) =>
      tray(say("{name}'s hand", { name: nameIn(view, colour) }), tiles),
    ),
    tray(say("Tiles not seen"), table.spare),
  ];
}

/** @type {(table: Trial, scene: import("../board/board.js").Scene, picked: Picked, pick: (picked: Picked) => void, change: (made: Change) => void) => unknown} */
function handles(table, scene, picked, pick, change) {
  /** @param {string} cell */
  const tapTile = (cell) => {
    const [faceUp] = [cell, picked.cell ?? ""].filter((each) => table.garden[each]);
    if (!picked.cell || picked.cell === cell || !faceUp) return pick(picked.cell === cell ? {} : { cell });
    change({ cell: faceUp === cell ? picked.cell : cell, tile: typed(table.garden[faceUp]) });
  };
  return [
    CELLS.map((cell) => handle(scene, cell, tileWords(table.garden[cell]), picked.cell === cell, () => tapTile(cell))),
    table.visitors.map(({ colour, spot }) =>
      handle(scene, spot, nameIn(view, colour), picked.spot === spot, () => pick(picked.spot === spot ? {} : { spot })),
    ),
    Object.entries(picked.spot ? table.free : {}).map(([to, worth]) =>
      handle(scene, to, points(worth), false, () => change({ from: picked.spot, to })),
    ),
  ];
}

/** @param {Change} [first] a change to begin with */
export async function openWhatIf(first) {
  const real = (await figures()).table;
  /** Each copy so far, the latest first, with the spot that its change moved a visitor to. @type {{table: Trial, to?: string}[]} */
  const copies = [{ table: real }];
  const board = makeBoard();
  const [standing, buttons, choices, tools] = ["", "handles", "trays", "row even"].map((kind) =>
    el("div", { class: kind }),
  );
  const prompt = el("p", { class: "prompt", role: "status" });

  const change = reporting(
    once(async (/** @type {Change} */ made) => {
      const { game, hand_scores } = copies[0].table;
      copies.unshift({
        table: await request("POST", "/api/what-if", { game, hand_scores, change: made }),
        to: made.to,
      });
      draw();
      board.element.scrollIntoView({ block: "nearest" });
    }),
  );

  /** @param {number} count */
  function goBack(count) {
    copies.splice(0, Math.min(count, copies.length - 1));
    draw();
  }

  /** @param {Picked} picked */
  function draw(picked = {}) {
    const [{ table, to }] = copies;
    const lit = picked.cell ? [] : table.visitors.filter(({ spot }) => spot === (picked.spot ?? to));
    const scene = sceneOf({
      garden: table.garden,
      visitors: table.visitors.map((visitor) =>
        lit.includes(visitor) ? { ...visitor, label: visitor.total } : visitor,
      ),
      lit,
      spread: Boolean(picked.spot),
      rings: picked.cell ? [picked.cell] : [],
      free: picked.spot ? table.free : {},
      ghosts: picked.spot ? [] : real.visitors.filter(({ spot }) => spot in table.free),
      changed: CELLS.filter((cell) => typed(table.garden[cell]) !== typed(real.garden[cell])),
    });
    const disabled = table === real;
    board.draw(scene);
    fill(standing, totals(table, real));
    fill(buttons, handles(table, scene, picked, draw, change));
    fill(prompt, promptFor(table, real, picked));
    fill(choices, picked.cell && trays(table, picked.cell, change));
    fill(
      tools,
      button(
        { "data-key": "trial undo", "data-repeats": true, disabled, onclick: () => goBack(1) },
        icon("undo"),
        say("Undo"),
      ),
      button({ disabled, onclick: () => goBack(copies.length) }, say("Back to the real game")),
    );
  }

  draw();
  const partial = Object.values(real.hands).some(({ tiles }) => tiles.length < 3);
  const notes = [
    say("This is a copy. The saved game stays as it is."),
    partial && say("Hand tiles that were not entered can't be counted here."),
  ].map((note) => note && el("p", { class: "muted small" }, note));
  const stage = el("div", { class: "side" }, board.element, buttons);
  const trial = el(
    "div",
    { class: "trial" },
    standing,
    stage,
    el("div", { class: "stack" }, prompt, choices, tools, notes),
  );
  openDialog(say("What if…"), trial).classList.add("what-if");
  if (first) change(first);
}
