// How players and results are named and shown, on every page.

import { el } from "./dom.js";
import { allOf, capital, colourName, say, sayIn, sayN } from "./words.js";

/**
 * @typedef {{colour: string, name?: string | null}} Named
 *
 * @typedef {object} Score
 * @property {number} rank
 * @property {number} sight
 * @property {number} bonus
 * @property {number} hand
 * @property {number} total
 * @property {boolean} hand_counted
 * @property {boolean} asked_again
 * @typedef {Named & Score} Player
 *
 * @typedef {object} Ranking
 * @property {Player[]} players Best first.
 * @property {string[]} winners
 * @property {"provisional" | "tied" | "final"} status
 * @property {boolean} final
 * @property {boolean} passed_over
 */

/** @param {number} count */
export const points = (count) => sayN("{count} point", "{count} points", count);

/** @param {string} colour @returns {string} */
export const colourLabel = (colour) => capital(colourName(colour));

/** @param {Named} player */
export const nameOf = (player) => player.name || colourLabel(player.colour);

/** @type {(ranking: {players: Named[]}, colour: string) => string} */
export const nameIn = ({ players }, colour) => nameOf(players.find((each) => each.colour === colour) ?? { colour });

/** @param {string} colour */
export const swatch = (colour) => el("span", { class: "swatch", "data-colour": colour });

/** The fewest first letters that tell `colour` from the others. @type {(colour: string, colours: string[]) => string} */
export function initials(colour, colours) {
  /** @type {(each: string, length: number) => string} */
  const start = (each, length) => [...colourName(each)].slice(0, length).join("");
  /** @param {number} length */
  const alone = (length) =>
    colours.every((other) => other === colour || start(other, length) !== start(colour, length));
  return capital(start(colour, [1, 2].find(alone) ?? 3));
}

/** A colour, with the letter that its visitors carry. @type {(colour: string, among?: Named[]) => HTMLElement} */
export function emblem(colour, among = []) {
  const colours = among.map((each) => each.colour);
  return el("span", { class: "emblem", "data-colour": colour, "aria-hidden": true }, initials(colour, colours));
}

/** @param {Ranking} ranking @returns {string} */
export function headline(ranking) {
  const names = allOf(ranking.winners.map((colour) => nameIn(ranking, colour)));
  if (!ranking.winners.length) return say("No visitors yet");
  if (ranking.winners.length > 1) return say("{names} are level", { names });
  return ranking.final ? say("{name} wins", { name: names }) : say("{name} leads", { name: names });
}

/** What must stand beside the headline, wherever that is shown. @param {Ranking} ranking @returns {string} */
export function caveatOf({ status, passed_over }) {
  if (status === "provisional") return say("Provisional");
  if (status === "tied") return say("Undecided");
  return passed_over ? say("Not fully checked") : "";
}

/** @type {(ranking: Ranking, options?: {hands?: boolean}) => HTMLElement} */
export function rankingTable({ players, winners, final }, { hands = true } = {}) {
  const titles = [say("Player"), say("Sight"), say("Bonus"), hands && sayIn("score", "Hand"), say("Total")];
  /** @param {Player} player */
  const row = (player) =>
    el(
      "tr",
      { class: final && winners.includes(player.colour) && "won", "data-player": player.colour },
      el("th", { scope: "row" }, el("span", { class: "who" }, emblem(player.colour, players), nameOf(player))),
      el("td", {}, player.sight),
      el("td", {}, player.bonus),
      hands && el("td", {}, player.hand_counted ? player.hand : "–"),
      el("td", { class: "total" }, player.total),
    );
  const heads = titles.map((title) => title && el("th", { scope: "col" }, title));
  const body = el("tbody", {}, players.map(row));
  return el("table", { class: "ranking needs-server" }, el("thead", {}, el("tr", {}, heads)), body);
}
