// What all the page's questions share: none takes a tap in the moment that it appears.

import { openDialog } from "../dialog.js";
import { el, fill } from "../dom.js";
import { whileOpen } from "./store.js";

const NOTICING_MS = 450;
const MOST_REMEMBERED = 8;
const firstShown = new Map();

/** Another screen's answer can bring up the next question under a finger that is on its way down. */
export function fresh(gist, element) {
  if (!firstShown.has(gist)) firstShown.set(gist, performance.now());
  if (firstShown.size > MOST_REMEMBERED) firstShown.delete(firstShown.keys().next().value);
  const leftMs = firstShown.get(gist) + NOTICING_MS - performance.now();
  if (leftMs > 0) {
    element.classList.add("just-shown");
    setTimeout(() => element.classList.remove("just-shown"), leftMs);
  }
  return element;
}

/**
 * A dialog that follows the game. `draw(goOn)` gives its content, or nothing once there is nothing
 * left to ask. Resolves to true then, or when `goOn` is called; to false if it is closed.
 */
export function ask(title, draw) {
  if (!draw(() => {})) return Promise.resolve(true);
  return new Promise((resolve) => {
    const body = el("div", { class: "stack", tabindex: -1 });
    const dialog = openDialog(title, body);
    const goOn = () => dialog.close("on");
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "on"));
    whileOpen(dialog, () => {
      const [content, hadFocus] = [draw(goOn), body.contains(document.activeElement)];
      if (!content) return goOn();
      fill(body, content);
      if (hadFocus && !body.contains(document.activeElement)) body.focus({ preventScroll: true });
    });
  });
}
