// What both pages do with their table: keep it over a reload, have the server judge it, and undo.

import { request } from "../api.js";
import { button, byId, capital, el, fill, icon } from "../dom.js";
import { clearError, reporting, showError } from "../messages.js";
import { onPhotos } from "../photos.js";
import { cutOut } from "./drawing.js";

export const facts = JSON.parse(byId("facts").textContent);

/** A state of another shape gets the next version, and must still open those stored under this one. */
const storageKey = (game) => `topiary-${game}-v1`;

/** Run async steps one after another, so that quick taps each start from the last one's result. */
export function inTurn() {
  let last = Promise.resolve();
  return (step) => (last = last.then(reporting(step)));
}

/**
 * Return `change(edit)`, which hands `edit` a copy of the state and resolves to whether the server
 * accepted the result. `ask(state)` is the request's body, and `show(state, view)` draws the page.
 */
export function keepTable(game, empty, ask, show) {
  const [past, queue] = [[], inTurn()];
  let state = empty;

  async function become(next, remember) {
    const view = await request("POST", `/api/${game}`, ask(next));
    remember?.();
    state = next;
    show(state, view);
    byId("undo").hidden = !past.length;
    byId("clear").hidden = JSON.stringify(state) === JSON.stringify(empty);
    try {
      localStorage.setItem(storageKey(game), JSON.stringify(state));
    } catch {
      showError("This browser can't keep the table, so a reload will lose it.");
    }
    return true;
  }

  const change = (edit) => queue(async () => {
    const next = structuredClone(state);
    await edit(next);
    clearError();
    return become(next, () => past.push(state));
  });

  byId("undo").addEventListener("click", () => queue(() => past.length && become(past.at(-1), () => past.pop())));
  byId("clear").addEventListener("click", () => change((next) => Object.assign(next, structuredClone(empty))));
  queue(async () => {
    await become(structuredClone(stored(game) ?? empty)).catch((error) => {
      if (error.status === 0) throw error;
      return become(structuredClone(empty));
    });
  });
  return change;
}

function stored(game) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(game)));
  } catch {
    return null;
  }
}

/** Hand each photo to `read` in turn. A refusal names its file, and costs the others nothing. */
export function takePhotos(read) {
  onPhotos(byId("capture"), async (files) => {
    const refusals = [];
    for (const file of files) {
      await read(file, files.indexOf(file)).catch((error) => refusals.push(`${file.name}: ${error.message}`));
    }
    if (refusals.length) showError(refusals.join(" "));
  });
}

export function showCard(id, shown, ...content) {
  byId(id).hidden = !shown;
  fill(byId(id), shown && content);
}

export function showResult(shown, { verdict, winners }, ...content) {
  byId("result").classList.toggle("won", winners.length > 0);
  showCard("result", shown, el("h2", { class: "headline" }, winners.length > 0 && icon("crown"), capital(verdict)), content);
}

/** The first of `count` questions: its cut-out, its drawn answers, and buttons for anything else. */
export function showQuestion(count, { message, picture }, answers, others) {
  showCard("doubts", true,
    el("h2", {}, count > 1 ? `${count} things to check` : "One thing to check"),
    el("p", {}, message), cutOut(picture),
    answers.length > 0 && el("div", { class: "options" }, answers), el("div", { class: "row" }, others));
}

export const tile = (attributes, ...content) => button({ ...attributes, class: `tile ${attributes.class ?? ""}` }, content);
