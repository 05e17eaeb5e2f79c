// How players, tiles, directions and dates are worded.

import { capital, el, listed } from "../dom.js";

export const NUMBERS = [1, 2, 3, 4, 5];

export const DIRECTIONS = {
  N: "up", NE: "up and right", E: "right", SE: "down and right",
  S: "down", SW: "down and left", W: "left", NW: "up and left",
};

export const facingOf = (spot) => spot.split(" ")[1];

export const spotWords = (spot) => `${spot.split(" ")[0]}, looking ${DIRECTIONS[facingOf(spot)]}`;

export const tileText = (tile) => (tile ? `${tile.species} ${tile.number}` : "face down");

export const points = (count) => `${count} ${count === 1 ? "point" : "points"}`;

export const playerOf = (view, colour) => view.players.find((player) => player.colour === colour) ?? { colour };

export const nameOf = (player) => player.name || capital(player.colour);

export const fullNameOf = (player) => (player.name ? `${player.name} (${player.colour})` : capital(player.colour));

export const swatch = (colour) => el("span", { class: "swatch", "data-colour": colour });

/** A player's name, with their colour in small type if that is not their name. */
export const nameTag = (player) =>
  el("span", {}, nameOf(player), player.name && el("small", { class: "muted" }, ` ${player.colour}`));

/** Every player's total, on one line. */
export const totals = (view) => el("span", { class: "running small" }, view.players.map((player) =>
  el("span", {}, swatch(player.colour), " ", nameTag(player), " ", el("b", {}, player.total))));

export const dayOf = (moment, more) => new Date(moment).toLocaleString(undefined, { dateStyle: "medium", ...more });

export function headline(view) {
  const names = listed(view.winners.map((colour) => nameOf(playerOf(view, colour))));
  if (!view.winners.length) return "No visitors yet";
  if (view.winners.length > 1) return `${names} are level`;
  return `${names} ${view.provisional ? "leads" : "wins"}`;
}

/** The fewest first letters that tell `colour` from the others on the table. */
export function initials(colour, colours) {
  const alone = (length) => colours.every((other) => other === colour || other.slice(0, length) !== colour.slice(0, length));
  return capital(colour.slice(0, [1, 2].find(alone) ?? 3));
}
