// The kept games, and wins and best scores by player.

import { request } from "./api.js";
import { button, byId, el, fill, icon } from "./dom.js";
import { deleteGame } from "./game/delete.js";
import { dayOf, headline, totals } from "./game/words.js";
import { reporting } from "./messages.js";

const refresh = async () => draw(await request("GET", "/api/games"));

const remove = reporting((game) => deleteGame(game).finally(refresh));

function entry(game) {
  const when = dayOf(game.played, { timeStyle: "short" });
  const badge = game.sample ? "Sample" : game.provisional && "Provisional";
  return el("li", {},
    el("a", { class: "entry", href: game.page },
      game.thumbnail ? el("img", { src: game.thumbnail, alt: "", loading: "lazy" }) : icon("pencil"),
      el("span", {},
        el("strong", {}, headline(game), " ", badge && el("span", { class: "badge" }, badge)),
        totals(game),
        el("span", { class: "muted small" }, `${when} · ${game.source}`))),
    button({ class: "quiet danger", "aria-label": `Delete the game of ${when}`, onclick: () => remove(game) }, icon("bin")));
}

function draw({ games, standings }) {
  byId("standings").hidden = !standings.length;
  byId("no-games").hidden = games.length > 0;
  byId("all-scores").hidden = games.every((game) => game.sample);
  fill(byId("standings-rows"), standings.map(({ name, games, wins, best }) =>
    el("tr", {}, el("th", { scope: "row" }, name), [games, wins, best].map((figure) => el("td", {}, figure)))));
  fill(byId("games"), games.map(entry));
}

draw(JSON.parse(byId("view").textContent));
// Coming back from a game, the browser may show the page as it was left.
addEventListener("pageshow", (event) => event.persisted && reporting(refresh)());
