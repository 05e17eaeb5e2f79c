// Teaching, from a game or a sheet, and the offer of a new box when the tiles are strange.

import { request } from "../api.js";
import { form, openDialog } from "../dialog.js";
import { button, el } from "../dom.js";
import { reporting } from "../messages.js";
import { say } from "../words.js";

const isSame = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** Let a person name a new box, or pick one of `sets`. Resolves to the answer of `send`, or null. */
function askWhere(title, text, { name, sets }, send) {
  return new Promise((resolve) => {
    let learning = false;
    // A lesson that is on its way cannot be called back, so meanwhile nothing offers to.
    const teach = async (set) => {
      const controls = dialog.querySelectorAll("button, input");
      const hold = (on) => controls.forEach((control) => (control.disabled = learning = on));
      hold(true);
      try {
        resolve(await send({ set }));
        dialog.close();
      } finally {
        hold(false);
        if (!dialog.open) resolve(null);
      }
    };
    const teachNew = reporting(async (fields) => {
      if (sets.some((set) => isSame(set, fields.get("name")))) throw new Error(say("There is already a box of that name. Choose another."));
      await teach(fields.get("name"));
    });
    const dialog = openDialog(title, el("p", {}, text),
      form({ class: "stack" }, teachNew,
        el("label", { class: "field" }, say("Name of the new box"), el("input", { name: "name", value: name, required: true, maxlength: 60, autocomplete: "off" })),
        button({ type: "submit", class: "primary" }, say("Teach a new box"))),
      el("div", { class: "row even" },
        sets.map((set) => button({ onclick: reporting(() => teach(set)) }, say("It is “{name}”", { name: set }))),
        button({ onclick: () => dialog.close() }, say("Teach nothing"))));
    dialog.addEventListener("cancel", (event) => learning && event.preventDefault());
    dialog.addEventListener("close", () => learning || resolve(null));
  });
}

/**
 * Teach by `send(more)`, which must add the fields of `more` to its request, and throw a refusal.
 * With `ask`, somebody has asked for this, so they may pick a box although none is in use.
 */
export async function teachBox(send, { ask = false } = {}) {
  const now = ask && (await request("GET", "/api/box"));
  if (now.off) {
    const text = say("Photos are read with no taught box, and that stays so. Which box are these tiles from?");
    return askWhere(say("Teach my box"), text, { name: "", sets: now.sets }, send);
  }
  try {
    return await send({});
  } catch (error) {
    const offer = error.body?.other_box;
    if (!offer) throw error;
    const text = say("These tiles are unlike those of “{name}”. Teach them to a box of their own, and each photo will be read with the box that it shows.", { name: offer.unlike });
    return askWhere(say("Is this another box?"), text, offer, send);
  }
}
