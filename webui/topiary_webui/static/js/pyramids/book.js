// Logging a finished game in the club's book.

import { address } from "../address.js";
import { request } from "../api.js";
import { suggestNames } from "../club/names.js";
import { form, openDialog } from "../dialog.js";
import { button, el, icon } from "../dom.js";
import { reporting } from "../messages.js";
import { once } from "../taps.js";
import { say } from "../words.js";
import { named } from "./drawing.js";

function askNames(colours, { names: known, record }, onNames) {
  const inputs = colours.map((colour) => el("input", { name: colour, value: known?.[colour] ?? "", autocomplete: "off" }));
  const submit = reporting(async (fields) => {
    await onNames(Object.fromEntries(fields), record);
    dialog.close();
  });
  const another = reporting(once(async () => {
    await onNames(Object.fromEntries(inputs.map(({ name, value }) => [name, value])), null);
    dialog.close();
  }));
  const dialog = openDialog(say("Who played?"), form({ class: "stack" }, submit,
    el("p", { class: "muted small" }, say("A player without a name stays out of the standings.")),
    colours.map((colour, index) => el("label", { class: "field" }, el("span", {}, named(colour)), inputs[index])),
    el("button", { class: "button primary" }, icon("trophy"), record ? say("Update the logged game") : say("Log it")),
    record && button({ onclick: another }, say("Log it as another game"))));
  inputs.forEach((input) => suggestNames(input));
}

/** The button that logs the table, or the way to it once that is done. `table` is what the server judges. */
export function bookButton(game, state, table, colours, amend) {
  if (state.logged) {
    return el("a", { class: "button", href: address(`/history?kind=${game}`) }, icon("trophy"), say("Logged: see History"));
  }
  const log = async (names, record) => {
    const { id } = await request("POST", `/api/${game}/log`, { ...table, names, id: record });
    await amend({ names, record: id, logged: id });
  };
  return button({ "data-key": "log", onclick: () => askNames(colours, state, log) }, icon("trophy"), say("Log in History"));
}
