// A modal sheet with a title and a way out.

import { button, byId, el, icon } from "./dom.js";
import { clearError } from "./messages.js";

export function openDialog(title, ...content) {
  const opener = document.activeElement?.dataset.key;
  const close = button({ class: "quiet", "aria-label": "Close", onclick: () => dialog.close() }, icon("close"));
  const heading = el("div", { class: "row spread" }, el("h2", { id: "dialog-title" }, title), close);
  // Messages move in, as nothing outside a modal dialog can be seen or heard.
  const messages = byId("messages");
  const dialog = el("dialog", { "aria-labelledby": "dialog-title" }, el("div", { class: "stack" }, heading, content), messages);
  dialog.addEventListener("close", () => {
    if (dialog.contains(messages)) document.body.append(messages);
    dialog.remove();
    if (opener) document.querySelector(`[data-key="${CSS.escape(opener)}"]`)?.focus({ preventScroll: true });
  });
  document.body.append(dialog);
  clearError();
  dialog.showModal();
  return dialog;
}

/** A form that hands its fields to `onSubmit` instead of leaving the page. */
export function form(attributes, onSubmit, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(new FormData(event.target));
  };
  return el("form", { ...attributes, onsubmit }, content);
}

/** Resolve to whether the person agrees to something that can't be undone. */
export function agree(title, text, yes) {
  return new Promise((resolve) => {
    const dialog = openDialog(title, el("p", {}, text), el("div", { class: "row" },
      button({ class: "danger", onclick: () => dialog.close("yes") }, yes),
      button({ onclick: () => dialog.close() }, "Keep it")));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
