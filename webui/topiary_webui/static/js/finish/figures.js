// The server's figures for the count, the reviews, what if and the replay.

import { request } from "../api.js";
import { url, view } from "../game/store.js";

/**
 * @typedef {import("../game/types.js").Parts} Parts
 * @typedef {import("../game/types.js").Visitor} Visitor
 * @typedef {{game: object, hand_scores: object, free: Record<string, number>, spare: import("../game/types.js").Tile[]}} Copy
 * @typedef {import("../game/types.js").Table & import("../players.js").Ranking & Copy} Trial
 * @typedef {{part: "sight" | "bonus" | "hand", colour: string, points: number, spots: string[], cells: [string, number][]}} Step
 * @typedef {{title: string, sentences: Parts[], visitors: Visitor[], cells: string[], left: string | null}} Remark
 * @typedef {{cells: string[], spots: string[], totals: Record<string, number>, visitor: Visitor | null, turned: string | null}} Moment
 * @typedef {{step: number, parts: Parts, better: string | null}} Highlight
 *
 * @typedef {object} Figures
 * @property {Trial} table
 * @property {Step[]} steps
 * @property {Record<string, Remark[]>} reviews
 * @property {string} caveat
 * @property {{moments: Moment[], highlights: Record<string, Highlight[]>} | null} replay
 */

/** @type {{revision: number, answer: Promise<Figures>} | null} */
let asked = null;

/** For the game as it is shown. */
export function figures() {
  if (asked?.revision === view.revision) return asked.answer;
  /** @type {Promise<Figures>} */
  const answer = request("GET", `${url}/finish`);
  asked = { revision: view.revision, answer };
  answer.catch(() => {
    asked = null;
  });
  return answer;
}
