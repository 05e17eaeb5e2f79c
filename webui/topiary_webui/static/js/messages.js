// The sign of progress and the error message that float over every page.

import { upload } from "./api.js";
import { button, byId, el, fill, icon } from "./dom.js";
import { say } from "./words.js";

export const clearError = () => fill(byId("alert"));

/** `wayOn` is a button for what to do next. */
export function showError(message, wayOn = null) {
  const close = button({ class: "quiet", "aria-label": say("Close this message"), onclick: clearError }, icon("close"));
  fill(byId("alert"), el("div", { class: "notice bad" }, el("div", { class: "row" }, el("span", {}, message), wayOn), close));
}

/** Show `label` and a bar while `work(bar)` runs. */
export async function busy(label, work) {
  const bar = el("progress", { "aria-label": label });
  clearError();
  fill(byId("progress"), el("div", { class: "notice" }, label, bar));
  try {
    return await work(bar);
  } finally {
    fill(byId("progress"));
  }
}

/** Upload with a bar that fills as the photo goes, then runs free while it is read. */
export const uploadWithProgress = (url, fields, label = say("Reading the photo…")) =>
  busy(label, (bar) => upload(url, fields, (part) => (part < 1 ? (bar.value = part) : bar.removeAttribute("value"))));

/** Wrap an async handler so that its failure is shown. */
export const reporting = (handler) => async (...values) => {
  try {
    return await handler(...values);
  } catch (error) {
    showError(error.message);
  }
};
