// Putting a trio right: by answering a question about it, or in its editor.

import { button, el, icon } from "../../dom.js";
import { colourName, say } from "../../words.js";
import { drawTrio, named, written } from "../drawing.js";
import { choice, facts, showCard, showQuestion, tile } from "../parts.js";
import { editTrio } from "./editor.js";
import { AS_THE_HOUSE, HOUSE, correct, find, makeHouse, put, recolour, remove } from "./table.js";

export function correctTrio(colour, { change, now }) {
  const state = now();
  const trio = find(state, colour);
  const title = colour === state.house ? say("The House") : say("{Colour}'s trio", { colour: colourName(colour) });
  const doubted = state.doubts.some((doubt) => doubt.colour === colour);
  const onDone = (pattern) => (pattern === trio?.pattern && !doubted)
    || change((next) => correct(next, colour, pattern), state.begun && { kind: "corrected", colour, pattern });
  const free = facts.colours.filter((each) => !find(state, each)).map((each) => [each, named(each)]);
  editTrio({ pattern: facts.tree, ...trio, colour, title }, onDone, (finish) => trio && [
    el("div", { class: "row" },
      colour !== state.house && button({ onclick: () => finish(() => change((next) => makeHouse(next, colour))) }, say("Make it the House")),
      button({ class: "danger", onclick: () => finish(() => change((next) => remove(next, colour))) }, icon("bin"), say("Remove"))),
    colour !== HOUSE && el("details", {}, el("summary", {}, say("Wrong colour?")),
      choice(say("Colour"), free, null, (to) => finish(() => change((next) => recolour(next, colour, to))))),
  ]);
}

/** The photos' doubts come first, then each trio that would match from the other side. */
export function showDoubt(state, view, journal) {
  const mirrors = view.players.filter((player) => player.matches_mirrored);
  const count = state.doubts.length + mirrors.length;
  if (!count) return showCard("doubts", false);
  const colour = (state.doubts[0] ?? mirrors[0]).colour;
  const picture = find(state, colour)?.picture;
  const answer = (pattern, label, more) =>
    tile({ "data-pattern": pattern, onclick: () => journal.change((next) => put(next, { colour, pattern, ...more })) }, drawTrio(pattern, colour), label);

  if (!state.doubts.length) {
    const message = say("{Colour} would match the House if seen from the other side. Which way round is it?", { colour: colourName(colour) });
    const sameSide = { photo: AS_THE_HOUSE };
    return showQuestion(count, { message, picture },
      [answer(mirrors[0].pattern, say("As it is"), sameSide), answer(view.house.pattern, say("Mirror it"), sameSide)]);
  }
  const answers = state.doubts[0].choices.map((pattern) => answer(pattern, written(pattern)));
  return showQuestion(count, { message: view.said[0], picture }, answers, [
    colour && button({ onclick: () => correctTrio(colour, journal) }, icon("pencil"), answers.length ? say("Something else") : say("Enter it")),
    !answers.length && button({ onclick: () => journal.change((next) => next.doubts.shift()) }, say("Leave it")),
  ]);
}
