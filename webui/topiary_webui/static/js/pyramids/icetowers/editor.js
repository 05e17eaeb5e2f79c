// Building or correcting one tower by taps or by typing.

import { request } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { button, el, fill, icon } from "../../dom.js";
import { clearError } from "../../messages.js";
import { capital, colourName, say } from "../../words.js";
import { drawTower, named, towerText } from "../drawing.js";
import { cutOut, facts, inTurn } from "../parts.js";
import { typedField } from "../typed.js";

const NOTHING = { text: "", pieces: [] };
const FIRST_COLOURS = 4;

const write = (pieces) => pieces.map(({ colour, size }) => `${colour} ${size}`).join(", ");

function colourPicker(label, colours, chosen, onPick) {
  return el("select", { "aria-label": label, "data-key": label, onchange: (event) => onPick(event.target.value) },
    !chosen && el("option", { selected: true, disabled: true }, label),
    colours.map((colour) => el("option", { value: colour, selected: colour === chosen }, capital(colourName(colour)))));
}

const sizeButtons = (labelFor, chosen, onPick) => ["L", "M", "S"].map((size) => {
  const label = labelFor(facts.sizes[size].word);
  return button({ "aria-label": label, "aria-pressed": chosen && size === chosen, "data-key": label, onclick: () => onPick(size) }, facts.sizes[size].letter);
});

/**
 * `onSave(text)` takes the finished tower, or nothing to remove it, and resolves to whether it was
 * kept. `inPlay` are the colours that get a row of buttons.
 */
export function editTower({ title, tower, picture, inPlay }, onSave) {
  const [preview, body, queue] = [el("div", { class: "preview beside" }), el("div", { class: "stack" }), inTurn()];
  const offered = new Set(inPlay.length > 1 ? inPlay : [...inPlay, ...facts.colours.slice(0, FIRST_COLOURS)]);
  let draft;

  function show(next) {
    draft = next;
    clearError();
    typed.show(towerText(draft.pieces));
    draw();
  }
  const parse = async (text) => (await request("POST", "/api/icetowers", { towers: [text] })).towers[0];
  const typed = typedField(say("Pieces, bottom first"), (text) => queue(async () => show(await parse(text))));
  const alter = (edit) => queue(async () => {
    const pieces = structuredClone(draft.pieces);
    edit(pieces);
    show(pieces.length ? await parse(write(pieces)) : NOTHING);
  });

  const save = (another) => queue(async () => {
    if (!dialog.open) return;
    if (typed.pending()) show(await parse(typed.pending()));
    if (!draft.pieces.length) throw new Error(say("A tower needs a piece. Tap one, or type it."));
    if (!(await onSave(draft.text))) return;
    if (another) show(NOTHING);
    else dialog.close();
  });
  const removeTower = () => queue(async () => dialog.open && (await onSave("")) && dialog.close());

  function pieceRow({ colour, size }, index) {
    const number = index + 1;
    const moveUp = (pieces) => pieces.splice(index, 2, pieces[index + 1], pieces[index]);
    return el("div", { class: "control" },
      colourPicker(say("Piece {number} colour", { number }), [...new Set([...offered, ...facts.colours])], colour, (picked) => alter((pieces) => (pieces[index].colour = picked))),
      sizeButtons((word) => say("Piece {number} {size}", { number, size: word }), size, (picked) => alter((pieces) => (pieces[index].size = picked))),
      number < draft.pieces.length && button({ class: "quiet", "aria-label": say("Move piece {number} up", { number }), onclick: () => alter(moveUp) }, icon("up")),
      button({ class: "quiet danger", "aria-label": say("Remove piece {number}", { number }), onclick: () => alter((pieces) => pieces.splice(index, 1)) }, icon("close")));
  }

  const addRow = (colour) => el("div", { class: "control" }, el("span", {}, named(colour)),
    sizeButtons((word) => say("Add {colour} {size}", { colour: colourName(colour), size: word }), null, (size) => alter((pieces) => pieces.push({ colour, size }))));

  function offer(colour) {
    offered.add(colour);
    draw();
  }

  function draw() {
    for (const { colour } of draft.pieces) offered.add(colour);
    const others = facts.colours.filter((colour) => !offered.has(colour));
    const empty = !draft.pieces.length;
    const pieces = !empty && [el("h3", {}, say("Its pieces, top first")), el("div", { class: "controls" }, draft.pieces.map(pieceRow).reverse())];
    const adding = [el("h3", {}, empty ? say("Tap the bottom piece") : say("Put a piece on top")), el("div", { class: "controls" }, [...offered].map(addRow),
      others.length > 0 && colourPicker(say("Another colour"), others, null, offer))];
    const finish = el("div", { class: "row" },
      button({ class: "primary", "data-key": "save", onclick: () => save(false) }, icon("check"), say("Save")),
      tower ? button({ class: "danger", onclick: removeTower }, icon("bin"), say("Remove the tower"))
        : button({ onclick: () => save(true) }, say("Save and add another")));
    fill(preview, cutOut(picture), drawTower(draft));
    // While a tower is built, its buttons stay under the finger as the list of pieces grows.
    fill(body, tower ? [pieces, finish, adding] : [adding, finish, pieces]);
  }

  const dialog = openDialog(title, el("div", { class: "editor" }, preview, el("div", { class: "stack" }, body, typed.element)));
  dialog.classList.add("growing");
  show(tower ?? NOTHING);
}
