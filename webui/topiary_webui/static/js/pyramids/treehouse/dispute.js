// "Was that legal?": before, the roll and after, and the ruling on them.

import { request } from "../../api.js";
import { button, byId, el, fill } from "../../dom.js";
import { colourName, say } from "../../words.js";
import { drawTrio, written } from "../drawing.js";
import { choice, facts, inTurn, tile } from "../parts.js";
import { editTrio } from "./editor.js";
import { EMPTY, HOUSE, find, whoseTurn } from "./table.js";

const UNSEATED = { colour: "green", pattern: facts.tree };

const queue = inTurn();
let table = EMPTY;
let [on, roll] = ["own", null];
/** Only what a person has set, for a move on their own trio and on the House. The rest follows the table. */
let set = { own: {}, house: {} };

/** The latest move and its game; whether the case is held, as it is no longer about the table as it stands; and whether a person has set any of it. */
let [latest, lastMove, game, held, touched] = [EMPTY, null, null, false, false];

const rollerOf = (state) => find(state, whoseTurn(state));

/** What a move's entry needs for it to be ruled on later. */
export const caseOf = (state, by, colour) => (
  { on: colour === state.house ? "house" : "own", before: find(state, colour).pattern, own: find(state, by).pattern });

function openOn(move) {
  set = { own: {}, house: {} };
  [table, held, touched] = [move ? { ...latest, roller: move.by } : latest, Boolean(move), false];
  [on, roll] = move ? [move.on, move.face] : ["own", latest.roll];
  if (move) set[on] = { before: move.before, after: move.pattern, own: move.own };
}

export function followTable(state, entries, began) {
  const moves = entries.filter((entry) => entry.before);
  const move = moves.length ? { ...moves.at(-1), number: moves.length } : null;
  const moved = JSON.stringify(move) !== JSON.stringify(lastMove);
  const [was, is] = [table, state].map(rollerOf);
  [latest, lastMove] = [state, move];
  const beingSet = touched && byId("dispute").open;
  if (began !== game || (moved && !beingSet)) openOn(move);
  else if (moved) held = true;
  else if (!held && !touched) openOn(null);
  else if (!held) {
    if (was?.colour !== is?.colour || was?.pattern !== is?.pattern) delete set.house.own;
    table = state;
  }
  game = began;
  rule();
}

byId("dispute").addEventListener("toggle", ({ target }) => {
  if (target.open || !held) return;
  openOn(lastMove);
  rule();
});

function theCase() {
  const roller = rollerOf(table) ?? UNSEATED;
  const moved = on === "own" ? roller : find(table, table.house) ?? { colour: HOUSE, pattern: facts.house };
  const before = set[on].before ?? moved.pattern;
  // Until it is set, After is a copy of Before, so that only the move need be tapped in.
  return { roller, moved, before, after: set[on].after ?? before, own: set[on].own ?? roller.pattern };
}

export const rulingNotice = ({ legal, reason }) =>
  el("p", { class: `notice${legal ? "" : " bad"}` }, el("strong", {}, legal ? say("Legal.") : say("Not legal.")), " ", reason);

function rule() {
  draw();
  fill(byId("ruling"));
  queue(async () => {
    const { before, after, own } = theCase();
    const body = { before, roll, after, own: on === "house" ? own : null, strict_wild: latest.strictWild };
    fill(byId("ruling"), roll && rulingNotice(await request("POST", "/api/treehouse/ruling", body)));
  });
}

const ruling = (edit) => (value) => {
  touched = true;
  edit(value);
  rule();
  return true;
};

function draw() {
  const now = theCase();
  const slot = (name, title, { colour }) => tile(
    { "data-key": `case ${name}`, onclick: () => editTrio({ title, colour, pattern: now[name] }, ruling((pattern) => (set[on][name] = pattern))) },
    title, drawTrio(now[name], colour), written(now[name]));
  const whose = rollerOf(table) ? say("{Colour}'s trio", { colour: colourName(now.roller.colour) }) : say("The roller's trio");
  fill(byId("case"),
    el("p", { class: "muted" }, say("Say what was moved, tap each picture to set it, and choose the roll.")),
    choice(say("What was moved"), [["own", say("Own trio")], ["house", say("The House")]], on, ruling((value) => (on = value))),
    el("div", { class: "pair" },
      slot("before", say("Before"), now.moved), slot("after", say("After"), now.moved), on === "house" && slot("own", whose, now.roller)),
    choice(say("The roll was"), facts.faces, roll, ruling((value) => (roll = value))),
    Object.keys(set[on]).length > 0 && button({ class: "quiet", onclick: ruling(() => openOn(null)) }, say("Start again from the table")));
}
