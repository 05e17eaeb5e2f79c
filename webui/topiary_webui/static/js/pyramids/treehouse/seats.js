// Who plays, and in which order.

import { openDialog } from "../../dialog.js";
import { button, byId, el, fill, icon } from "../../dom.js";
import { colourName, say } from "../../words.js";
import { named } from "../drawing.js";
import { facts } from "../parts.js";
import { find, playersOf, remove, seat } from "./table.js";

function exchange(state, one, other) {
  const [first, second] = [one, other].map((colour) => state.trios.indexOf(find(state, colour)));
  [state.trios[first], state.trios[second]] = [state.trios[second], state.trios[first]];
}

export function seatPlayers({ change, now }) {
  const body = el("div", { class: "stack" });
  const apply = (edit) => change(edit).then(draw);

  function draw() {
    const seats = playersOf(now()).map((trio) => trio.colour);
    const chip = (colour) => button({
      "aria-pressed": seats.includes(colour), "data-key": `seat ${colour}`, disabled: colour === now().house,
      onclick: () => apply((state) => (seats.includes(colour) ? remove : seat)(state, colour)),
    }, named(colour));
    const row = (colour, place) => el("li", { class: "control" }, el("span", {}, `${place + 1}. `, named(colour)),
      place > 0 && button({
        class: "quiet", "aria-label": say("Seat {colour} earlier", { colour: colourName(colour) }), "data-key": `earlier ${colour}`,
        onclick: () => apply((state) => exchange(state, colour, seats[place - 1])),
      }, icon("up")));
    fill(body,
      el("p", { class: "muted small" }, say("Tap each player's colour, in the order of play.")),
      el("div", { class: "choices" }, facts.colours.map(chip)),
      button({ class: "primary", "data-key": "done", onclick: () => dialog.close() }, icon("check"), say("Done")),
      el("ol", { class: "plain seats" }, seats.map(row)));
  }

  const dialog = openDialog(say("Seat the players"), body);
  dialog.classList.add("growing");
  dialog.addEventListener("close", () => byId("title").scrollIntoView({ block: "nearest" }));
  draw();
}
