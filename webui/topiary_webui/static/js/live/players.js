// The players, large enough to read from across the room.

import { el, fill } from "../dom.js";
import { emblem, headline, nameIn, nameOf } from "../players.js";
import { prefers, remember } from "../preferences.js";
import { say, sayN } from "../words.js";
import { askName, nameFor } from "./names.js";

/**
 * @typedef {object} InPlay
 * @property {{turn_order?: string[]}} game
 * @property {string | null} turn
 * @property {Record<string, number>} left
 * @property {string[]} doubted
 * @property {boolean} over
 * @property {number} hands
 * @typedef {import("../players.js").Ranking & InPlay} Table
 */

/** @type {(id: string) => HTMLInputElement} */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const hiding = part("hiding");
/** @type {Table | null} */
let shown = null;
let drawn = "";

/** @param {Table} table */
export const handsAreUp = (table) => table.over && table.hands >= table.players.length;

const hidesTotals = () => hiding.checked;

/** @param {Table} table */
function title(table) {
  if (table.over) return say("Turn your hands face up, beside the garden");
  if (table.turn) return say("{name}'s turn", { name: nameIn(table, table.turn) });
  return hidesTotals() && table.players.length ? say("The first round") : headline(table);
}

/** @type {(player: import("../players.js").Player, table: Table) => HTMLElement} */
function row(player, table) {
  const { colour } = player;
  const left = table.left[colour];
  const doubted = table.doubted.includes(colour);
  const told = left ? sayN("{count} visitor left", "{count} visitors left", left) : "";
  return el(
    "li",
    { "data-player": colour, "aria-current": colour === table.turn ? "true" : null },
    el(
      "button",
      { type: "button", "data-key": `name ${colour}`, onclick: () => askName(colour, draw) },
      emblem(colour, table.players),
      el("span", {}, nameOf(player)),
    ),
    told && el("span", { class: "left", "data-colour": colour, role: "img", "aria-label": told }, "●".repeat(left)),
    !hidesTotals() && doubted && el("span", { class: "doubted", role: "img", "aria-label": say("In doubt") }, "?"),
    !hidesTotals() && el("span", { class: "total" }, player.total),
  );
}

function draw() {
  if (!shown) return;
  const { turn, left, doubted, over, hands, game } = shown;
  // By seat, so that the rows stay put and give no ranking away.
  /** @param {{colour: string}} player */
  const seat = ({ colour }) => game.turn_order?.indexOf(colour) ?? 0;
  const players = shown.players
    .map((player) => ({ ...player, name: nameFor(player.colour) }))
    .sort((a, b) => seat(a) - seat(b) || a.colour.localeCompare(b.colour));
  const gist = JSON.stringify([players, turn, left, doubted, over, hands, hidesTotals()]);
  if (gist === drawn) return;
  drawn = gist;
  const table = { ...shown, players };
  fill(part("leader"), title(table));
  fill(
    part("scores"),
    players.map((player) => row(player, table)),
  );
  const found = say("Hands found: {count} of {players}", { count: hands, players: players.length });
  const marked = doubted.length > 0 && !hidesTotals() && say("A total with ? rests on something that is hard to read.");
  fill(part("remark"), over ? found : marked);
  fill(part("freeze"), over ? say("Go on without waiting") : say("Freeze and tally"));
}

/** @param {Table} table */
export function showPlayers(table) {
  shown = table;
  draw();
}

hiding.checked = prefers("live-hides-totals");
hiding.addEventListener("change", () => {
  remember("live-hides-totals", hiding.checked);
  draw();
});
