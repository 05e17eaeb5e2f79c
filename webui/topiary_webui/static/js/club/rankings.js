// The standings of a cut.

import { address } from "../address.js";
import { button, byId, el, fill } from "../dom.js";
import { say, sayN } from "../words.js";
import { query } from "./cut.js";
import { percent } from "./figures.js";

/** More rows than this would push the games off a phone's screen. */
const FIRST_ROWS = 6;

let showingAll = false;

export function drawRankings(rankings, cut) {
  const sizes = [...new Set(rankings.flatMap(({ by_size }) => by_size.filter(({ best }) => best !== null).map(({ players }) => players)))].sort();
  const shown = showingAll || rankings.length <= FIRST_ROWS + 1 ? rankings : rankings.slice(0, FIRST_ROWS);
  const headings = [say("Player"), say("Games"), say("Wins"), sizes.length < 2 && say("Win rate"), ...sizes.map((count) => say("Best with {count}", { count }))];
  const row = ({ player, name, games, wins, win_rate: rate, by_size }) => el("tr", { class: wins > 0 && wins === rankings[0].wins && "leads" },
    el("th", { scope: "row" }, el("a", { href: address(`/history/players/${player}${query(cut, { player: "" })}`) }, name)),
    [games, wins, ...(sizes.length < 2 ? [percent(rate)] : []), ...sizes.map((size) => by_size.find(({ players }) => players === size)?.best ?? "–")].map((figure) => el("td", {}, figure)));
  const showAll = () => {
    showingAll = true;
    drawRankings(rankings, cut);
  };
  byId("standings").hidden = !rankings.length;
  fill(byId("standings-title"), cut.kind === "topiary" ? say("Head gardeners") : say("Standings"));
  fill(byId("rankings"),
    el("table", { class: "standings" },
      el("thead", {}, el("tr", {}, headings.map((text) => text && el("th", { scope: "col" }, text)))),
      el("tbody", { id: "standings-rows" }, shown.map(row))),
    shown.length < rankings.length && button({ class: "quiet", onclick: showAll },
      sayN("Show {count} more player", "Show {count} more players", rankings.length - shown.length)));
}
