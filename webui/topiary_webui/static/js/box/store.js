// The box that the page shows, and sending changes to it.

import { address } from "../address.js";
import { request } from "../api.js";
import { form, openDialog } from "../dialog.js";
import { button, byId, el } from "../dom.js";
import { clearError, reporting } from "../messages.js";
import { say } from "../words.js";

export let box = JSON.parse(byId("view").textContent);

export const query = (name) => `?${new URLSearchParams({ set: name ?? "" })}`;

/** Show the box of that name, or else the one that is shown, as it is now. */
export async function show(name) {
  box = await request("GET", `/api/box${query(name ?? box.name)}`);
  history.replaceState(history.state, "", address(`/box${box.name && box.name !== box.default ? query(box.name) : ""}`));
  document.dispatchEvent(new Event("box-changed"));
}

/** Resolves to true, or throws the refusal. */
export async function send(change) {
  try {
    await show((await request("POST", "/api/box/edits", change)).changed);
  } catch (error) {
    if (error.status) await show(); // another phone may have changed the box
    throw error;
  }
  clearError();
  return true;
}

export const edit = reporting(send);

/** Ask for a name until `save(name)` resolves to true. */
export function askName(title, value, save, picture = null) {
  const submit = reporting(async (fields) => (await save(fields.get("name"))) && dialog.close());
  const dialog = openDialog(title, form({ class: "stack" }, submit, picture,
    el("label", { class: "field" }, say("Name"),
      el("input", { name: "name", value, required: true, maxlength: 60, autofocus: true, autocomplete: "off" })),
    button({ type: "submit", class: "primary" }, say("Save"))));
}
