// A modal sheet with a title and a way out.

import { button, byId, el, icon } from "./dom.js";
import { clearError } from "./messages.js";
import { once } from "./taps.js";
import { say } from "./words.js";

let opened = 0;

export function openDialog(title, ...content) {
  const opener = document.activeElement?.dataset.key;
  const id = `dialog-title-${(opened += 1)}`;
  const close = button({ class: "quiet", "aria-label": say("Close"), onclick: () => dialog.close() }, icon("close"));
  const heading = el("div", { class: "row spread" }, el("h2", { id }, title), close);
  // Messages move in, as nothing outside a modal dialog can be seen or heard.
  const messages = byId("messages");
  const dialog = el("dialog", { "aria-labelledby": id }, el("div", { class: "stack" }, heading, content), messages);
  dialog.addEventListener("close", () => {
    if (dialog.contains(messages)) ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(messages);
    dialog.remove();
    if (opener) document.querySelector(`[data-key="${CSS.escape(opener)}"]`)?.focus({ preventScroll: true });
  });
  document.body.append(dialog);
  clearError();
  dialog.showModal();
  return dialog;
}

/** A form that hands its fields to `onSubmit`, once at a time, instead of leaving the page. */
export function form(attributes, onSubmit, ...content) {
  const submit = once(onSubmit);
  const onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(event.target));
  };
  return el("form", { ...attributes, onsubmit }, content);
}

/** Ask before something is lost. `loss` says what: a sentence, or elements. Resolves to the answer. */
export function agree(title, loss, yes, no = say("Keep it")) {
  return new Promise((resolve) => {
    const dialog = openDialog(title, el("div", {}, loss), el("div", { class: "row" },
      button({ class: "danger", onclick: () => dialog.close("yes") }, yes),
      button({ onclick: () => dialog.close() }, no)));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
