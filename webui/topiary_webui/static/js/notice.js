// A warning: a short headline, a plain sentence, and what can be done about it.

import { el } from "./dom.js";

/**
 * @param {"" | "warn" | "bad"} kind
 * @param {unknown} headline
 * @param {unknown} sentence
 * @param {unknown[]} buttons
 * @returns {HTMLElement}
 */
export const notice = (kind, headline, sentence, ...buttons) =>
  el(
    "div",
    { class: `notice headed ${kind}` },
    el("p", {}, el("strong", {}, headline), sentence),
    buttons.some(Boolean) && el("div", { class: "row" }, buttons),
  );
