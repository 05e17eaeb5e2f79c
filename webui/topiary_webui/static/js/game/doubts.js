// One question at a time, with its cut-out of the photo and the likely answers.

import { button, byId, capital, el, fill } from "../dom.js";
import { openCorners } from "./corners.js";
import { cells } from "./places.js";
import { pick } from "./selection.js";
import { edit, view } from "./store.js";
import { face } from "./tiles.js";
import { swatch } from "./words.js";

const section = byId("doubts");

// Looked up when its turn comes, so that a double tap can't answer the next question too.
const answer = (doubt, choice) => edit(() => {
  const place = view.doubts.findIndex((each) => each.about === doubt.about && each.message === doubt.message);
  return place < 0 ? null : { type: "answer", doubt: place, answer: choice };
});

/** The way to an answer that is not among the likely ones. */
function otherAnswer({ about }) {
  const visitor = view.visitors.find(({ spot }) => spot === about);
  const show = (id, choice) => () => {
    byId(id).scrollIntoView({ block: "start" });
    pick(choice);
  };
  if (about === "photo") return view.photo && button({ onclick: openCorners }, "Adjust the corners");
  if (about.startsWith("hand ")) return button({ onclick: show("hands") }, "Pick the tiles");
  if (about.startsWith("visitors ")) return button({ onclick: show("board") }, "Show the garden");
  const choice = cells[about] ? { cell: about } : visitor ? { visitor } : { spots: [about] };
  return button({ class: "quiet", onclick: show("board", choice) }, "Something else");
}

function question(doubt) {
  const choices = doubt.answers.map(({ label, tile, colour }, choice) =>
    button({ "data-key": `answer ${choice}`, onclick: () => answer(doubt, choice) }, tile && face(tile), colour && swatch(colour), capital(label)));
  return [
    doubt.picture && el("img", { src: doubt.picture, alt: `The photo at ${doubt.about}` }),
    el("div", {},
      el("p", { class: "eyebrow" }, view.doubts.length > 1 ? `${view.doubts.length} things to check` : "One thing to check"),
      el("h2", {}, doubt.message)),
    el("div", { class: "row even answers" },
      choices.length ? choices : button({ "data-key": "answer 0", onclick: () => answer(doubt, 0) }, "It is right as shown"),
      otherAnswer(doubt)),
  ];
}

const unread = () => [
  el("img", { src: view.thumbnail, alt: "The photo" }),
  el("div", {}, el("p", { class: "eyebrow" }, "Not scored"), el("h2", {}, view.problem)),
  el("div", { class: "row even answers" },
    button({ class: "primary", "data-key": "corners", onclick: openCorners }, "Mark the corners"),
    el("a", { class: "button", href: "/" }, "Try another photo"),
    el("a", { class: "button quiet", href: "#board" }, "Enter by hand")),
];

export function drawDoubts() {
  section.hidden = !view.problem && !view.doubts.length;
  byId("result").hidden = Boolean(view.problem);
  fill(section, view.problem ? unread() : view.doubts.length > 0 && question(view.doubts[0]));
}
