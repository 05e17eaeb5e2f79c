// The Treehouse page: trios from photos or by hand, the result, and the questions on the way.

import { openDialog } from "../dialog.js";
import { button, byId, capital, el, fill, icon } from "../dom.js";
import { uploadWithProgress } from "../messages.js";
import { followTable } from "./dispute.js";
import { drawTrio, named, pattern } from "./drawing.js";
import { facts, keepTable, showCard, showQuestion, showResult, takePhotos, tile } from "./table.js";
import { houseCard, playerCard } from "./trio-cards.js";
import { editTrio } from "./trio-editor.js";
import { choice, showTurn } from "./turn.js";

const HOUSE = "house";
const EMPTY = { trios: [], doubts: [], house: null, roll: null, roller: null };

const find = (state, colour) => state.trios.find((trio) => trio.colour === colour);
const colourOf = (doubt) => doubt.about.replace("trio ", "");

const ask = ({ trios, house, roll, roller }) =>
  ({ trios: trios.map(({ colour, pattern, photo }) => ({ colour, pattern, photo })), house, roll, roller });

function settle(state, colour) {
  state.doubts = state.doubts.filter((doubt) => colourOf(doubt) !== colour);
}

/** Add a trio, or change the one of that colour. */
function put(state, trio) {
  settle(state, trio.colour);
  if (find(state, trio.colour)) Object.assign(find(state, trio.colour), { note: null }, trio);
  else state.trios.push(trio);
}

function remove(state, colour) {
  settle(state, colour);
  state.trios = state.trios.filter((trio) => trio.colour !== colour);
  if (state.house === colour) state.house = null;
  if (state.roller === colour) state.roller = state.roll = null;
}

function makeHouse(state, colour) {
  if (state.house === HOUSE) remove(state, HOUSE);
  state.house = colour;
  if (state.roller === colour) state.roller = state.roll = null;
}

function recolour(state, from, to) {
  const [trio, house] = [find(state, from), state.house];
  remove(state, from);
  put(state, { ...trio, colour: to, note: null });
  if (house === from) state.house = to;
}

const setTrio = (colour, pattern) => change((state) => put(state, { colour, pattern }));
const freeColours = (state) => facts.colours.filter((colour) => !find(state, colour));

function edit(state, colour) {
  const trio = find(state, colour) ?? { colour, pattern: facts.tree.pattern };
  const title = colour === state.house ? "The House" : `${capital(colour)}'s trio`;
  editTrio({ ...trio, title }, ({ pattern }) => setTrio(colour, pattern), (dialog) => {
    const finish = (action) => async () => (await change(action)) && dialog.close();
    return [
      el("div", { class: "row" },
        colour !== state.house && find(state, colour) && button({ onclick: finish((next) => makeHouse(next, colour)) }, "Make it the House"),
        button({ class: "danger", onclick: finish((next) => remove(next, colour)) }, icon("bin"), "Remove")),
      colour !== HOUSE && find(state, colour) && el("details", {}, el("summary", {}, "Wrong colour?"),
        choice("Colour", freeColours(state), null, (to) => finish((next) => recolour(next, colour, to))(), named)),
    ];
  });
}

function addHouse(state) {
  put(state, { colour: HOUSE, pattern: facts.house.pattern });
  state.house = HOUSE;
}

function addPlayer(state) {
  const add = (colour) => change((next) => {
    if (!next.house) addHouse(next);
    put(next, { colour, pattern: facts.tree.pattern });
  });
  const dialog = openDialog("Which colour?", choice("Colour", freeColours(state), null, async (colour) => (await add(colour)) && dialog.close(), named));
}

function showDoubt(state) {
  const [doubt] = state.doubts;
  if (!doubt) return showCard("doubts", false);
  const colour = colourOf(doubt);
  const answers = doubt.choices.map((trio) => tile({ onclick: () => setTrio(colour, trio.pattern) }, drawTrio(trio, colour), pattern(trio)));
  return showQuestion(state.doubts.length, { ...doubt, picture: find(state, colour)?.picture }, answers, [
    doubt.about !== "photo" && button({ onclick: () => edit(state, colour) }, icon("pencil"), answers.length ? "Something else" : "Enter it"),
    !answers.length && button({ onclick: () => change((next) => next.doubts.shift()) }, "Leave it"),
  ]);
}

function show(state, view) {
  const { house, players } = view;
  state.house = house?.colour ?? null; // once a lone black or white trio is the House, it stays so
  const editing = ({ colour }) => [find(state, colour).note, () => edit(state, colour)];
  fill(byId("by-hand"),
    freeColours(state).length > 0 && button({ "data-key": "add", onclick: () => addPlayer(state) }, icon("plus"), "Add a trio"),
    !house && players.length > 0 && button({ onclick: () => change(addHouse) }, icon("plus"), "Add the House"));
  showDoubt(state);
  showResult(players.length > 0, view, !house && el("p", { class: "muted" }, "Add the House, or change a trio and make it the House."));
  fill(byId("trios"),
    players.map((player) => playerCard(player, house, ...editing(player), () => setTrio(player.colour, house.pattern))),
    house && houseCard(house, ...editing(house)));
  showTurn(view, state,
    (chosen) => change((next) => Object.assign(next, chosen)),
    (colour, pattern) => change((next) => {
      put(next, { colour, pattern, picture: null });
      next.roll = null;
    }));
  followTable(players.find(({ colour }) => colour === state.roller) ?? players[0], house);
}

const change = keepTable("treehouse", EMPTY, ask, show);

takePhotos(async (file) => {
  const { trios, doubts } = await uploadWithProgress("/api/treehouse/photo", { photo: file });
  await change((state) => {
    const photo = Math.max(0, ...state.trios.map((trio) => trio.photo ?? 0)) + 1;
    for (const trio of trios) put(state, { ...trio, photo });
    state.doubts = [...state.doubts.filter((old) => !doubts.some(({ message }) => message === old.message)), ...doubts];
    if (!state.house) state.roller = state.roll = null;
  });
});
