// How players, directions and results are worded. Pages with no game of their own use it too.

import { el } from "../dom.js";
import { allOf, capital, colourName, dateText, say, sayN } from "../words.js";

export const NUMBERS = [1, 2, 3, 4, 5];

const LOOKING = {
  N: (cell) => say("{cell}, looking up", { cell }),
  NE: (cell) => say("{cell}, looking up and right", { cell }),
  E: (cell) => say("{cell}, looking right", { cell }),
  SE: (cell) => say("{cell}, looking down and right", { cell }),
  S: (cell) => say("{cell}, looking down", { cell }),
  SW: (cell) => say("{cell}, looking down and left", { cell }),
  W: (cell) => say("{cell}, looking left", { cell }),
  NW: (cell) => say("{cell}, looking up and left", { cell }),
};

export function spotWords(spot) {
  const [cell, facing] = spot.split(" ");
  return LOOKING[facing](cell);
}

/** As the server reads it, in any language. */
export const tileText = (tile) => `${tile.species} ${tile.number}`;

export const points = (count) => sayN("{count} point", "{count} points", count);

export const playerOf = (view, colour) => view.players.find((player) => player.colour === colour) ?? { colour };

/** In seating order, not by rank, so that nothing moves under a finger as scores change. */
export const seated = (view) =>
  (view.seating.length ? view.seating : view.players.map((player) => player.colour).sort()).map((colour) => playerOf(view, colour));

export const colourLabel = (colour) => capital(colourName(colour));

export const nameOf = (player) => player.name || colourLabel(player.colour);

export const fullNameOf = (player) =>
  (player.name ? say("{name} ({colour})", { name: player.name, colour: colourName(player.colour) }) : colourLabel(player.colour));

export const swatch = (colour) => el("span", { class: "swatch", "data-colour": colour });

/** A player's name, with their colour in small type if that is not their name. */
export const nameTag = (player) =>
  el("span", {}, nameOf(player), player.name && el("small", { class: "muted" }, ` ${colourName(player.colour)}`));

/** Every player's total, on one line. */
export const totals = (view) => el("span", { class: "running small spoiler needs-server" }, view.players.map((player) =>
  el("span", {}, swatch(player.colour), " ", nameTag(player), " ", el("b", {}, player.total))));

export const dayOf = (moment, more) => dateText(moment, { dateStyle: "medium", ...more });

/** Whether the group is waiting for the count before it sees any total. */
export const isHidden = (view) => view.hide_totals && !view.confirmed;

export function headline(view) {
  const names = allOf(view.winners.map((colour) => nameOf(playerOf(view, colour))));
  if (!view.winners.length) return say("No visitors yet");
  if (view.winners.length > 1) return say("{names} are level", { names });
  return view.final ? say("{name} wins", { name: names }) : say("{name} leads", { name: names });
}

/** The fewest first letters that tell `colour` from the others on the table. */
export function initials(colour, colours) {
  const start = (each, length) => [...colourName(each)].slice(0, length).join("");
  const alone = (length) => colours.every((other) => other === colour || start(other, length) !== start(colour, length));
  return capital(start(colour, [1, 2].find(alone) ?? 3));
}
