// "Was that legal?": before, the roll and after, and the ruling on them.

import { request } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { drawTrio, pattern } from "./drawing.js";
import { facts, inTurn, tile } from "./table.js";
import { editTrio } from "./trio-editor.js";
import { choice } from "./turn.js";

const OWN = "Own trio";
const HOUSE = "The House";

const queue = inTurn();
const asked = { on: OWN, roll: null, own: facts.tree, before: facts.tree, after: facts.tree };
let [start, touched] = [{ own: facts.tree, house: facts.house }, false];

/** Until the case is touched, it starts from the table as it stands. */
export function followTable(own, house) {
  start = { own: own ?? facts.tree, house: house ?? facts.house };
  if (!touched) Object.assign(asked, startingOn(asked.on));
  draw();
}

function startingOn(on) {
  const before = on === OWN ? start.own : start.house;
  return { on, own: start.own, before, after: before };
}

const set = (fields) => queue(async () => {
  // "After" starts as a copy of "before", so that only the move need be tapped in.
  const follows = fields.before && asked.after.pattern === asked.before.pattern;
  Object.assign(asked, follows && { after: fields.before }, fields);
  touched = true;
  draw();
  fill(byId("ruling"));
  if (!asked.roll) return;
  const own = asked.on === HOUSE ? asked.own.pattern : null;
  const { legal, reason } = await request("POST", "/api/treehouse/ruling",
    { before: asked.before.pattern, roll: asked.roll, after: asked.after.pattern, own });
  fill(byId("ruling"), el("p", { class: `notice${legal ? "" : " bad"}` }, el("strong", {}, legal ? "Legal. " : "Not legal. "), reason));
});

function slot(name, title, colour) {
  const onclick = () => editTrio({ title, colour, pattern: asked[name].pattern }, (trio) => set({ [name]: trio }));
  return tile({ "data-key": `case ${name}`, onclick }, title, drawTrio(asked[name], colour), pattern(asked[name]));
}

function draw() {
  const own = start.own.colour ?? "green";
  const colour = asked.on === OWN ? own : (start.house.colour ?? "house");
  fill(byId("case"),
    el("p", { class: "muted" }, "Say what was moved, tap each picture to set it, and choose the roll."),
    choice("What was moved", [OWN, HOUSE], asked.on, (on) => on !== asked.on && set(startingOn(on))),
    el("div", { class: "pair" }, slot("before", "Before", colour), slot("after", "After", colour), asked.on === HOUSE && slot("own", "The roller's trio", own)),
    choice("The roll was", facts.faces, asked.roll, (roll) => set({ roll })));
}
