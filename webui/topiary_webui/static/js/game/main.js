// The page of one game: wires its parts to the store and to what is picked on the board.

import { byId } from "../dom.js";
import { showFinish } from "../finish/main.js";
import { drawBoard } from "./board.js";
import { drawCompany } from "./company.js";
import { drawGarden } from "./garden.js";
import { drawHands } from "./hands.js";
import { drawKeep } from "./keep.js";
import { drawPanel, keepPickedInView } from "./panel.js";
import { drawQuestions } from "./questions.js";
import { drawResult } from "./result.js";
import { onPick, pick } from "./selection.js";
import { follow, subscribe, undo, view } from "./store.js";
import { drawWhose } from "./whose.js";

const PARTS = [drawQuestions, drawWhose, drawCompany, drawResult, drawBoard, drawPanel, drawGarden, drawHands, drawKeep, showFinish];

/** The board or the hands, if that is what is being worked on, stay put while the cards above them change. */
function holdingStill(draw) {
  const anchor = [byId("board"), byId("hands")].find((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return scrollY > 0 && top < innerHeight / 2 && bottom > innerHeight / 3;
  });
  const top = anchor?.getBoundingClientRect().top;
  draw();
  if (anchor) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

/** The card after the one that was answered gets the focus, but no answer in it: Enter may be pressed twice. */
function goOnAsking() {
  const next = document.querySelector(".before > .card:not([hidden])");
  next.focus({ preventScroll: true });
  if (next.getBoundingClientRect().top < 0) next.scrollIntoView({ block: "start" });
}

let answered = false;
addEventListener("click", ({ target }) => (answered = Boolean(target.closest(":is(#doubts, #whose) [data-answer]"))));
subscribe(() => {
  holdingStill(() => PARTS.forEach((draw) => draw()));
  if (answered) goOnAsking();
  answered = false;
});
onPick(() => [drawBoard, drawPanel, drawGarden, keepPickedInView].forEach((draw) => draw()));
// A phone that runs the companion by itself has no other screens.
if (!("onPhone" in document.body.dataset)) follow();

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog")) return;
  if (event.key === "Escape") pick();
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && view.can_undo) undo();
});
byId("hands").addEventListener("click", () => pick());
