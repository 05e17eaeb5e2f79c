// The turn order: asked for when it breaks a tie, and there to be seen and changed.

import { form, openDialog } from "../dialog.js";
import { button, el, fill, icon } from "../dom.js";
import { joined, say } from "../words.js";
import { fresh } from "./asking.js";
import { edit, view } from "./store.js";
import { fullNameOf, nameOf, playerOf, seated, swatch } from "./words.js";

let turnsSoFar = [];

const namesOf = (colours) => joined(colours.map((colour) => nameOf(playerOf(view, colour))));

/** One tap if the seating is known, and otherwise one for each player but the last. */
export function whoStarted() {
  const notice = el("div", { class: "notice stack", role: "group" });
  const choose = (colour) => {
    const turns = [...turnsSoFar, colour];
    const left = seated(view).map((player) => player.colour).filter((each) => !turns.includes(each));
    turnsSoFar = view.seating.length || left.length <= 1 ? [] : turns;
    if (turnsSoFar.length) draw();
    else edit(view.seating.length ? { type: "start", colour } : { type: "order", order: [...turns, ...left] });
  };
  const startAgain = () => {
    turnsSoFar = [];
    draw();
  };
  const draw = () => {
    const asked = turnsSoFar.length ? say("Who played after {name}?", { name: namesOf(turnsSoFar.slice(-1)) }) : say("Who started?");
    notice.setAttribute("aria-label", asked);
    fill(notice, el("h2", {}, asked),
      fresh(asked, el("div", { class: "row" }, seated(view).filter(({ colour }) => !turnsSoFar.includes(colour)).map((player) =>
        button({ onclick: () => choose(player.colour) }, swatch(player.colour), fullNameOf(player))))),
      turnsSoFar.length > 0 && button({ class: "quiet", onclick: startAgain }, say("Start again")),
      view.seating.length > 0 && el("p", { class: "small" }, say("Seated clockwise: {players}.", { players: namesOf(view.seating) }), " ",
        button({ class: "quiet", "data-key": "seating", onclick: openTurns }, say("Change the seating"))));
  };
  draw();
  return notice;
}

export const turnOrder = () => view.game.turn_order
  && el("p", { class: "small muted" }, say("Turn order: {players}.", { players: namesOf(view.game.turn_order) }));

export function openTurns() {
  const seen = view;
  const order = seated(view).map((player) => player.colour);
  const list = el("ol", { class: "plain stack" });
  const moveUp = (place) => {
    order.splice(place ? place - 1 : order.length, 0, ...order.splice(place, 1));
    draw();
  };
  const row = (colour, place) => {
    const name = fullNameOf(playerOf(view, colour));
    return el("li", { class: "turn" }, el("b", {}, place + 1), swatch(colour), el("span", {}, name),
      button({ "data-key": `up ${colour}`, "aria-label": say("{name} played earlier", { name }), onclick: () => moveUp(place) }, icon("up")));
  };
  const draw = () => fill(list, order.map(row));
  const save = async () => (await edit({ type: "order", order }, seen)) && dialog.close();
  draw();
  const dialog = openDialog(say("Turn order"), form({ class: "stack" }, save,
    el("p", { class: "muted small" }, say("Put whoever started first, and the rest clockwise. It only matters in a tie.")),
    list, button({ type: "submit", class: "primary" }, say("Save"))));
}
