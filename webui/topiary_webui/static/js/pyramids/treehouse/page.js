// The Treehouse page: a whole game, from seating the players or a photo to the winner.

import { button, byId, el, fill, icon } from "../../dom.js";
import { say } from "../../words.js";
import { bookButton } from "../book.js";
import { keepJournal } from "../journal.js";
import { showResult, takePhotos } from "../parts.js";
import { showBoard, showHints } from "./board.js";
import { correctTrio, showDoubt } from "./corrections.js";
import { followTable } from "./dispute.js";
import { showLog } from "./log.js";
import { readPhoto } from "./photo.js";
import { seatPlayers } from "./seats.js";
import { EMPTY, addHouse, ask, playersOf, seat, upgrade } from "./table.js";
import { showTurn, turnPicker } from "./turn.js";

let redraw = () => {};

const playAgain = () => journal.beginWith((state, last) => {
  addHouse(state, last.house);
  for (const { colour } of playersOf(last)) seat(state, colour);
});

function showEnding(state, view) {
  const { house, players, winners } = view;
  const several = players.filter((player) => player.matches).length > 1;
  const unsure = state.doubts.some((doubt) => doubt.colour);
  const settled = winners.length > 0 && !unsure && (!several || state.roller);
  const photographed = !state.begun && state.trios.some((trio) => trio.picture);
  showResult(players.length > 0 && (winners.length > 0 || !house || photographed), view, unsure,
    !house && photographed && el("p", { class: "muted small" }, say("A white House on a white table, or a black one on a black table, may not show. Stand it on another colour.")),
    !house && button({ onclick: () => journal.change((next) => addHouse(next)) }, icon("plus"), say("Add the House")),
    several && turnPicker(say("Who rolled last?"), state, state.roller, journal),
    settled && el("div", { class: "row even" },
      bookButton("treehouse", state, ask(state), players.map((player) => player.colour), journal.amend),
      button({ onclick: playAgain }, say("Play again"))));
  byId("result").classList.toggle("brief", Boolean(house) && !winners.length);
}

function show(state, view, entries, began) {
  state.house = view.house?.colour ?? null; // once a lone black or white trio is the House, it stays so
  const hints = byId("show-hints").checked;
  const notes = view.said.slice(state.doubts.length ? 1 : 0);
  byId("game").hidden = !state.trios.length;
  byId("strict-wild").checked = state.strictWild;
  showDoubt(state, view, journal);
  showBoard(state, view, (colour) => correctTrio(colour, journal));
  showEnding(state, view);
  showTurn(state, view, hints, journal);
  fill(byId("notes"), notes.map((note) => el("li", {}, note)));
  showHints(hints, view);
  showLog(entries);
  followTable(state, entries, began);
  redraw = () => show(state, view, entries, began);
}

const journal = keepJournal({ game: "treehouse", empty: EMPTY, parts: "trios", settings: ["strictWild", "names"], upgrade, ask, show });

byId("seat").addEventListener("click", () => seatPlayers(journal));
byId("show-hints").addEventListener("change", () => redraw());
byId("strict-wild").addEventListener("change", async ({ target: { checked } }) => {
  await journal.amend({ strictWild: checked });
  redraw();
});
takePhotos((file) => readPhoto(file, journal));
