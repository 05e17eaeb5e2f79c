// Each player's trio beside the House, with what differs and the way there.

import { button, capital, el, icon } from "../dom.js";
import { drawTrio, named, pattern } from "./drawing.js";

const figure = (trio, colour, caption) => el("figure", {}, drawTrio(trio, colour), el("figcaption", {}, caption, " ", pattern(trio)));

function card(trio, note, onEdit, heading, badge, ...content) {
  const { colour } = trio;
  const edit = button({ class: "quiet", "aria-label": `Change ${colour}`, "data-key": `edit ${colour}`, onclick: onEdit }, icon("pencil"), "Change");
  return el("section", { class: `card stack${trio.matches ? " won" : ""}`, "aria-label": `${capital(colour)} trio` },
    el("div", { class: "row spread" }, el("div", { class: "row" }, el("h2", {}, heading), badge), edit),
    content, note && el("p", { class: "muted small" }, note));
}

export const houseCard = (house, note, onEdit) =>
  card(house, note, onEdit, "The House", null, el("div", { class: "alone" }, figure(house, house.colour, house.colour !== "house" && capital(house.colour))));

export function playerCard(player, house, note, onEdit, onMirror) {
  const { colour, matches, differences, route } = player;
  if (!house) return card(player, note, onEdit, named(colour), null, el("div", { class: "alone" }, figure(player, colour)));
  const badge = el("span", { class: `badge${matches ? " good" : ""}` }, matches ? "Match" : "No match");
  return card(player, note, onEdit, named(colour), badge,
    el("div", { class: "pair" }, figure(player, colour, capital(colour)), figure(house, house.colour, "House")),
    player.matches_mirrored && el("div", { class: "notice warn row spread" },
      "It would match if seen from the other side.", button({ onclick: onMirror }, icon("flip"), "Mirror it")),
    differences.length > 0 && el("ul", { class: "points small" }, differences.map((line) => el("li", {}, line))),
    route.length > 0 && el("details", {},
      el("summary", {}, `${route.length} ${route.length > 1 ? "moves" : "move"} from the House`),
      el("ol", { class: "plain options" }, route.map((move) => el("li", {}, figure(move, colour, move.action))))));
}
