// The IceTowers page: towers from photos or by taps, and who they go to.

import { openDialog } from "../dialog.js";
import { button, byId, capital, el, fill, icon } from "../dom.js";
import { uploadWithProgress } from "../messages.js";
import { drawTower, named } from "./drawing.js";
import { keepTable, showCard, showQuestion, showResult, takePhotos, tile } from "./table.js";
import { editTower } from "./tower-editor.js";

const texts = (state) => state.towers.map((tower) => tower.text);
let shown = { state: { towers: [], complaints: [] }, view: { scores: [] } };

const inPlay = () => shown.view.scores.map((score) => score.colour).sort();

/** No text removes the tower. */
const setTower = (index, text) => change(({ towers }) => {
  if (text) Object.assign(towers[index], { text, doubt: null });
  else towers.splice(index, 1);
});

const edit = (index) => editTower(
  { title: `Tower ${index + 1}`, tower: shown.view.towers[index], picture: shown.state.towers[index].picture, inPlay: inPlay() },
  (text) => setTower(index, text));

const add = () => editTower({ title: "A new tower", inPlay: inPlay() }, (text) => change(({ towers }) => towers.push({ text })));

function showDoubt({ towers, complaints }) {
  const index = towers.findIndex((tower) => tower.doubt);
  const count = towers.filter((tower) => tower.doubt).length + complaints.length;
  if (!count) return showCard("doubts", false);
  if (index < 0) return showQuestion(count, { message: complaints[0] }, [], button({ onclick: () => change((next) => next.complaints.shift()) }, "Leave it"));
  const { doubt, picture } = towers[index];
  const answers = doubt.choices.map((tower) => tile({ onclick: () => setTower(index, tower.text) }, drawTower(tower), el("span", { "aria-hidden": true }, tower.text)));
  return showQuestion(count, { message: `Which of these is tower ${index + 1}?`, picture }, answers, [
    button({ onclick: () => edit(index) }, icon("pencil"), "Something else"),
    button({ onclick: () => setTower(index, "") }, icon("bin"), "Not a tower"),
  ]);
}

const scoreTable = (scores) => el("table", {},
  el("thead", {}, el("tr", {}, ["Player", "Total"].map((title) => el("th", { scope: "col" }, title)))),
  el("tbody", {}, scores.map(({ colour, total }) => el("tr", {}, el("th", { scope: "row" }, named(colour)), el("td", {}, total)))));

function show(state, view) {
  shown = { state, view };
  const any = view.towers.length > 0;
  const towerTile = (tower, index) => el("li", {},
    tile({ class: state.towers[index].doubt ? "unsure" : "", "data-key": `tower ${index}`, onclick: () => edit(index) },
      drawTower(tower), el("span", { class: "muted" }, `Tower ${index + 1}`), `${capital(tower.owner)} ${tower.worth}`));
  showDoubt(state);
  showResult(any, view, scoreTable(view.scores), view.warnings.map((warning) => el("p", { class: "notice warn small" }, warning)));
  showCard("towers", any, el("div", {}, el("h2", {}, "The towers"), el("p", { class: "muted small" }, "Tap a tower to correct it.")),
    el("ol", { class: "plain options towers" }, view.towers.map(towerTile)));
}

/** Resolve to "add", "replace", or "" if the person backs out. */
const addOrReplace = () => new Promise((resolve) => {
  const dialog = openDialog("More towers, or a new photo of the same?", el("div", { class: "row" },
    button({ class: "primary", onclick: () => dialog.close("add") }, "Add to the table"),
    button({ onclick: () => dialog.close("replace") }, "Replace the table")));
  dialog.addEventListener("close", () => resolve(dialog.returnValue));
});

const change = keepTable("icetowers", shown.state, (state) => ({ towers: texts(state) }), show);
fill(byId("by-hand"), button({ "data-key": "add", onclick: add }, icon("plus"), "Add a tower"));

let plan;
takePhotos(async (file, place) => {
  if (place === 0) plan = shown.state.towers.length ? await addOrReplace() : "add";
  if (!plan) return;
  const known = plan === "add" ? texts(shown.state) : [];
  const { towers, complaints } = await uploadWithProgress("/api/icetowers/photo", { photo: file, known });
  await change((state) => {
    if (plan === "replace") Object.assign(state, { towers: [], complaints: [] });
    state.towers.push(...towers);
    state.complaints.push(...complaints);
  });
  plan = "add";
});
