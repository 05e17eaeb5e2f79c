// Asking for a player's name: a regular by one tap, or a typed one.

import { request } from "./api.js";
import { form, openDialog } from "./dialog.js";
import { button, el, fill } from "./dom.js";
import { say } from "./words.js";

/** @type {(chips: HTMLElement, choose: (name: string) => unknown) => Promise<void>} */
async function offerRegulars(chips, choose) {
  /** @type {{regulars: {name: string}[]}} */
  const { regulars } = await request("GET", "/api/players").catch(() => ({ regulars: [] }));
  fill(
    chips,
    regulars.map(({ name }) => button({ onclick: () => choose(name) }, name)),
  );
}

/**
 * @param {string} title
 * @param {string | null | undefined} value
 * @param {(name: string) => unknown} choose It closes the dialog, once the name is taken.
 * @param {HTMLElement[]} below
 */
export function openNameDialog(title, value, choose, ...below) {
  const input = el("input", { name: "name", maxlength: 40, autocomplete: "off", value });
  const chips = el("div", { class: "row" });
  const typed = form(
    { class: "row typed" },
    (/** @type {FormData} */ fields) => choose(`${fields.get("name")}`),
    el("label", { class: "field" }, say("Name"), input),
    button({ type: "submit", class: "primary" }, say("Save")),
  );
  const dialog = openDialog(title, chips, typed, ...below);
  offerRegulars(chips, choose);
  return { dialog, input };
}
