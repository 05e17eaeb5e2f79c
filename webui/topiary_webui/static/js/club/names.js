// Suggesting the club's names while one is typed.

import { request } from "../api.js";
import { el, fill } from "../dom.js";

let made = 0;
let asking = null;

/** The inputs of one form share one request. Without the server a name can still be typed. */
function knownNames() {
  asking ??= request("GET", "/api/players").then(({ known }) => known, () => []).finally(() => (asking = null));
  return asking;
}

/** `input` must have a parent already. */
export async function suggestNames(input) {
  const list = el("datalist", { id: `known-names-${(made += 1)}` });
  input.setAttribute("list", list.id);
  input.after(list);
  fill(list, (await knownNames()).map((value) => el("option", { value })));
}
