// The IceTowers page: towers from photos or by taps, and who they go to.

import { button, byId, el, icon } from "../../dom.js";
import { colourName, say } from "../../words.js";
import { bookButton } from "../book.js";
import { drawTower, named, towerText } from "../drawing.js";
import { keepJournal } from "../journal.js";
import { showCard, showQuestion, showResult, takePhotos, tile } from "../parts.js";
import { editTower } from "./editor.js";
import { photoReader } from "./photo.js";

const EMPTY = { towers: [], complaints: [], names: {} };

let shown = { towers: [], scores: [] };

const inPlay = () => shown.scores.map((score) => score.colour).sort();
const titleOf = (index) => say("Tower {number}", { number: index + 1 });

/** `said` has the advice that goes with the first question, if any does. */
function ask({ towers, complaints }) {
  const doubted = towers.find((tower) => tower.doubt);
  return { towers: towers.map((tower) => tower.text), said: [doubted ? doubted.doubt.advice : complaints[0]].filter(Boolean) };
}

/** No text removes the tower. */
const setTower = (index, text) => journal.change(({ towers }) => {
  if (text) Object.assign(towers[index], { text, doubt: null });
  else towers.splice(index, 1);
});

const edit = (index) => editTower(
  { title: titleOf(index), tower: shown.towers[index], picture: journal.now().towers[index].picture, inPlay: inPlay() },
  (text) => setTower(index, text));

function showDoubt({ towers, complaints }, [advice]) {
  const index = towers.findIndex((tower) => tower.doubt);
  const count = towers.filter((tower) => tower.doubt).length + complaints.length;
  if (!count) return showCard("doubts", false);
  if (index < 0) return showQuestion(count, { message: advice }, [], button({ onclick: () => journal.change((next) => next.complaints.shift()) }, say("Leave it")));
  const { doubt, picture } = towers[index];
  const answers = doubt.choices.map((tower) =>
    tile({ onclick: () => setTower(index, tower.text) }, drawTower(tower), el("span", { "aria-hidden": true }, towerText(tower.pieces))));
  const message = [say("Which of these is tower {number}?", { number: index + 1 }), advice && [" ", advice]];
  return showQuestion(count, { message, picture }, answers, [
    button({ onclick: () => edit(index) }, icon("pencil"), say("Something else")),
    button({ onclick: () => setTower(index, "") }, icon("bin"), say("Not a tower")),
  ]);
}

const scoreTable = (scores) => el("table", {},
  el("thead", {}, el("tr", {}, [say("Player"), say("Total")].map((title) => el("th", { scope: "col" }, title)))),
  el("tbody", {}, scores.map(({ colour, total }) => el("tr", {}, el("th", { scope: "row" }, named(colour)), el("td", {}, total)))));

function show(state, view) {
  shown = view;
  const any = view.towers.length > 0;
  const unsure = state.complaints.length > 0 || state.towers.some((tower) => tower.doubt);
  const towerTile = (tower, index) => el("li", {},
    tile({ class: state.towers[index].doubt ? "unsure" : "", "data-key": `tower ${index}`, onclick: () => edit(index) },
      drawTower(tower), el("span", { class: "muted" }, titleOf(index)), say("{Colour} {points}", { colour: colourName(tower.owner), points: tower.worth })));
  showDoubt(state, view.said);
  showResult(any, view, unsure, scoreTable(view.scores), view.warnings.map((warning) => el("p", { class: "notice warn small" }, warning)),
    !unsure && bookButton("icetowers", state, ask(state), view.scores.map((score) => score.colour), journal.amend));
  showCard("towers", any, el("div", {}, el("h2", {}, say("The towers")), el("p", { class: "muted small" }, say("Tap a tower to correct it."))),
    el("ol", { class: "plain options towers" }, view.towers.map(towerTile)));
}

const journal = keepJournal({ game: "icetowers", empty: EMPTY, parts: "towers", settings: ["names"], ask, show });

byId("add").addEventListener("click", () =>
  editTower({ title: say("A new tower"), inPlay: inPlay() }, (text) => journal.change(({ towers }) => towers.push({ text }))));
takePhotos(photoReader(journal));
