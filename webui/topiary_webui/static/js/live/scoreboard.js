// What the live page says of the table: its state, the advice and the running score.

import { byId, el, fill } from "../dom.js";
import { say } from "../words.js";
import { noteInView } from "./kept.js";
import { drawOverlay } from "./overlay.js";
import { showPlayers } from "./players.js";

const NEWS_SHOWN_MS = 8000;
const STATES = {
  searching: say("Looking for the garden…"),
  moving: say("Waiting for the table to settle…"),
  covered: say("Out of view: holding the last score"),
  settled: say("Up to date"),
  lost: say("No answer: this score may be old"),
};

let news = [];

/** Redraw only what differs, or a screen reader would repeat it with every frame. */
function update(id, ...children) {
  if (el("div", {}, children).textContent !== byId(id).textContent) fill(byId(id), children);
}

export const tell = (text) => news.push({ text, at: performance.now() });

export function showState(status, advice = [], sure = true) {
  news = news.filter(({ at }) => performance.now() - at < NEWS_SHOWN_MS);
  byId("viewfinder").dataset.state = status;
  update("state", status === "settled" && !sure ? say("Partly in doubt") : STATES[status]);
  update("advice", news.map(({ text }) => el("p", { class: "notice" }, text)), advice.map((text) => el("p", { class: "notice warn" }, text)));
}

/** `view` is the server's answer to a frame of `size`. */
export function showView({ status, advice, notice, new_game, table }, size = [1, 1]) {
  [new_game && say("A new game has begun."), notice].filter(Boolean).forEach(tell);
  showState(status, advice, !table?.doubted.length);
  drawOverlay(byId("overlay"), table, size);
  noteInView(table?.signature);
  byId("running").hidden = !table;
  if (table) showPlayers(table);
}
