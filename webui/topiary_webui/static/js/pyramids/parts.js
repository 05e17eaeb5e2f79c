// What both pages are built from.

import { button, byId, el, fill, icon } from "../dom.js";
import { reporting, showError } from "../messages.js";
import { onPhotos } from "../photos.js";
import { once } from "../taps.js";
import { say, sayN } from "../words.js";

export const facts = JSON.parse(byId("facts").textContent);

/** Run async steps one after another, so that quick taps each start from the last one's result. */
export function inTurn() {
  let last = Promise.resolve();
  return (step) => (last = last.then(reporting(step)));
}

/** Hand each photo to `read` in turn. A refusal names its file, and costs the others nothing. */
export function takePhotos(read) {
  const queue = inTurn();
  const take = (files) => queue(async () => {
    const refusals = [];
    for (const [place, file] of files.entries()) {
      await read(file, place).catch((error) => refusals.push(say("{file}: {message}", { file: file.name, message: error.message })));
    }
    if (refusals.length) showError(refusals.join(" "));
    else byId("title").scrollIntoView({ block: "nearest" });
  });
  onPhotos(byId("capture"), take);
  byId("sample").addEventListener("click", reporting(once(async () => {
    const picture = await fetch(byId("example").querySelector("img").src);
    await take([new File([await picture.blob()], "sample.jpg")]);
  })));
}

/** Resolve to the value that `dialog` is closed with, which is "" if the person backs out. */
export const answerTo = (dialog) => new Promise((resolve) => {
  dialog.addEventListener("close", () => resolve(dialog.returnValue));
});

export function showCard(id, shown, ...content) {
  byId(id).hidden = !shown;
  fill(byId(id), shown && content);
}

/** While `unsure`, nobody is crowned. */
export function showResult(shown, { verdict, winners }, unsure, ...content) {
  const won = winners.length > 0 && !unsure;
  byId("result").classList.toggle("won", won);
  showCard("result", shown,
    el("h2", { class: "headline" }, won && icon("crown"), verdict),
    winners.length > 0 && unsure && el("p", { class: "notice warn small" }, say("This is not final until the questions above are answered.")),
    content);
}

export const cutOut = (picture) => picture && el("img", { class: "cut-out", src: picture, alt: say("As photographed") });

/** The first of `count` questions: its cut-out, its drawn answers, and buttons for anything else. */
export function showQuestion(count, { message, picture }, answers, others) {
  showCard("doubts", true,
    el("h2", {}, sayN("One thing to check", "{count} things to check", count)),
    el("p", {}, message), cutOut(picture),
    answers.length > 0 && el("div", { class: "options" }, answers), el("div", { class: "row" }, others));
}

export const tile = (attributes, ...content) => button({ ...attributes, class: `tile ${attributes.class ?? ""}` }, content);

/** A button for each `[value, label]`, of which `chosen` is pressed. */
export const choice = (name, labelled, chosen, onPick, kind = "choices") =>
  el("div", { class: kind, role: "group", "aria-label": name }, labelled.map(([value, label]) =>
    button({ "aria-pressed": value === chosen, "data-key": `${name} ${value}`, onclick: () => onPick(value) }, label)));
