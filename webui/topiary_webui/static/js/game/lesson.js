// Teaching the box from this game. It is no question about the game, so it never interrupts.

import { request } from "../api.js";
import { teachBox } from "../box/lesson.js";
import { button } from "../dom.js";
import { busy, reporting } from "../messages.js";
import { notice } from "../notice.js";
import { once } from "../taps.js";
import { say } from "../words.js";
import { worded } from "./showing.js";
import { reload, url, view } from "./store.js";

/** @param {object} more */
const postLesson = (more) => request("POST", `${url}/lesson`, { revision: view.revision, ...more });

/** Whatever goes wrong, the game is saved, and the menu still offers to teach. */
export async function teachQuietly() {
  if (view.confirmed && view.can_teach && !view.box.off) await postLesson({}).then(reload, () => {});
}

export const teach = reporting(
  once(async () => {
    /** @param {object} more */
    const learn = (more) => busy(say("Learning your box…"), () => postLesson(more));
    if (await teachBox(learn, { ask: true })) await reload();
  }),
);

export function boxNotice() {
  const [damage] = view.box.damage;
  if (damage) return notice("warn", say("My box"), worded(damage));
  if (view.taught || !view.can_teach || !view.doubts.some(({ note }) => note === "other box")) return null;
  const told = say("They are unlike the tiles that Topiary has learned.");
  return notice("", say("New tiles?"), told, button({ "data-key": "teach", onclick: teach }, say("Teach a new box")));
}
