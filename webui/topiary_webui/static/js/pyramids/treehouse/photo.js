// A photo of the table: what it adds, what it changes, and whether that was a legal move.

import { request } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { button, byId, el } from "../../dom.js";
import { uploadWithProgress } from "../../messages.js";
import { allOf, colourName, say } from "../../words.js";
import { named } from "../drawing.js";
import { answerTo, facts } from "../parts.js";
import { figure } from "./board.js";
import { caseOf, rulingNotice } from "./dispute.js";
import { AS_THE_HOUSE, HOUSE, ask, endTurn, find, put, recolour } from "./table.js";

/** The House takes the colour that it has in the photo, unless that is a player's. */
function nameOnTable(state, meaning, colour) {
  return colour === meaning.house_colour && find(state, colour) ? HOUSE : colour;
}

const newcomers = (state, meaning) => Object.keys(meaning.trios).filter((colour) => colour !== meaning.house_colour && !find(state, colour));

/** Take the photo's trios of those `colours` on to the table, with its doubts about them. */
function take(state, read, meaning, colours = Object.keys(meaning.trios)) {
  const fresh = Math.max(0, ...state.trios.map((trio) => trio.photo ?? 0)) + 1;
  const photo = state.begun ? AS_THE_HOUSE : find(state, meaning.same_side[0])?.photo ?? fresh;
  const names = Object.fromEntries(colours.map((colour) => [colour, nameOnTable(state, meaning, colour)]));
  if (meaning.house_colour in names) recolour(state, HOUSE, names[meaning.house_colour]);
  const unchanged = colours.filter((colour) => find(state, names[colour])?.pattern === meaning.trios[colour]
    && !state.doubts.some((doubt) => doubt.colour === names[colour]));
  for (const trio of read.trios.filter(({ colour }) => colour in names)) {
    put(state, { ...trio, colour: names[trio.colour], pattern: meaning.trios[trio.colour], photo });
  }
  const isOpen = ({ colour }) => !colour || (colour in names ? !unchanged.includes(colour) : !find(state, colour) && !(colour in meaning.trios));
  const turned = (pattern) => (meaning.mirrored ? facts.trios[pattern].mirrored : pattern);
  const doubts = read.doubts.filter(isOpen).map((doubt) => ({ ...doubt, colour: names[doubt.colour] ?? doubt.colour, choices: doubt.choices.map(turned) }));
  state.doubts = [...new Map([...state.doubts, ...doubts].map((doubt) => [JSON.stringify(doubt), doubt])).values()];
}

function heading(meaning) {
  if (meaning.house_colour) return say("With the {colour} trio as the House", { colour: colourName(meaning.house_colour) });
  return say("As photographed");
}

function describe(state, meaning) {
  const { changed, ruling, mover } = meaning;
  const missing = state.trios.filter(({ colour }) => colour !== HOUSE && !(colour in meaning.trios));
  return [
    el("h3", {}, meaning.mirrored && !meaning.house_colour ? say("Mirrored, as it was taken from the other side") : heading(meaning)),
    meaning.mirrored && meaning.house_colour && el("p", {}, say("Mirrored, as it was taken from the other side")),
    changed.map(({ colour, before, after }) => el("div", {},
      el("strong", {}, colour === state.house ? say("The House") : named(colour)),
      el("div", { class: "pair" }, figure(before, colour, say("Before")), figure(after, colour, say("In the photo"))))),
    newcomers(state, meaning).map((colour) => el("div", { class: "alone" },
      figure(meaning.trios[colour], colour, say("A new player: {colour}", { colour: colourName(colour) })))),
    !changed.length && el("p", {}, say("No trio on the table has changed.")),
    ruling && (state.begun || mover) && rulingNotice(ruling),
    state.begun && missing.length > 0 && el("p", { class: "muted small" },
      say("Not found in the photo: {colours}.", { colours: allOf(missing.map(({ colour }) => colourName(colour))) })),
  ];
}

/** Resolve to `[how, meaning]`, where `how` is "play", "use", "add", "new", or "" to leave the table as it is. */
async function askWhich(state, meanings) {
  const answer = (how, index, label, kind) => button({ class: kind, onclick: () => dialog.close(`${how} ${index}`) }, label);
  const onlyNew = meanings[0].changed.length > 0 && newcomers(state, meanings[0]).length > 0;
  const dialog = openDialog(state.begun ? say("What has changed") : say("How does this photo fit the table?"),
    meanings.map((meaning, index) => el("section", { class: "meaning stack" }, describe(state, meaning), el("div", { class: "row even" },
      meaning.mover && answer("play", index, say("Play it as {colour}'s move", { colour: colourName(meaning.mover) }), "primary"),
      answer("use", index, meaning.changed.length ? say("Correct the table to this") : say("Use this"))))),
    onlyNew && answer("add", 0, say("Add only the new trios")),
    answer("new", 0, say("Start a new game")),
    button({ onclick: () => dialog.close() }, say("Keep the table as it is")));
  const [how, index] = (await answerTo(dialog)).split(" ");
  return [how, meanings[index]];
}

/** Whether the photo has a House of its own, or a whole table without this one's. */
function mayBeAnotherGame(state, { trios }) {
  const strangers = trios.filter(({ colour }) => !find(state, colour));
  if (!state.house || state.house === HOUSE || trios.some(({ colour }) => colour === state.house)) return false;
  return strangers.some(({ colour }) => facts.opaque.includes(colour)) || (strangers.length > 1 && strangers.length === trios.length);
}

function askIfNew(state) {
  const answer = (value, label, kind) => button({ class: kind, onclick: () => dialog.close(value) }, label);
  const dialog = openDialog(say("Is this a new game?"),
    el("p", {}, say("The table here has a {colour} House, and the photo does not show it.", { colour: colourName(state.house) })),
    el("div", { class: "row even" }, answer("new", say("Start a new game"), "primary"), answer("same", say("It is the same game"))));
  return answerTo(dialog);
}

export async function readPhoto(file, journal) {
  const read = await uploadWithProgress("/api/treehouse/photo", { photo: file });
  const which = mayBeAnotherGame(journal.now(), read) ? await askIfNew(journal.now()) : "same";
  if (which === "new") await journal.beginWith(() => {});
  if (which) await fit(read, journal);
}

async function fit(read, { beginWith, change, now }) {
  const state = now();
  const seen = read.trios.map(({ colour, pattern }) => ({ colour, pattern, choices: read.doubts.find((doubt) => doubt.colour === colour)?.choices }));
  const { meanings } = await request("POST", "/api/treehouse/changes", { ...ask(state), seen });
  const adds = newcomers(state, meanings[0]).length > 0;
  const plain = meanings.length === 1 && !meanings[0].changed.length && !(state.begun && adds);
  const [how, meaning] = plain ? ["use", meanings[0]] : await askWhich(state, meanings);
  if (!how) return;
  if (how === "new") return beginWith(() => {}).then(() => fit(read, { beginWith, change, now }));
  const [moved] = meaning.changed;
  const entry = how === "play" ? { kind: "seen", by: meaning.mover, colour: moved.colour, pattern: moved.after, face: state.roll, ...caseOf(state, meaning.mover, moved.colour) } : { kind: moved || adds ? "photo" : "same" };
  await change((next) => {
    take(next, read, meaning, how === "add" ? newcomers(next, meaning) : undefined);
    if (how === "play") endTurn(next, meaning.mover, meaning.next, meaning.wins);
    if (!next.house) next.roller = next.roll = null; // a black or white trio may be about to become it
  }, (state.begun || how === "play") && entry);
  if (plain && state.begun) byId("notes").prepend(el("li", { class: "notice", role: "status" }, say("A photo showed that nothing had changed.")));
}
