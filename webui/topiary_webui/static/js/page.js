// What every page does: the language switch, and guards on taps and keys.

import { wasInterrupted, watchCamera } from "./camera-return.js";
import { button } from "./dom.js";
import { showError } from "./messages.js";
import { guardTaps } from "./taps.js";
import { say } from "./words.js";

const REMEMBERED_SECONDS = 400 * 24 * 60 * 60;
/** Safari ends the composition before the key arrives, and tells only by this code. */
const INPUT_METHOD_KEY_CODE = 229;

function switchTo(language) {
  document.cookie = `topiary_language=${language}; path=/; max-age=${REMEMBERED_SECONDS}; samesite=lax`;
  const here = new URL(location);
  if (!here.searchParams.has("lang")) return location.reload();
  here.searchParams.delete("lang");
  location.replace(here);
}

/** Enter and Escape in an input method choose or drop characters, and a held key is one press. */
function guardKeys(event) {
  if (event.key !== "Enter" && event.key !== "Escape") return;
  const held = event.repeat && !event.target.matches("textarea");
  if (!held && !event.isComposing && event.keyCode !== INPUT_METHOD_KEY_CODE) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const button of document.querySelectorAll("[data-language]")) {
  button.addEventListener("click", () => switchTo(button.dataset.language));
}
addEventListener("keydown", guardKeys, true);
guardTaps();
watchCamera();
if (wasInterrupted()) {
  const choose = () => document.querySelector("input[type=file][accept^=image]:not([capture])")?.click();
  showError(say("The phone closed this page while the camera was open, so the photo did not arrive. Take it with the camera app, then choose it here."),
    button({ onclick: choose }, say("Choose photo")));
}
