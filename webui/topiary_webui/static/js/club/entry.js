// One game in a list.

import { request } from "../api.js";
import { el, icon } from "../dom.js";
import { caveatOf, headline, nameOf, swatch } from "../players.js";
import { allOf, say } from "../words.js";

const SYMBOLS = { topiary: "meeple", treehouse: "trio", icetowers: "tower" };

export function titleOf(game) {
  if (game.hide_totals) return say("Waiting for the count");
  if (game.status) return headline(game);
  const names = allOf(game.players.filter(({ colour }) => game.winners.includes(colour)).map(nameOf));
  return game.winners.length === 1 ? say("{name} wins", { name: names }) : say("A draw");
}

function badgeOf(game) {
  if (game.sample) return say("Sample");
  if (game.spare) return say("Duplicate");
  if (game.duplicate_of && game.separate) return say("Counted again");
  return !game.hide_totals && caveatOf(game);
}

const totals = (game) => el("span", { class: "running small" }, (game.hide_totals ? game.players.toSorted((a, b) => a.colour.localeCompare(b.colour)) : game.players).map((player) =>
  el("span", {}, swatch(player.colour), " ", nameOf(player), " ", !game.hide_totals && el("b", {}, player.total))));

/** A picture that fails gives way to a symbol, and the server is asked whether it is damaged. */
function thumbnail(game, notes) {
  const onerror = ({ target }) => {
    target.replaceWith(icon("picture"));
    request("GET", game.thumbnail).catch((error) => {
      if (error.body.damaged) notes.append(el("span", { class: "badge" }, say("Picture damaged")));
    });
  };
  return el("img", { src: game.thumbnail, alt: "", loading: "lazy", onerror });
}

/** `when` is the game's time or date, in words. */
export function entry(game, when) {
  const badge = badgeOf(game);
  const text = el("span", {},
    el("strong", {}, titleOf(game), " ", badge && el("span", { class: "badge" }, badge)),
    totals(game),
    el("span", { class: "muted small" }, when));
  return el("a", { class: game.counts ? "entry" : "entry uncounted", href: game.page },
    game.thumbnail ? thumbnail(game, text) : icon(SYMBOLS[game.kind]), text);
}
