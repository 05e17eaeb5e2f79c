// The turn order, which is asked for only when it breaks a tie.

import { openDialog } from "../dialog.js";
import { button, el, fill } from "../dom.js";
import { emblem } from "../players.js";
import { joined, say } from "../words.js";
import { called, seated } from "./showing.js";
import { edit, view } from "./store.js";

/** One tap for each player but the last. Resolves when the dialog closes, answered or not. */
export function askWhoStarted() {
  const [seen, colours, asking] = [view, seated().map(({ colour }) => colour), el("div", { class: "stack" })];

  /** @type {(order: string[]) => Promise<void>} */
  async function ask(order) {
    const left = colours.filter((colour) => !order.includes(colour));
    if (left.length < 2)
      return (await edit({ type: "order", order: [...order, ...left] }, seen)) ? dialog.close() : ask([]);
    const last = order.at(-1);
    /** @param {string} colour */
    const choice = (colour) =>
      button(
        { "data-key": `turn ${colour}`, onclick: () => ask([...order, colour]) },
        emblem(colour, view.players),
        called(colour),
      );
    fill(
      asking,
      el("h3", {}, last ? say("Who played after {name}?", { name: called(last) }) : say("Who started?")),
      el("div", { class: "people" }, left.map(choice)),
      last && button({ class: "quiet", onclick: () => ask([]) }, say("Start again")),
    );
  }

  const known = view.game.turn_order;
  const told = known
    ? say("Turn order: {players}.", { players: joined(known.map(called)) })
    : say("It only matters in a tie.");
  const dialog = openDialog(say("Turn order"), el("p", { class: "muted small" }, told), asking);
  ask([]);
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
