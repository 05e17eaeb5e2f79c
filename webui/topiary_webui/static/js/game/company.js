// The last game's players, matched to this game's colours, for a tap of approval.

import { button, byId, el, fill } from "../dom.js";
import { say } from "../words.js";
import { edit, view } from "./store.js";
import { colourLabel, seated, swatch } from "./words.js";

let chosen = {};

/** Each colour's name as last time. Names whose colour is not on the table go to those that have none. */
function match() {
  const colours = seated(view).map((player) => player.colour);
  const names = Object.fromEntries(colours.map((colour) => [colour, chosen[colour] ?? view.proposed_names[colour]]));
  const spare = Object.values(view.proposed_names).filter((name) => !Object.values(names).includes(name));
  return Object.fromEntries(colours.map((colour) => [colour, names[colour] ?? spare.shift() ?? ""]));
}

function row(colour, names, redraw) {
  const swap = ({ target: { value } }) => {
    const other = value && Object.keys(names).find((each) => names[each] === value);
    chosen = { ...names, ...(other && { [other]: names[colour] }), [colour]: value };
    redraw();
  };
  const options = [...Object.values(view.proposed_names), ""].map((name) =>
    el("option", { value: name, selected: name === names[colour] }, name || say("Somebody else")));
  return el("label", { class: "match" }, swatch(colour), colourLabel(colour), el("select", { "data-key": `match ${colour}`, onchange: swap }, options));
}

/** The question, if the names are still to be approved. */
export function companyQuestion() {
  if (!view.proposed_names || view.players.length < 2) return null;
  const rows = el("div", { class: "matches" });
  const draw = () => fill(rows, Object.keys(match()).map((colour) => row(colour, match(), draw)));
  draw();
  return el("div", { class: "stack" }, el("h2", {}, say("Who had which colour this time?")), rows,
    button({ class: "primary", onclick: () => edit({ type: "match", names: match() }) }, say("That is right")));
}

export function drawCompany() {
  // A game that is entered by hand gains its colours one at a time.
  const allOut = view.photo?.read || view.players.length >= Object.keys(view.proposed_names ?? {}).length;
  const content = allOut && companyQuestion();
  byId("company").hidden = !content;
  fill(byId("company"), content);
}
