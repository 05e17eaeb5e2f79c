// The second step: one question at a time, about one tile or one figure, answered by pictures.

import { boardOf } from "../../board/board.js";
import { CELLS, SPOTS } from "../../board/geometry.js";
import { button, el } from "../../dom.js";
import { emblem } from "../../players.js";
import { say, sayN } from "../../words.js";
import { gistOf } from "../footing.js";
import { pickHandTile } from "../hands/deck.js";
import { go, goOn } from "../route.js";
import { calmBoard, face, sceneOf, worded } from "../showing.js";
import { post, send, view } from "../store.js";

/**
 * @typedef {import("../types.js").Doubt} Doubt
 * @typedef {import("../types.js").Answer} Answer
 */

/** With more answers than this, each is only its picture. */
const MOST_CAPTIONED = 4;

/** @type {(doubt: Doubt, change: {type: string, answer?: number}) => Promise<void>} */
async function reply(doubt, change) {
  const gist = gistOf(doubt);
  const call = () => post({ ...change, doubt: view.doubts.findIndex((each) => gistOf(each) === gist) });
  if ((await send({ type: "answer", gist }, call, view)) && !nextDoubt()) goOn();
}

const nextDoubt = () =>
  view.doubts.find((doubt) => doubt.to_ask) ??
  (view.confirmed ? view.doubts.find((doubt) => doubt.passed_over && doubt.about !== "photo") : undefined);

/** @param {Doubt} doubt */
const isAboutTile = (doubt) => CELLS.includes(doubt.about) || doubt.hand_tile !== null;

/** @type {(doubt: Doubt, answer: Answer) => unknown} */
function pictureOf(doubt, { tile, figures }) {
  if (isAboutTile(doubt)) return face(tile);
  const spots = new Set(doubt.answers.flatMap((each) => each.figures.map(({ spot }) => spot)));
  if (!figures.length) return null;
  if (spots.size === 1 || figures.length > 1) return emblem(figures[0].colour, view.players);
  return boardOf(sceneOf({ visitors: figures, lit: figures }));
}

/** @type {(doubt: Doubt, answer: Answer, index: number) => HTMLElement} */
function answerButton(doubt, answer, index) {
  const picture = pictureOf(doubt, answer);
  const bare = isAboutTile(doubt) && answer.tile;
  const caption = !bare && (!picture || doubt.answers.length <= MOST_CAPTIONED || !answer.tile);
  const onclick = () => reply(doubt, { type: "answer", answer: index });
  return button(
    { class: "answer", "data-answer": index, "aria-label": answer.label, onclick },
    picture,
    caption && el("span", {}, worded(answer.parts)),
    answer.also.map((parts) => el("small", {}, worded(parts))),
  );
}

/** @param {Doubt} doubt */
function somethingElse({ about, hand_tile }) {
  const colour = about.replace(/^\w+ /, "");
  if (hand_tile !== null) pickHandTile(colour, hand_tile);
  else if (about.startsWith("hand ")) go("whose", colour);
  else go("garden", about.startsWith("visitors ") ? colour : about);
}

/** @param {Doubt} doubt */
function shown({ about, picture }) {
  const onBoard = CELLS.includes(about) || SPOTS.includes(about);
  const lit = view.visitors.filter(({ colour }) => about === `visitors ${colour}`);
  if (!picture || lit.length) return calmBoard({ rings: onBoard ? [about] : lit.map(({ spot }) => spot) });
  const ring = onBoard && el("i", { class: CELLS.includes(about) ? "square" : "round" });
  return el(
    "div",
    { class: "cut-out" },
    el("img", { src: picture, alt: say("The part of the photo in question") }),
    ring,
  );
}

/** @returns {import("../types.js").Screen} */
export function questionScreen() {
  const doubt = nextDoubt();
  if (!doubt) {
    const next = button({ class: "primary big", "data-key": "next", onclick: goOn }, say("Go on"));
    return { title: say("No questions are left"), picture: calmBoard(), body: next };
  }
  const left = view.doubts.filter((each) => each.to_ask).length;
  const open = doubt.answers.length < 2;
  const other = { class: open && "primary big", "data-key": "else", onclick: () => somethingElse(doubt) };
  const asRead = () => reply(doubt, { type: "answer", answer: 0 });
  const pass = () => (doubt.passed_over ? goOn() : reply(doubt, { type: "pass" }));
  const down = CELLS.includes(doubt.about) && !view.garden[doubt.about];
  const answers = doubt.answers.map((answer, index) => answerButton(doubt, answer, index));
  return {
    title: worded(doubt.parts),
    picture: shown(doubt),
    body: [
      open ? button(other, say("Put it right")) : el("div", { class: "answers" }, answers),
      el(
        "div",
        { class: "row even" },
        open
          ? button({ "data-answer": 0, onclick: asRead }, down ? say("It is face down") : say("It is right as it is"))
          : button(other, say("Something else")),
        button({ class: "quiet", "data-key": "pass", onclick: pass }, say("Can't tell")),
      ),
      left > 1 &&
        el("p", { class: "muted small" }, sayN("{count} question is left", "{count} questions are left", left)),
    ],
  };
}
