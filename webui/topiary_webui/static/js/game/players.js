// Who played which colour. Only what was changed here is sent, so another screen's names stay.

import { request } from "../api.js";
import { suggestNames } from "../club/names.js";
import { agree, form, openDialog } from "../dialog.js";
import { button, el } from "../dom.js";
import { reporting } from "../messages.js";
import { once } from "../taps.js";
import { allOf, colourName, say } from "../words.js";
import { colours } from "./places.js";
import { edit, view, whileOpen } from "./store.js";
import { colourLabel, fullNameOf, playerOf, seated, swatch } from "./words.js";

function seatOf({ colour: was }) {
  const seat = { was, dot: swatch(was), typed: false };
  seat.colour = el("select", {
    "aria-label": say("Colour of the {colour} visitors", { colour: colourName(was) }),
    onchange: () => (seat.dot.dataset.colour = seat.colour.value),
  }, [...new Set([...colours, was])].map((colour) => el("option", { value: colour, selected: colour === was }, colourLabel(colour))));
  seat.name = el("input", {
    "aria-label": say("Name for {colour}", { colour: colourName(was) }), placeholder: say("Name"), maxlength: 40, autocomplete: "off",
    oninput: () => (seat.typed = true),
  });
  return seat;
}

/** Two players of one colour become one. */
function mayMerge(seats) {
  const merged = seats.filter((seat) => seats.some((other) => other !== seat && other.colour.value === seat.colour.value));
  const players = allOf(merged.map(({ was }) => fullNameOf(playerOf(view, was))));
  return !merged.length || agree(say("Make them one player?"),
    say("{players} would have one colour. Their visitors would score together, and only one name and one hand would be kept.", { players }),
    say("Merge the players"), say("Go back"));
}

export const openPlayers = once(reporting(async () => {
  const { last } = await request("GET", "/api/players");
  const seen = view;
  const seats = seated(view).map(seatOf);

  const asLastTime = () => seats.forEach((seat) => {
    const name = last.find(({ colour }) => colour === seat.colour.value)?.name;
    if (name) Object.assign(seat, { typed: true }).name.value = name;
  });
  const save = async () => {
    const moved = seats.filter((seat) => seat.colour.value !== seat.was).map((seat) => [seat.was, seat.colour.value]);
    const named = seats.filter((seat) => seat.typed).map((seat) => [seat.colour.value, seat.name.value]);
    const change = { type: "names", names: Object.fromEntries(named), colours: Object.fromEntries(moved) };
    if ((await mayMerge(seats)) && (await edit(change, seen))) dialog.close();
  };
  const dialog = openDialog(say("Players"), form({ class: "stack" }, save,
    el("ul", { class: "plain stack" }, seats.map((seat) => el("li", { class: "seat" }, seat.dot, seat.colour, el("div", {}, seat.name)))),
    el("div", { class: "row" }, button({ type: "submit", class: "primary" }, say("Save")),
      last.some(({ name }) => name) && button({ onclick: asLastTime }, say("Same as last time")))));
  seats.forEach((seat) => suggestNames(seat.name));
  whileOpen(dialog, () => seats.filter((seat) => !seat.typed).forEach((seat) => (seat.name.value = playerOf(view, seat.was).name ?? "")));
}));
