// The table of scores, best first. The live page shows it too.

import { el } from "../dom.js";
import { nameTag, swatch } from "./words.js";

export function rankingTable(view, { hands = true } = {}) {
  const row = (player) => {
    const won = !view.provisional && view.winners.length === 1 && view.winners[0] === player.colour;
    return el("tr", { class: won ? "won" : null, "data-player": player.colour },
      el("th", { scope: "row" }, el("span", { class: "who" },
        el("span", { class: "rank" }, player.rank), swatch(player.colour),
        nameTag(player))),
      el("td", {}, player.sight), el("td", {}, player.bonus),
      hands && el("td", {}, player.hand_counted ? player.hand : el("span", { role: "img", "aria-label": "not counted yet" }, "?")),
      el("td", { class: "total" }, player.total));
  };
  const headings = ["Player", "Sight", "Bonus", hands && "Hand", "Total"].filter(Boolean);
  return el("table", { class: "ranking" },
    el("thead", {}, el("tr", {}, headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, view.players.map(row)));
}
