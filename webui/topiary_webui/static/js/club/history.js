// History: the games of a cut night by night, a part at a time.

import { address } from "../address.js";
import { request } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, byId, el, fill, icon } from "../dom.js";
import { reporting } from "../messages.js";
import { once } from "../taps.js";
import { dateText, say } from "../words.js";
import { offerCuts, query } from "./cut.js";
import { entry, titleOf } from "./entry.js";
import { changeDate, deleteGame, setSeparate, twinWords } from "./game.js";
import { openNight } from "./night.js";
import { drawRankings } from "./rankings.js";
import { openTogether } from "./together.js";
import { openTotals } from "./totals.js";

const { first, cut, part, ...offered } = JSON.parse(byId("view").textContent);
let shown = first;
let asked = 0;

/** An answer that a later request has overtaken is dropped. */
async function load(more, merge = (answer) => answer) {
  const turn = (asked += 1);
  const answer = await request("GET", `/api/games${query(cut, more)}`);
  if (turn !== asked) return;
  shown = merge(answer);
  draw();
}

const refresh = () => load({ limit: Math.max(part, shown.games.length + shown.damaged.length) });

const loadMore = () => load({ limit: part, after: shown.more }, (answer) =>
  ({ ...answer, games: [...shown.games, ...answer.games], damaged: [...shown.damaged, ...answer.damaged] }));

function openChanges(game) {
  const action = (attributes, label, act) => button({
    ...attributes,
    onclick: reporting(async () => {
      dialog.close();
      await act(game).finally(refresh);
    }),
  }, label);
  const [told, disagree] = twinWords(game);
  const dialog = openDialog(titleOf(game),
    el("p", { class: "muted" }, dateText(game.played, { dateStyle: "full", timeStyle: "short" })),
    game.duplicate_of && [el("p", {}, told), action({}, disagree, () => setSeparate(game, !game.separate))],
    action({}, say("Change the date"), changeDate),
    action({ class: "danger" }, [icon("bin"), say("Delete this game")], deleteGame));
}

function row(game) {
  const when = dateText(game.played, { dateStyle: "medium", timeStyle: "short" });
  const label = say("Options for the game of {when}", { when });
  return el("li", {},
    entry(game, dateText(game.played, { timeStyle: "short" })),
    button({ class: "quiet", "aria-label": label, "data-key": game.id, onclick: () => openChanges(game) }, icon("pencil")));
}

function nights(games) {
  const nightOf = (day) => el("section", { class: "night" },
    el("div", { class: "row spread" },
      el("h3", {}, dateText(`${day}T12:00`, { weekday: "short", day: "numeric", month: "long", year: "numeric" })),
      button({ class: "quiet small", onclick: once(reporting(() => openNight(day, cut.kind))) }, icon("share"), say("Picture of the night"))),
    el("ul", { class: "plain entries" }, games.filter(({ night }) => night === day).map(row)));
  return [...new Set(games.map(({ night }) => night))].map(nightOf);
}

function damage({ id }) {
  const setAside = reporting(() => request("DELETE", `/api/games/${id}`).finally(refresh));
  return el("div", { class: "notice bad" },
    el("p", {}, say("The record of game {id} is damaged. Setting it aside moves it, as it is, to Deleted.", { id })),
    button({ onclick: setAside }, say("Set it aside")));
}

function draw() {
  const { games, damaged, more, rankings } = shown;
  const nothing = cut.from || cut.to || cut.player
    ? say("No games here. Try another period or player.")
    : say("No games yet. Each one that you score is kept here, with its photo.");
  drawRankings(rankings, cut);
  fill(byId("damaged"), damaged.map(damage));
  fill(byId("games"), games.length ? nights(games) : !more && el("p", { id: "no-games" }, nothing));
  byId("more").hidden = !more;
  byId("together").hidden = games.length < 2;
  byId("all-scores").hidden = games.every((game) => game.sample);
  byId("all-scores").href = address(`/api/scores.csv${query(cut)}`);
}

draw();
if (offered.kinds.length) offerCuts(cut, offered, reporting(() => load({ limit: part })));
byId("totals").addEventListener("click", () => openTotals(reporting(refresh)));
byId("together").addEventListener("click", () => openTogether(shown.games, reporting(refresh)));
byId("more").addEventListener("click", once(reporting(loadMore)));
// Coming back from a game, the browser may show the page as it was left.
addEventListener("pageshow", (event) => event.persisted && reporting(refresh)());
document.addEventListener("server-back", reporting(refresh));
