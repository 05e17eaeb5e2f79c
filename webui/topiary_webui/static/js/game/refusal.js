// A photo that was not read, and the ways on from there.

import { address } from "../address.js";
import { button, el } from "../dom.js";
import { say } from "../words.js";
import { openCorners, sendCorners } from "./corners.js";
import { view } from "./store.js";

export function refusal() {
  const { corners } = view.photo;
  return el("div", { class: "question" },
    el("div", { class: "cut-out" }, el("img", { src: view.thumbnail, alt: say("The photo") })),
    el("h1", { class: "asked" }, say("Not scored")),
    el("p", { class: "answers" }, view.problem),
    el("div", { class: "row even answers" },
      corners && button({ class: "primary", onclick: () => sendCorners(corners, { insist: true }) }, say("It is Topiary: read it anyway")),
      button({ class: corners ? "" : "primary", "data-key": "corners", onclick: () => openCorners() }, say("Mark the corners")),
      button({ "data-key": "by hand", onclick: () => openCorners({ byHand: true }) }, say("Enter by hand over the photo")),
      el("a", { class: "button quiet", href: address("/") }, say("Try another photo"))));
}
