// The colours that a visitor can be given.

import { button, el } from "../../dom.js";
import { colourLabel, emblem } from "../../players.js";
import { view } from "../store.js";

const PUBLISHED = ["red", "yellow", "green", "blue"];
export const COLOURS = [...PUBLISHED, "white", "black", "purple", "orange", "pink", "cyan", "grey", "brown", "clear"];

/** The players' own, and those of the published box until four play. @type {(chosen: string, choose: (colour: string) => void) => HTMLElement} */
export function colourRow(chosen, choose) {
  const playing = view.players.map(({ colour }) => colour);
  const offered = [...new Set([...(playing.length < PUBLISHED.length ? PUBLISHED : []), ...playing])];
  offered.sort((one, other) => COLOURS.indexOf(one) - COLOURS.indexOf(other));
  const among = offered.map((colour) => ({ colour }));
  /** @param {string} colour */
  const chip = (colour) =>
    button(
      {
        "data-key": `colour ${colour}`,
        "aria-label": colourLabel(colour),
        "aria-pressed": colour === chosen,
        onclick: () => choose(colour),
      },
      emblem(colour, among),
      view.visitors.filter((visitor) => visitor.colour === colour).length,
    );
  return el("div", { class: "colours" }, offered.map(chip));
}
