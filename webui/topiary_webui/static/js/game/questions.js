// A question, with its cut-out of the photo, the likely answers and all that each would change.

import { button, byId, el, fill } from "../dom.js";
import { say, sayN } from "../words.js";
import { fresh } from "./asking.js";
import { openCorners } from "./corners.js";
import { gistOf } from "./footing.js";
import { openHand } from "./hand-form.js";
import { refusal } from "./refusal.js";
import { correct } from "./selection.js";
import { sightMap } from "./sight-map.js";
import { edit, view } from "./store.js";
import { face, swatchFor, worded } from "./tiles.js";
import { isClaimed, isClaiming } from "./whose.js";

/** A hand from elsewhere is asked about beside its tiles. Nothing breaks in on "Whose is this?". */
const aboutTheTable = () =>
  (view.confirmed || isClaiming() ? [] : view.doubts.filter(({ place }) => !place.hand || isClaimed(place.hand)));

export const currentDoubt = () => aboutTheTable()[0];

export const handDoubt = (colour) => view.doubts.find((doubt) => doubt.place.hand === colour && !doubt.passed_over);

function answer(doubt, choice) {
  const asked = gistOf(doubt);
  return edit(() => ({ type: "answer", doubt: view.doubts.findIndex((each) => gistOf(each) === asked), answer: choice, asked }), view);
}

function showInGarden(choice) {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  byId("board").scrollIntoView({ block: "start" });
  correct(true, choice);
}

/** The way to an answer that is not among the likely ones. */
function otherAnswer({ place }) {
  const quiet = (onclick, label) => button({ class: "quiet", onclick }, label);
  if (place.photo) return view.photo && quiet(() => openCorners(), say("Adjust the corners"));
  if (place.hand) return quiet(() => openHand(place.hand), say("Pick the tiles"));
  if (place.visitors) return quiet(() => showInGarden(), say("Show the garden"));
  const visitor = view.visitors.find(({ spot }) => spot === place.spot);
  const choice = place.cell ? { cell: place.cell } : visitor ? { visitor } : { spots: [place.spot] };
  return quiet(() => showInGarden(choice), say("Something else"));
}

/** Cells are shown as they lie in the photo, unless a tile's own picture, or the cut-out, does that already. */
function pictured(parts, { place }) {
  const others = parts.some((part) => part.cell && part.cell !== place.cell);
  return worded(parts, { withCells: others && !parts.some((part) => part.species) });
}

function answerButton(doubt, { parts, also, tile }, choice) {
  const showsATile = parts.some((part) => part.species || part.cell);
  const { spot } = parts.find((part) => part.spot) ?? {};
  const colour = parts.find((part) => part.colour)?.colour ?? doubt.place.visitors;
  return button({ class: also.length || spot ? "long" : "", "data-answer": choice, onclick: () => answer(doubt, choice) },
    tile && !showsATile && face(tile), spot ? sightMap(spot, colour) : swatchFor(parts),
    el("span", {}, pictured(parts, doubt),
      also.map((effect) => el("small", { class: "also" }, say("Also: {change}", { change: worded(effect) })))));
}

function cutOut({ picture, place, about }) {
  const ringed = place.cell ? "on-tile" : place.spot ? "on-figure" : place.hand ? "wide" : "";
  const alt = place.cell || place.spot ? say("The photo at {place}", { place: place.cell ?? about.split(" ")[0] }) : say("The photo");
  return picture && el("div", { class: `cut-out ${ringed}` }, el("img", { src: picture, alt }));
}

/** `count` is how many questions are waiting, this one included. */
export function question(doubt, count = 1) {
  const answers = doubt.answers.map((each, choice) => answerButton(doubt, each, choice));
  return fresh(gistOf(doubt), el("div", { class: "question" },
    cutOut(doubt),
    el("div", { class: "asked" },
      el("p", { class: "eyebrow" }, sayN("One thing to check", "{count} things to check", count)),
      el("h2", {}, pictured(doubt.parts, doubt))),
    el("div", { class: "row even answers" },
      answers.length ? answers : button({ "data-answer": 0, onclick: () => answer(doubt, 0) }, say("It is right as shown")),
      otherAnswer(doubt))));
}

export function drawQuestions() {
  const section = byId("doubts");
  const doubts = aboutTheTable();
  section.hidden = !view.problem && !doubts.length;
  fill(section, view.problem ? refusal() : doubts.length > 0 && question(doubts[0], doubts.length));
}
