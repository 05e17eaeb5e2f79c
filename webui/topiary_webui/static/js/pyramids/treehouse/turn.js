// Whose turn it is, the die, and the legal moves as pictures. One tap plays a move or passes.

import { button, byId, el } from "../../dom.js";
import { allOf, capital, colourName, say } from "../../words.js";
import { drawTrio } from "../drawing.js";
import { choice, facts, showCard, tile } from "../parts.js";
import { faceName } from "./board.js";
import { caseOf } from "./dispute.js";
import { endTurn, playersOf, put, whoseTurn } from "./table.js";

const anyFace = () => facts.faces[Math.floor(Math.random() * facts.faces.length)][0];

export function turnPicker(label, state, chosen, { change }, text = (colour) => capital(colourName(colour))) {
  const onchange = ({ target: { value } }) => change((next) => Object.assign(next, { roller: value }));
  return el("select", { class: "whose", "aria-label": label, "data-key": "roller", "data-colour": chosen, onchange },
    !chosen && el("option", { selected: true, disabled: true }, label),
    playersOf(state).map(({ colour }) => el("option", { value: colour, selected: colour === chosen }, text(colour))));
}

function ending(winners, roller) {
  if (winners.includes(roller)) return el("span", { class: "badge good" }, say("Wins"));
  const colours = allOf(winners.map(colourName));
  return winners.length > 0 && el("span", { class: "badge" }, winners.length > 1 ? say("{Colours} draw", { colours }) : say("{Colours} wins", { colours }));
}

function moves(state, turn, hints, { change }) {
  const { roller: by, next } = turn;
  const finish = async (edit, entry, won) => {
    await change((table) => {
      if (table.roller !== by || table.roll !== state.roll) throw new Error(say("That turn is over."));
      edit(table);
      endTurn(table, by, next, won);
    }, { by, face: state.roll, ...entry });
    byId("title").scrollIntoView({ block: "nearest" });
  };
  const listing = (title, found, colour, kind) => found.length > 0 && [
    turn.house.length > 0 && el("h3", {}, title),
    el("ul", { class: "plain options", "aria-label": title }, found.map(({ pattern, action, winners }) => el("li", {}, tile(
      { "data-pattern": pattern, onclick: () => finish((table) => put(table, { colour, pattern, picture: null }), { kind, action, colour, pattern, ...caseOf(state, by, colour) }, winners.length > 0) },
      hints && ending(winners, by), drawTrio(pattern, colour), state.roll === "wild" && faceName(action))))),
  ];
  return [
    turn.may_pass && button({ onclick: () => finish(() => {}, { kind: "pass" }) }, say("Pass")),
    !state.house && !turn.own.length && button({ onclick: () => finish(() => {}, { kind: "pass" }) }, say("Next player")),
    listing(say("On their own trio"), turn.own, by, "own"),
    listing(say("On the House"), turn.house, state.house, "house"),
  ];
}

export function showTurn(state, { players, winners, turn }, hints, journal) {
  const by = whoseTurn(state);
  async function roll(face) {
    await journal.change(
      (next) => Object.assign(next, { roll: face, roller: by, begun: true }),
      (view) => view.turn.roll_again && { kind: "again", by, face });
    if (byId("turn").getBoundingClientRect().bottom > innerHeight) byId("game").scrollIntoView();
  }
  const mayRoll = !turn || turn.roll_again;
  showCard("turn", players.length > 0 && !winners.length,
    el("div", { class: "rolling" },
      turnPicker(say("Whose turn"), state, by, journal, (colour) => say("{Colour}'s turn", { colour: colourName(colour) })),
      mayRoll && button({ class: "primary", "data-key": "roll", onclick: () => roll(anyFace()) }, turn ? say("Roll again") : say("Roll the die"))),
    choice(say("The die shows"), facts.faces, state.roll, roll, "die"),
    el("p", { class: turn ? "notice small rolled" : "muted small", role: "status" }, turn?.duty ?? say("With a real die, tap the face that it shows.")),
    turn && moves(state, turn, hints, journal));
}
