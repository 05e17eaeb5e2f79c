// The table of scores, best first. The live page shows it too.

import { address } from "../address.js";
import { el } from "../dom.js";
import { say, sayIn } from "../words.js";
import { nameTag, swatch } from "./words.js";

/** With `linked`, each column's heading leads to its part of How scoring works. */
export function rankingTable(view, { hands = true, linked = false } = {}) {
  const row = (player) => el("tr", { class: view.final && view.winners[0] === player.colour ? "won" : null, "data-player": player.colour },
    el("th", { scope: "row" }, el("span", { class: "who" }, el("span", { class: "rank" }, player.rank), swatch(player.colour), nameTag(player))),
    el("td", {}, player.sight), el("td", {}, player.bonus),
    hands && el("td", {}, player.hand_counted ? player.hand : el("span", { role: "img", "aria-label": say("not counted yet") }, "?")),
    el("td", { class: "total" }, player.total));
  const columns = { sight: say("Sight"), bonus: say("Bonus"), hands: hands && sayIn("score", "Hand"), ties: say("Total") };
  const heading = ([part, label]) =>
    label && el("th", { scope: "col" }, linked ? el("a", { href: address(`/scoring#${part}`), title: say("How scoring works") }, label) : label);
  return el("table", { class: "ranking needs-server" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, say("Player")), Object.entries(columns).map(heading))),
    el("tbody", {}, view.players.map(row)));
}
