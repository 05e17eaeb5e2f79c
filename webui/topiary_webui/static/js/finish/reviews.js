// Each player's review: the server's remarks, each beside a small picture of what it means.

import { button, byId, el, fill, icon } from "../dom.js";
import { view } from "../game/store.js";
import { face, tileWords } from "../game/tiles.js";
import { nameOf, playerOf } from "../game/words.js";
import { fromParts, say } from "../words.js";
import { emblem, makeScene } from "./scene.js";
import { openWhatIf } from "./what-if.js";

function pictureOf(part) {
  if (part.number) return el("span", { class: "named-tile", role: "img", "aria-label": tileWords(part) }, face(part));
  return part.colour ? nameOf(playerOf(view, part.colour)) : null;
}

function illustration(table, { visitors, cells, left }) {
  const scene = makeScene();
  const bright = [...cells, ...visitors.flatMap(({ seen, line }) => (cells.length ? line : seen))];
  scene.draw(table, { lit: visitors, visitors, bright, rings: cells, left: left ? [left] : [], label: () => "" });
  return scene.element;
}

const remarkItem = (table, remark) => el("li", {},
  remark.visitors.length + remark.cells.length > 0 && illustration(table, remark),
  el("div", {}, el("h3", {}, remark.title), remark.sentences.map((parts) => el("p", {}, fromParts(parts, pictureOf))),
    remark.left && button({ class: "quiet", onclick: () => openWhatIf(table, { from: remark.left, to: remark.visitors[0].spot }) },
      icon("flip"), say("Try it"))));

export function drawReviews({ table, reviews, caveat }) {
  const opened = byId("reviews").querySelector("details[open]")?.dataset.review ?? table.players[0].colour;
  fill(byId("reviews"), el("h2", {}, say("Each player's review")), el("p", { class: "muted small" }, caveat),
    el("div", {}, table.players.map(({ colour }) =>
      el("details", { class: "review", "data-review": colour, open: colour === opened },
        el("summary", {}, emblem(colour), " ", nameOf(playerOf(view, colour))),
        el("ul", { class: "plain" }, reviews[colour].map((remark) => remarkItem(table, remark)))))));
}
