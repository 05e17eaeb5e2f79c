// What goes round the board: its tools, its help and its conflicts.

import { button, byId, el, fill, icon } from "../dom.js";
import { say } from "../words.js";
import { openCorners } from "./corners.js";
import { undoButton } from "./panel.js";
import { correct, isCalm } from "./selection.js";
import { openSpecies } from "./species.js";
import { view } from "./store.js";
import { worded } from "./tiles.js";

function correctButton() {
  if (!view.confirmed || view.faults.length) return null;
  const calm = isCalm();
  return button({ class: "small", "data-key": "correct", onclick: () => correct(calm) },
    icon(calm ? "pencil" : "check"), calm ? say("Correct") : say("Done"));
}

function peek() {
  byId("board").classList.toggle("bare");
  drawGarden();
}

export function drawGarden() {
  const editing = !isCalm();
  const tool = (key, symbol, label, onclick, pressed) => button({ class: "small", "data-key": key, "aria-pressed": pressed, onclick }, icon(symbol), label);
  fill(byId("garden-tools"), editing && undoButton(), correctButton());
  fill(byId("garden-help"),
    editing ? say("Tap a visitor to see what it sees, a tile to change it, or a dot to add a visitor.") : say("Tap a visitor to see what it sees."),
    " ", el("span", { class: "pointer-only" }, say("Arrow keys move about the garden.")));
  fill(byId("faults"), view.faults.map(({ parts }) => el("p", { class: "notice bad small" }, worded(parts))),
    view.photo?.mirrored && el("p", { class: "notice small" }, say("This photo is mirrored. That was allowed for, and the scores are not affected.")));
  fill(byId("garden-more"),
    editing && view.species.some(({ cells }) => cells.length) && tool("species", "pencil", say("Species"), openSpecies),
    editing && view.photo && tool("corners", "corners", say("Corners"), () => openCorners()),
    view.photo?.garden && tool("bare", "eye", say("Photo only"), peek, byId("board").classList.contains("bare")));
}
