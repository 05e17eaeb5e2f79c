// Who played which colour, and how they sat.

import { request } from "../api.js";
import { form, openDialog } from "../dialog.js";
import { button, capital, el, fill, icon } from "../dom.js";
import { reporting } from "../messages.js";
import { colours } from "./places.js";
import { edit, view } from "./store.js";
import { playerOf, swatch } from "./words.js";

export const openPlayers = reporting(async () => {
  const { known, last } = await request("GET", "/api/players");
  const order = view.seating.length ? view.seating : view.players.map((player) => player.colour);
  const seats = order.map((colour) => ({ colour, was: colour, name: playerOf(view, colour).name ?? "" }));
  const list = el("ol", { class: "plain stack" });

  const moveUp = (place) => {
    seats.splice(place ? place - 1 : seats.length, 0, ...seats.splice(place, 1));
    draw();
  };
  const row = (seat, place) => el("li", { class: "seat" }, swatch(seat.colour),
    el("select", {
      "aria-label": `Colour of the ${seat.was} visitors`, "data-key": `colour ${seat.was}`,
      onchange: ({ target }) => { seat.colour = target.value; draw(); },
    }, [...new Set([...colours, seat.was])].map((colour) => el("option", { value: colour, selected: colour === seat.colour }, capital(colour)))),
    el("input", {
      "aria-label": `Name for ${seat.was}`, placeholder: "Name", value: seat.name, list: "known-names", maxlength: 40,
      oninput: ({ target }) => (seat.name = target.value),
    }),
    button({ "data-key": `up ${seat.was}`, "aria-label": `Seat ${seat.was} earlier`, onclick: () => moveUp(place) }, icon("up")));
  const draw = () => fill(list, seats.map(row));

  const asLastTime = () => {
    const placeOf = (seat) => last.findIndex(({ colour }) => colour === seat.colour);
    seats.forEach((seat) => (seat.name = last[placeOf(seat)]?.name ?? seat.name));
    seats.sort((a, b) => placeOf(a) - placeOf(b));
    draw();
  };
  const save = async () => (await edit({ type: "players", seats })) && dialog.close();
  draw();
  const dialog = openDialog("Players", form({ class: "stack" }, save,
    el("p", { class: "muted small" }, "List them clockwise round the table. Seating only matters in a tie."),
    list,
    el("datalist", { id: "known-names" }, known.map((name) => el("option", { value: name }))),
    el("div", { class: "row" }, button({ type: "submit", class: "primary" }, "Save"),
      last.length > 0 && button({ onclick: asLastTime }, "Same as last time"))));
});
