// The House and every trio at a glance, and the hints that would spoil the game.

import { byId, el, fill, icon } from "../../dom.js";
import { capital, colourName, say, sayN } from "../../words.js";
import { drawTrio, named } from "../drawing.js";
import { facts, tile } from "../parts.js";
import { whoseTurn } from "./table.js";

export const faceName = (face) => Object.fromEntries(facts.faces)[face];

export const figure = (pattern, colour, caption) => el("figure", {}, drawTrio(pattern, colour), el("figcaption", {}, caption));

export function showBoard(state, { house, players, winners }, onChange) {
  const place = ({ colour, pattern }, name, kind, current) => tile(
    { class: kind, "aria-current": current || null, "data-key": `edit ${colour}`, "data-pattern": pattern, onclick: () => onChange(colour) },
    el("span", { class: "unseen" }, say("Change")), el("span", { class: "name" }, name, icon("pencil")), drawTrio(pattern, colour));
  fill(byId("board"),
    house && place(house, say("House"), "house"),
    players.map((player) => place(player, capital(colourName(player.colour)), player.matches ? "won" : "", !winners.length && player.colour === whoseTurn(state))));
}

export function showHints(shown, { players }) {
  const card = ({ colour, differences, route }) => el("section", { class: "card stack" },
    el("h2", {}, named(colour)),
    el("ul", { class: "points small" }, differences.map((line) => el("li", {}, line))),
    el("h3", {}, sayN("{count} move from the House", "{count} moves from the House", route.length)),
    el("ol", { class: "plain options" }, route.map((move) => el("li", {}, figure(move.pattern, colour, faceName(move.action))))));
  fill(byId("hints"), shown && players.filter((player) => player.route.length).map(card));
}
