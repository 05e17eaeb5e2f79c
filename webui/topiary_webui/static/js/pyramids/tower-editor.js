// Building or correcting one tower by taps.

import { request } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, capital, el, fill, icon } from "../dom.js";
import { clearError } from "../messages.js";
import { cutOut, drawTower, named } from "./drawing.js";
import { facts, inTurn } from "./table.js";
import { typedField } from "./typed.js";

const NOTHING = { text: "", pieces: [] };
const FIRST_COLOURS = 4;

const write = (pieces) => pieces.map(({ colour, size }) => `${colour} ${size}`).join(", ");

function colourPicker(label, colours, chosen, onPick) {
  return el("select", { "aria-label": label, "data-key": label, onchange: (event) => onPick(event.target.value) },
    colours.map((colour) => el("option", { value: colour, selected: colour === chosen }, capital(colour))));
}

const sizeButtons = (label, chosen, onPick) => facts.sizes.map(({ size, word }) => button({
  "aria-label": `${label} ${word}`, "aria-pressed": chosen && size === chosen, "data-key": `${label} ${size}`, onclick: () => onPick(size),
}, size));

/**
 * `onSave(text)` takes the finished tower, or nothing to remove it, and resolves to whether it was
 * kept. `inPlay` are the colours that get a row of buttons.
 */
export function editTower({ title, tower, picture, inPlay }, onSave) {
  const [body, queue] = [el("div", { class: "stack" }), inTurn()];
  const offered = new Set(inPlay.length > 1 ? inPlay : [...inPlay, ...facts.colours.slice(0, FIRST_COLOURS)]);
  let draft = tower ?? NOTHING;

  const retype = (text) => queue(async () => {
    const typed = text();
    draft = typed ? (await request("POST", "/api/icetowers", { towers: [typed] })).towers[0] : NOTHING;
    clearError();
    draw();
  });
  const alter = (edit) => retype(() => {
    const pieces = structuredClone(draft.pieces);
    edit(pieces);
    return write(pieces);
  });

  function pieceRow({ colour, size }, index) {
    const label = `Piece ${index + 1}`;
    return el("div", { class: "control" },
      colourPicker(`${label} colour`, [...new Set([...offered, ...facts.colours])], colour, (picked) => alter((pieces) => (pieces[index].colour = picked))),
      sizeButtons(label, size, (picked) => alter((pieces) => (pieces[index].size = picked))),
      index < draft.pieces.length - 1 && button({ class: "quiet", "aria-label": `Move ${label.toLowerCase()} up`, onclick: () => alter((pieces) => pieces.splice(index, 2, pieces[index + 1], pieces[index])) }, icon("up")),
      button({ class: "quiet danger", "aria-label": `Remove ${label.toLowerCase()}`, onclick: () => alter((pieces) => pieces.splice(index, 1)) }, icon("close")));
  }

  const addRow = (colour) => el("div", { class: "control" }, el("span", {}, named(colour)),
    sizeButtons(`Add ${colour}`, null, (size) => alter((pieces) => pieces.push({ colour, size }))));

  function offer(colour) {
    offered.add(colour);
    draw();
  }

  const save = (text, another) => queue(async () => {
    if (!(await onSave(text()))) return;
    if (!another) return dialog.close();
    draft = NOTHING;
    return draw();
  });

  function draw() {
    for (const { colour } of draft.pieces) offered.add(colour);
    const others = facts.colours.filter((colour) => !offered.has(colour));
    const empty = !draft.pieces.length;
    const pieces = !empty && [el("h3", {}, "Its pieces, top first"), el("div", { class: "controls" }, draft.pieces.map(pieceRow).reverse())];
    const adding = [el("h3", {}, empty ? "Tap the bottom piece" : "Put a piece on top"), el("div", { class: "controls" }, [...offered].map(addRow),
      others.length > 0 && colourPicker("Another colour", ["another colour…", ...others], null, offer))];
    const finish = el("div", { class: "row" },
      button({ class: "primary", "data-key": "save", disabled: empty, onclick: () => save(() => draft.text) }, icon("check"), "Save"),
      tower ? button({ class: "danger", onclick: () => save(() => "") }, icon("bin"), "Remove the tower")
        : button({ disabled: empty, onclick: () => save(() => draft.text, true) }, "Save and add another"));
    // While a tower is built, its buttons stay under the finger as the list of pieces grows.
    fill(body, el("div", { class: "beside" }, cutOut(picture), drawTower(draft)), tower ? [pieces, finish, adding] : [adding, finish, pieces],
      typedField("Pieces, bottom first", draft.text, (text) => retype(() => text)));
  }

  const dialog = openDialog(title, body);
  draw();
}
