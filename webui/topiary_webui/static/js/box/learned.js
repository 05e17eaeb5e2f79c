// A box's lessons, each told by where it came from, its date and its pictures.

import { agree } from "../dialog.js";
import { button, byId, el, fill } from "../dom.js";
import { allOf, dateText, say, sayN } from "../words.js";
import { box, edit } from "./store.js";

export const strip = (pictures) => el("div", { class: "strip" }, pictures.map((src) => el("img", { src, alt: "", loading: "lazy" })));

function titleOf({ kind, page, players, source }) {
  if (kind === "sheet") return say("A sheet of tiles");
  if (kind === "table") return source;
  if (!page) return say("A game that is not in History");
  return el("a", { href: page }, players.length ? say("A game of {names}", { names: allOf(players) }) : say("A game"));
}

function lessonItem(lesson) {
  const { number, pictures } = lesson;
  const [set, date] = [box.name, dateText(lesson.taught, { dateStyle: "medium", timeStyle: "short" })];
  const loss = () => [el("p", {}, say("Its pictures go from the box, and so do the names that it gave. No game is changed.")), strip(pictures)];
  const forget = async () => (await agree(say("Forget this lesson?"), loss(), say("Forget it"))) && edit({ type: "forget", set, lesson: number });
  return el("li", { class: "lesson" },
    el("div", { class: "row spread" },
      el("span", { class: "about" }, el("strong", {}, titleOf(lesson)),
        el("span", { class: "muted small" }, sayN("Lesson {number}, {date}: {count} tile", "Lesson {number}, {date}: {count} tiles", lesson.tiles, { number, date }))),
      button({ class: "quiet danger", "aria-label": say("Forget lesson {number}", { number }), onclick: forget }, say("Forget"))),
    strip(pictures));
}

export function drawLessons() {
  byId("lessons").hidden = !box.lessons.length;
  fill(byId("lessons"), el("h2", {}, say("Lessons")), el("ul", { class: "plain" }, box.lessons.toReversed().map(lessonItem)));
}
