// The page of one game: one step at a time, each on one screen.

import { ON_PHONE } from "../address.js";
import { bookNotes } from "../club/game.js";
import { button, el, fill, icon } from "../dom.js";
import { runCount, wantsStillness } from "../finish/count.js";
import { reporting } from "../messages.js";
import { prefers } from "../preferences.js";
import { say } from "../words.js";
import { gardenScreen } from "./garden/screen.js";
import { openMenu } from "./menu.js";
import { currentStep, goOn } from "./route.js";
import { photoScreen } from "./steps/photo.js";
import { questionScreen } from "./steps/questions.js";
import { resultScreen } from "./steps/result.js";
import { whoseScreen } from "./steps/whose.js";
import { follow, reload, subscribe, undo, view } from "./store.js";

const SCREENS = {
  photo: photoScreen,
  garden: gardenScreen,
  questions: questionScreen,
  whose: whoseScreen,
  result: resultScreen,
};

const section = /** @type {HTMLElement} */ (document.getElementById("step"));
let shown = "";

function draw() {
  const step = currentStep();
  const { title, picture, body, kind = step } = SCREENS[step](draw);
  const undoing = {
    class: "quiet",
    "data-key": "undo",
    "data-repeats": true,
    "aria-label": say("Undo"),
    onclick: undo,
  };
  const menu = { class: "quiet", "data-key": "menu", "aria-label": say("Options for this game"), onclick: openMenu };
  Object.assign(section.dataset, { step, kind });
  fill(
    section,
    el(
      "header",
      {},
      el("h1", { id: "step-title" }, title),
      view.can_undo && button(undoing, icon("undo")),
      button(menu, icon("more")),
    ),
    step !== "garden" && bookNotes(view, reload),
    picture && el("div", { class: "stage" }, el("div", {}, picture)),
    el("div", { class: "doing" }, body),
  );
  // A new screen gets the focus, but no answer on it: Enter may be pressed twice.
  const now = `${step} ${section.querySelector("h1")?.textContent}`;
  if (shown && now !== shown && step !== "garden" && !document.querySelector("dialog[open]")) section.focus();
  shown = now;
}

subscribe((before) => {
  const step = section.dataset.step;
  const counted = view.confirmed && !before.confirmed;
  if (counted && !prefers("just-scores") && !wantsStillness()) reporting(runCount)();
  // Somebody who is checking the garden, or has gone back, is left there.
  const following = step !== "garden" && (step === before.step || counted);
  if (following && view.step !== step) goOn();
  else draw();
});
addEventListener("popstate", draw);
addEventListener("keydown", (event) => {
  const undoing = event.key === "z" && (event.ctrlKey || event.metaKey);
  if (undoing && view.can_undo && !document.querySelector("dialog")) undo();
});

if (!location.hash) history.replaceState(null, "", `#${view.step}`);
draw();
// A phone that runs the companion by itself has no other screens.
if (!ON_PHONE) follow();
