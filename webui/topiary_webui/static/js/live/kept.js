// Finished tables that nobody has tallied. The page keeps each with its frame, so that neither
// packing up, the next table, a reload nor a lost server can take a final score away.

import { upload } from "../api.js";
import { agree } from "../dialog.js";
import { button, byId, el, fill } from "../dom.js";
import { rankingTable } from "../players.js";
import { busy, reporting } from "../messages.js";
import { suspense } from "../start.js";
import { once } from "../taps.js";
import { dateText, say } from "../words.js";
import { nameFields } from "./names.js";
import * as shelf from "./shelf.js";

/** The key of a record with no table: it says which one was last tallied, as that may still be in view. */
const TALLIED = "tallied";
/** The key of the game as it was last seen, whose turns outlast a reload and a restart. */
const IN_PLAY = "in play";

/** By key: `{ key, signature, table, frame, seen }`, and `unsaved` if the browser refused it. */
const records = new Map();
const loaded = shelf.readAll().then((all) => all.forEach((record) => records.set(record.key, record)), () => {});
let inView = null;

async function save(record) {
  records.set(record.key, record);
  await shelf.put(record).catch(() => (record.unsaved = Boolean(record.table)));
}

async function forget(signature) {
  const keys = [...records.values()].filter((record) => record.signature === signature).map(({ key }) => key);
  keys.forEach((key) => records.delete(key));
  await Promise.allSettled(keys.map(shelf.remove));
}

/** Keep `table` in place of any earlier state of the same game, which `key` names. */
export async function keep(key, table, jpeg) {
  const { signature } = table;
  await loaded;
  const same = records.get(key)?.table;
  if (wasTallied(signature) || JSON.stringify([same?.game, same?.hands]) === JSON.stringify([table.game, table.hands])) return;
  // Safari's private windows store no Blob.
  const frame = await jpeg.arrayBuffer();
  await forget(signature);
  await save({ key, signature, table, frame, seen: Date.now() });
  draw();
}

export const gameInPlay = () => loaded.then(() => records.get(IN_PLAY)?.game);

export async function noteInPlay(game) {
  if (game.turns?.length && JSON.stringify(game) !== JSON.stringify(await gameInPlay())) await save({ key: IN_PLAY, game });
}

export const wasTallied = (signature) => records.get(TALLIED)?.signature === signature;

export async function noteTallied(signature) {
  await forget(signature);
  await save({ key: TALLIED, signature });
}

/** The table that the running score is of needs no card of its own. */
export function noteInView(signature = null) {
  if (signature === inView) return;
  inView = signature;
  draw();
}

const tally = reporting(once(async ({ signature, table, frame }) => {
  const fields = { frame: new Blob([frame]), game: JSON.stringify(table.game), ...suspense(), ...nameFields() };
  const { page } = await busy(say("Keeping the table…"), () => upload("/api/live/kept", fields));
  await noteTallied(signature);
  draw();
  location.assign(page);
}));

async function dismiss({ signature }) {
  if (!(await agree(say("Dismiss this table?"), say("Its score has not been tallied, and will be lost."), say("Dismiss")))) return;
  await forget(signature);
  draw();
}

function card(record) {
  const src = URL.createObjectURL(new Blob([record.frame], { type: "image/jpeg" }));
  const time = dateText(record.seen, { dateStyle: "medium", timeStyle: "short" });
  return el("section", { class: "card stack kept" },
    el("div", { class: "row" }, el("img", { src, alt: "", onload: () => URL.revokeObjectURL(src) }),
      el("div", {}, el("h2", {}, say("A finished table, not yet tallied")), el("p", { class: "muted small" }, time))),
    rankingTable(record.table, { hands: false }),
    el("div", { class: "row even" },
      button({ class: "primary", onclick: () => tally(record) }, say("Tally this table")),
      button({ onclick: () => dismiss(record) }, say("Dismiss"))));
}

function draw() {
  const waiting = [...records.values()].filter(({ table, signature }) => table && signature !== inView);
  fill(byId("kept"), waiting.sort((a, b) => b.seen - a.seen).map(card));
}

loaded.then(draw);
addEventListener("beforeunload", (event) => {
  if ([...records.values()].some(({ unsaved }) => unsaved)) event.preventDefault();
});
