// Deleted games: bringing one back, or erasing it.

import { request } from "../api.js";
import { agree } from "../dialog.js";
import { button, byId, el, fill, icon } from "../dom.js";
import { reporting } from "../messages.js";
import { dateText, say } from "../words.js";
import { entry } from "./entry.js";

const refresh = async () => draw(await request("GET", "/api/deleted"));

const bringBack = reporting(({ id }) => request("POST", `/api/games/${id}/undelete`).finally(refresh));

const erase = reporting(async ({ id }) => {
  if (await agree(say("Erase this game?"), say("It goes for good, with its photo."), say("Erase the game"))) {
    await request("DELETE", `/api/deleted/${id}`).finally(refresh);
  }
});

const eraser = (game) => button({ class: "quiet danger", onclick: () => erase(game) }, icon("bin"), say("Erase"));

function row(game) {
  const when = dateText(game.played, { dateStyle: "medium", timeStyle: "short" });
  return el("li", { class: "wraps" },
    entry({ ...game, page: null, thumbnail: null, duplicate_of: null, spare: false }, when),
    button({ onclick: () => bringBack(game) }, icon("undo"), say("Bring it back")),
    eraser(game));
}

const damagedRow = (game) => el("li", { class: "wraps" },
  el("p", { class: "entry" }, say("Game {id} is damaged. It stays here, as it is, until you erase it.", game)),
  eraser(game));

function draw({ games, damaged }) {
  fill(byId("deleted"), games.length + damaged.length
    ? el("ul", { class: "plain entries" }, games.map(row), damaged.map(damagedRow))
    : el("p", {}, say("Nothing has been deleted lately.")));
}

draw(JSON.parse(byId("view").textContent));
