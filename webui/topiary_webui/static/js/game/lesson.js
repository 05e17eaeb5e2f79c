// Teaching the box from this game.

import { address } from "../address.js";
import { request } from "../api.js";
import { teachBox } from "../box/lesson.js";
import { button, el, icon } from "../dom.js";
import { busy, reporting } from "../messages.js";
import { once } from "../taps.js";
import { say } from "../words.js";
import { reload, url, view } from "./store.js";
import { worded } from "./tiles.js";

let wanted = true;

async function dialogsClosed() {
  for (let dialog; (dialog = document.querySelector("dialog[open]")); ) {
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
  }
}

async function post(more) {
  try {
    return await busy(say("Learning your box…"), () => request("POST", `${url}/lesson`, { revision: view.revision, ...more }));
  } catch (error) {
    // The offer of a new box waits for the count to end.
    if (error.body?.other_box && !more.set) await dialogsClosed();
    if (error.status !== 409) throw error;
    await reload();
    return view.confirmed ? post(more) : null;
  }
}

const teach = reporting(once(async (ask) => (await teachBox(post, { ask })) && reload()));

const onOffer = () => view.can_teach && !view.box_off;

export const teachIfWanted = () => wanted && onOffer() && teach(false);

export const teachingChoice = () => onOffer() && el("label", { class: "check small" },
  el("input", { type: "checkbox", "data-key": "teach", checked: wanted, onchange: ({ target }) => (wanted = target.checked) }),
  say("Teach my box from this game"));

export const teachButton = () => view.confirmed && view.can_teach && !view.taught
  && button({ "data-key": "teach now", onclick: () => teach(true) }, icon("box"), say("Teach my box from this game"));

export const lessonNotes = () => [
  view.taught && el("p", { class: "notice small" },
    say("This game taught {box}: {progress}.", { box: el("a", { href: address("/box") }, view.box_name), progress: view.box })),
  view.box_damage.map((parts) => el("p", { class: "notice warn small" }, worded(parts))),
];
