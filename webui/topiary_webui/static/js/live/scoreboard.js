// What the live page says of the table: its state, the advice and the running score.

import { byId, el, fill } from "../dom.js";
import { rankingTable } from "../game/ranking.js";
import { headline } from "../game/words.js";
import { say } from "../words.js";
import { noteInView } from "./kept.js";
import { drawOverlay } from "./overlay.js";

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

export function showState(status, advice = []) {
  news = news.filter(({ at }) => performance.now() - at < NEWS_SHOWN_MS);
  byId("viewfinder").dataset.state = status;
  update("state", STATES[status]);
  update("advice", news.map(({ text }) => el("p", { class: "notice" }, text)), advice.map((text) => el("p", { class: "notice warn" }, text)));
}

/** `view` is the server's answer to a frame of `size`. */
export function showView({ status, advice, notice, new_game, table }, size = [1, 1]) {
  news.push(...[new_game && say("A new game has begun."), notice].filter(Boolean).map((text) => ({ text, at: performance.now() })));
  showState(status, advice);
  drawOverlay(byId("overlay"), table, size);
  noteInView(table?.signature);
  byId("running").hidden = !table;
  if (!table) return;
  update("leader", headline(table));
  update("scores", table.players.length > 0 && rankingTable(table, { hands: false }));
}
