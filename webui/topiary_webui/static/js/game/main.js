// The page of one game: wires its parts to the store and to what is picked on the board.

import { button, byId, capital, el, fill, icon } from "../dom.js";
import { drawBoard } from "./board.js";
import { openCorners } from "./corners.js";
import { drawDoubts } from "./doubts.js";
import { drawHands } from "./hands.js";
import { drawKeep } from "./keep.js";
import { drawPanel, keepBoardInView, undoButton } from "./panel.js";
import { drawResult } from "./result.js";
import { onPick, pick } from "./selection.js";
import { openSpecies } from "./species.js";
import { edit, follow, subscribe, view } from "./store.js";

function drawTools() {
  const bare = byId("board").classList.contains("bare");
  const peek = () => {
    byId("board").classList.toggle("bare");
    drawTools();
  };
  fill(byId("garden-tools"), undoButton());
  fill(byId("faults"), view.faults.map(({ message }) => el("p", { class: "notice bad small" }, capital(message))));
  fill(byId("garden-more"),
    view.species.some(({ cells }) => cells.length) && button({ class: "small", "data-key": "species", onclick: openSpecies }, icon("pencil"), "Species"),
    view.photo && button({ class: "small", "data-key": "corners", onclick: openCorners }, icon("corners"), "Corners"),
    view.photo?.garden && button({ class: "small", "data-key": "bare", "aria-pressed": bare, onclick: peek }, icon("eye"), "Photo only"));
}

subscribe(() => [drawDoubts, drawResult, drawBoard, drawPanel, drawTools, drawHands, drawKeep].forEach((draw) => draw()));
onPick(() => [drawBoard, drawPanel, keepBoardInView].forEach((draw) => draw()));
follow();

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog")) return;
  if (event.key === "Escape") pick();
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && view.can_undo) edit({ type: "undo" });
});
byId("hands").addEventListener("click", () => pick());
