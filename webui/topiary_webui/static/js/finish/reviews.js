// Each player's review: the server's remarks, each beside a small picture of what it means.

import { boardOf } from "../board/board.js";
import { openDialog } from "../dialog.js";
import { button, el, icon } from "../dom.js";
import { sceneOf, worded } from "../game/showing.js";
import { view } from "../game/store.js";
import { reporting } from "../messages.js";
import { emblem, nameOf } from "../players.js";
import { say } from "../words.js";
import { figures } from "./figures.js";
import { openWhatIf } from "./what-if.js";

/** @param {import("./figures.js").Remark} remark */
function remarkItem({ title, sentences, visitors, cells, left }) {
  const lines = visitors.flatMap(({ seen, line }) => (cells.length ? line.map(({ cell }) => cell) : seen));
  const marks = {
    lit: visitors,
    visitors: visitors.map((visitor) => ({ ...visitor, label: "" })),
    bright: [...cells, ...lines],
    rings: cells,
    ghosts: left ? [{ spot: left }] : [],
  };
  const tryIt = reporting(() => openWhatIf({ from: left, to: visitors[0].spot }));
  return el(
    "li",
    {},
    visitors.length + cells.length > 0 && boardOf(sceneOf(marks)),
    el("h3", {}, title),
    sentences.map((parts) => el("p", {}, worded(parts))),
    left && button({ class: "quiet", onclick: tryIt }, icon("flip"), say("Try it")),
  );
}

export async function openReviews() {
  const { reviews, caveat } = await figures();
  const each = view.players.map((player, place) =>
    el(
      "details",
      { class: "review", name: "review", "data-review": player.colour, open: place === 0 },
      el("summary", {}, emblem(player.colour, view.players), " ", nameOf(player)),
      el("ul", { class: "plain" }, reviews[player.colour].map(remarkItem)),
    ),
  );
  const whatIf = button({ onclick: reporting(() => openWhatIf()) }, icon("flip"), say("What if…"));
  openDialog(say("Each player's review"), el("div", {}, each), el("p", { class: "muted small" }, caveat), whatIf);
}
