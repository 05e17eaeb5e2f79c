// The roster: renaming a player, merging two, and undoing a merge.

import { address } from "../address.js";
import { request } from "../api.js";
import { agree, form, openDialog } from "../dialog.js";
import { button, byId, el, fill, icon } from "../dom.js";
import { reporting } from "../messages.js";
import { say, sayN } from "../words.js";

const refresh = async () => draw(await request("GET", "/api/roster"));

const change = (player, verb, body) => request("POST", `/api/players/${player.id}/${verb}`, body).finally(refresh);

/** Ask first. Resolves to whether the two were merged. */
async function merge(player, into) {
  const names = { one: player.name, other: into.name };
  const effect = say("Every game of {one} will count for {other}. You can undo this later.", names);
  if (!(await agree(say("Merge {one} into {other}?", names), effect, say("Merge them"), say("Keep them apart")))) return false;
  await change(player, "merge", { into: into.id });
  return true;
}

/** Taking another player's name is most often a way of saying that the two are one. */
async function rename(player, name) {
  try {
    return await change(player, "rename", { name });
  } catch (error) {
    if (!error.body?.holder) throw error;
    return merge(player, error.body.holder);
  }
}

function openChanges(player, players) {
  const others = players.filter((other) => other !== player);
  const closing = (act) => reporting(async (fields) => (await act(fields)) && dialog.close());
  const dialog = openDialog(player.name,
    form({ class: "stack" }, closing((fields) => rename(player, fields.get("name"))),
      el("label", { class: "field" }, say("Name"), el("input", { name: "name", value: player.name, required: true, autocomplete: "off" })),
      button({ type: "submit", class: "primary" }, say("Rename in every game"))),
    others.length > 0 && form({ class: "stack" }, closing((fields) => merge(player, others[fields.get("into")])),
      el("label", { class: "field" }, say("Or is this the same person as"), el("select", { name: "into", required: true },
        el("option", { value: "" }, say("Choose a player…")),
        others.map(({ name }, value) => el("option", { value }, name)))),
      button({ type: "submit" }, say("Merge the two"))));
}

const mergedRow = (merged) => el("div", { class: "row spread merged small" },
  el("span", { class: "muted" }, say("Also known as {name}", merged)),
  button({ class: "quiet", "aria-label": say("Undo the merge of {name}", merged), onclick: reporting(() => change(merged, "unmerge")) },
    say("Undo the merge")));

const row = (player, _, players) => el("li", {},
  el("a", { class: "entry", href: address(`/history/players/${player.id}`) },
    el("span", { class: "monogram", "aria-hidden": true }, [...player.name][0].toUpperCase()),
    el("span", {}, el("strong", {}, player.name), el("span", { class: "muted small" }, sayN("{count} game", "{count} games", player.games)))),
  button({ class: "quiet", "aria-label": say("Rename or merge {name}", player), "data-key": player.id, onclick: () => openChanges(player, players) },
    icon("pencil")),
  player.merged.map(mergedRow));

function draw({ players }) {
  fill(byId("roster"), players.length
    ? el("ul", { class: "plain entries roster" }, players.map(row))
    : el("p", {}, say("Nobody has been named yet. Name the players on a game's page, and they appear here.")));
}

draw(JSON.parse(byId("view").textContent));
addEventListener("pageshow", (event) => event.persisted && reporting(refresh)());
